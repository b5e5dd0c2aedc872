"""HTTP for series."""

from dataclasses import dataclass

from msgspec.structs import replace

from ..http.call import Call
from ..http.credentials import ANYONE, ORGANISER, PUBLIC
from ..http.replies import NO_CONTENT, Reply, json_reply
from ..http.routes import Answer, Routes
from ..players.stored import player_of
from . import examples, requests, schemas
from .calendar import DAILY, Calendar
from .reading import Reader
from .stored import Series, Terms
from .views import series_view

routes = Routes("Series", "A new challenge each day. The series `daily` exists from the first start.")
_THE_SERIES = {200: Answer("The series.", schemas.Series, lambda: series_view(DAILY))}


@dataclass(frozen=True)
class Context:
    calendar: Calendar
    reader: Reader


def _plain(name: str) -> str:
    return name.strip().lower()


@routes.add(
    "GET /v1/series",
    "listSeries",
    {200: Answer("Every series, retired ones too.", schemas.SeriesList, lambda: {"series": [series_view(DAILY)]})},
    credentials=ORGANISER,
)
def list_series(context: Context, call: Call) -> Reply:
    """List the series"""
    return json_reply({"series": [series_view(series) for _, series in sorted(context.calendar.all().items())]})


@routes.add("GET /v1/series/{name}", "getSeries", _THE_SERIES, credentials=PUBLIC)
def get_series(context: Context, call: Call, name: str) -> Reply:
    """Read a series"""
    return json_reply(series_view(context.calendar.named(_plain(name))))


@routes.add(
    "PUT /v1/series/{name}",
    "putSeries",
    _THE_SERIES,
    credentials=ORGANISER,
    body=requests.SeriesRequest(),
    body_example={"variant": "turn-one", "timezone": "Europe/Paris", "difficulty": "medium"},
)
def put_series(context: Context, call: Call, name: str) -> Reply:
    """Create, replace or revive a series

    What is left out takes its default. Only days not yet opened change: a day opens when it is first asked for.
    """
    name, (deals, given_terms, timezone) = _plain(name), call.body
    terms = replace(DAILY.terms if name == DAILY.id else Terms(), **given_terms)
    series = Series(name, deals.variant, deals.rules, deals.winnable, deals.difficulty, terms, timezone)
    context.calendar.put(series)
    return json_reply(series_view(series))


@routes.add("DELETE /v1/series/{name}", "retireSeries", {204: Answer("Retired.")}, credentials=ORGANISER)
def retire_series(context: Context, call: Call, name: str) -> Reply:
    """Retire a series

    It opens no more days. A day that is open runs to its end, and past days stay until they expire.
    """
    context.calendar.retire(_plain(name))
    return NO_CONTENT


@routes.add(
    "GET /v1/series/{name}/today",
    "getToday",
    {200: Answer("Today's challenge.", schemas.Challenge, examples.challenge)},
    credentials=ANYONE,
)
def get_today(context: Context, call: Call, name: str) -> Reply:
    """Read today's challenge

    Its id is the series' name and the date in its time zone. Tomorrow's does not exist yet.
    """
    return json_reply(context.reader.challenge(context.calendar.today(_plain(name)), player_of(call.caller)))


@routes.add(
    "GET /v1/series/{name}/challenges",
    "listPastDays",
    {200: Answer("The challenges.", schemas.Challenges, lambda: {"challenges": [examples.challenge()]})},
    credentials=PUBLIC,
    query=requests.PastQuery(),
)
def list_past_days(context: Context, call: Call, name: str) -> Reply:
    """List past days

    A day on which nobody asked for the challenge has none.
    """
    query = call.query
    past = context.calendar.past(_plain(name), query.get("before"), query.get("days", 30))
    return json_reply({"challenges": [context.reader.challenge(challenge) for challenge in past]})
