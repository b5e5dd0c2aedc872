"""HTTP for series."""

from ..core.errors import invalid
from ..http.call import Call
from ..http.organiser import ORGANISER
from ..http.replies import NO_CONTENT, Reply, json_reply
from ..http.routes import Answer, Routes
from . import examples, requests, schemas
from .calendar import DAILY, NAME
from .context import Context
from .routes import ANYONE
from .stored import Series, Terms
from .views import series_view

routes = Routes("Series", "A new challenge each day. The series `daily` exists from the first start.")
_SERIES, _PAST = requests.SeriesRequest(), requests.PastQuery()
_THE_SERIES = {200: Answer("The series.", schemas.Series, lambda: series_view(DAILY))}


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
    context.organiser.require(call)
    return json_reply({"series": [series_view(series) for _, series in sorted(context.calendar.all().items())]})


@routes.add("GET /v1/series/{name}", "getSeries", _THE_SERIES)
def get_series(context: Context, call: Call, name: str) -> Reply:
    """Read a series"""
    return json_reply(series_view(context.calendar.named(_plain(name))))


@routes.add(
    "PUT /v1/series/{name}",
    "putSeries",
    _THE_SERIES,
    credentials=ORGANISER,
    body=_SERIES,
    body_example={"variant": "turn-one", "timezone": "Europe/Paris", "difficulty": "medium"},
)
def put_series(context: Context, call: Call, name: str) -> Reply:
    """Create, replace or revive a series

    What is left out takes its default. Only days not yet opened change: a day opens when it is first asked for.
    """
    context.organiser.require(call)
    if not NAME.fullmatch(name := _plain(name)):
        raise invalid({"name": ["Must be up to 40 of a-z, 0-9, - and _, and begin with a letter or digit."]})
    deals, terms, timezone = call.body(_SERIES)
    series = Series(name, deals, (DAILY.terms if name == DAILY.name else Terms())._replace(**terms), timezone)
    context.calendar.put(series)
    return json_reply(series_view(series))


@routes.add("DELETE /v1/series/{name}", "retireSeries", {204: Answer("Retired.")}, credentials=ORGANISER)
def retire_series(context: Context, call: Call, name: str) -> Reply:
    """Retire a series

    It opens no more days. A day that is open runs to its end, and past days stay until they expire.
    """
    context.organiser.require(call)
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
    return json_reply(context.view(context.calendar.today(_plain(name)), context.viewer(call)))


@routes.add(
    "GET /v1/series/{name}/challenges",
    "listPastDays",
    {200: Answer("The challenges.", schemas.Challenges, lambda: {"challenges": [examples.challenge()]})},
    query=_PAST,
)
def list_past_days(context: Context, call: Call, name: str) -> Reply:
    """List past days

    A day on which nobody asked for the challenge has none.
    """
    query = call.query(_PAST)
    past = context.calendar.past(_plain(name), query.get("before"), query.get("days", 30))
    return json_reply({"challenges": [context.view(challenge) for challenge in past]})
