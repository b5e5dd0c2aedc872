"""HTTP for series."""

from dataclasses import dataclass

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ORGANISER, PUBLIC
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes

from ..challenges import examples as challenge_examples
from ..challenges.reading import Reader
from ..challenges.schemas import Challenge, Challenges
from ..rankings import sheets
from . import examples, requests, schemas
from .calendar import DAILY, Calendar
from .plan_check import PlanChecker
from .planning import Planner
from .views import series_view

routes = Routes("Series", "A new challenge each day. The series `daily` exists from the first start.")
_THE_SERIES = {200: Answer("The series.", schemas.Series, lambda: series_view(DAILY))}
_THE_PLAN = {200: Answer("The day, with its deal and solution.", schemas.PlannedDay, examples.planned_day)}


@dataclass(frozen=True)
class Context:
    calendar: Calendar
    planner: Planner
    checker: PlanChecker
    reader: Reader


def _plain(name: str) -> str:
    return name.strip().lower()


@routes.add(
    "GET /v1/series",
    "listSeries",
    {200: Answer("Every series, retired ones too.", schemas.SeriesList, lambda: {"series": [series_view(DAILY)]})},
    credentials=ORGANISER,
    needs="read_results",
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
    needs="plan",
    body=requests.SeriesRequest(),
    body_example={"variant": "turn-one", "timezone": "Europe/Paris", "difficulty": "medium"},
)
def put_series(context: Context, call: Call, name: str) -> Reply:
    """Create, replace or revive a series

    What is left out takes its default. Only days not yet opened change: a day opens when it is first asked for.
    In a winnable series, a goal or a move limit for which no deal can be found is refused.
    """
    return json_reply(series_view(context.calendar.put(_plain(name), call.body, call.address())))


@routes.add("DELETE /v1/series/{name}", "retireSeries", {204: Answer("Retired.")}, credentials=ORGANISER, needs="plan")
def retire_series(context: Context, call: Call, name: str) -> Reply:
    """Retire a series

    It opens no more days. A day that is open runs to its end, and past days stay until they expire.
    """
    context.calendar.retire(_plain(name))
    return NO_CONTENT


@routes.add(
    "GET /v1/series/{name}/today",
    "getToday",
    {200: Answer("Today's challenge.", Challenge, challenge_examples.challenge)},
    credentials=ANYONE,
    needs="read_results",
)
def get_today(context: Context, call: Call, name: str) -> Reply:
    """Read today's challenge

    Its id is the series' name and the date in its time zone. Tomorrow's does not exist yet.
    """
    return json_reply(context.reader.for_caller(context.calendar.today(_plain(name)), call.caller))


@routes.add(
    "GET /v1/series/{name}/challenges",
    "listPastDays",
    {200: Answer("The challenges.", Challenges, lambda: {"challenges": [challenge_examples.challenge()]})},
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


@routes.add(
    "GET /v1/series/{name}/days",
    "listDays",
    {200: Answer("Each date in turn.", schemas.Calendar, examples.calendar, examples.plan_media)},
    credentials=ORGANISER,
    needs="plan",
    query=requests.CalendarQuery(),
)
def list_days(context: Context, call: Call, name: str) -> Reply:
    """Read the calendar, with each day's plan or challenge

    This opens no day. As a file it is the plan, which can be edited and uploaded again.
    """
    if sheets.is_asked_for(query := call.query):
        sheet = context.planner.sheet(_plain(name), query.get("first"), query.get("days"), query["format"])
        return Reply(200, sheet.body, sheet.media_type, sheet.headers({}))
    return json_reply(context.planner.days(_plain(name), call.query.get("first"), call.query.get("days", 31)))


@routes.add(
    "PUT /v1/series/{name}/days/{date}",
    "planDay",
    _THE_PLAN,
    credentials=ORGANISER,
    needs="plan",
    body=requests.DayPlan(),
    body_example=examples.DAY_PLAN,
    errors=["day_already_open"],
)
def plan_day(context: Context, call: Call, name: str, date: str) -> Reply:
    """Plan a day that has not opened, or replace its plan

    This fixes its deal, rules, goal, move limit and `rank_by`. Whatever else the plan leaves out goes on following
    the series. Nobody else sees any of it before the day opens.
    """
    return json_reply(context.planner.plan(_plain(name), requests.date_in_path(date), call.body, call.address()))


@routes.add(
    "POST /v1/series/{name}/days/{date}/preview",
    "previewDay",
    _THE_PLAN,
    credentials=ORGANISER,
    needs="plan",
    is_routine=True,
    body=requests.DayPlan(),
    body_example=examples.DAY_PLAN,
    errors=["day_already_open"],
)
def preview_day(context: Context, call: Call, name: str, date: str) -> Reply:
    """Try a plan without storing it

    If the server chose the deal, keep it by planning the day with its `seed`.
    """
    return json_reply(context.planner.preview(_plain(name), requests.date_in_path(date), call.body, call.address()))


@routes.add(
    "GET /v1/series/{name}/days/{date}",
    "getPlannedDay",
    _THE_PLAN,
    credentials=ORGANISER,
    needs="plan",
    errors=["invalid_request"],
)
def get_planned_day(context: Context, call: Call, name: str, date: str) -> Reply:
    """Read a day's plan"""
    return json_reply(context.planner.planned(_plain(name), requests.date_in_path(date)))


@routes.add(
    "DELETE /v1/series/{name}/days/{date}",
    "clearPlannedDay",
    {204: Answer("The day follows the series.")},
    credentials=ORGANISER,
    needs="plan",
    errors=["day_already_open", "invalid_request"],
)
def clear_planned_day(context: Context, call: Call, name: str, date: str) -> Reply:
    """Clear a day's plan"""
    context.planner.clear(_plain(name), requests.date_in_path(date))
    return NO_CONTENT


@routes.add(
    "POST /v1/series/{name}/plan-previews",
    "previewPlan",
    {200: Answer("What each row would change, and what is wrong.", schemas.PlanPreview, examples.plan_preview)},
    credentials=ORGANISER,
    needs="plan",
    is_routine=True,
    body=requests.PlanUpload(),
    body_example={"file": examples.PLAN_FILE},
)
def preview_plan(context: Context, call: Call, name: str) -> Reply:
    """Check a spreadsheet of days

    This plans nothing. If there are no `faults`, plan each row whose `action` is `add` or `replace`.
    """
    return json_reply(context.checker.check(_plain(name), call.body["file"], call.body.get("dates"), call.address()))
