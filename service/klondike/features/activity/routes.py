"""HTTP for a site's usage and its organiser's log."""

from dataclasses import dataclass

from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER
from klondike.infra.http.replies import Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import DEFAULT_LIMIT, Page, PageQuery

from .log import OrganiserLog
from .usage import MOST_DAYS, Usage

routes = Routes("Activity", "How much is played, and what the organiser has changed.")


@dataclass(frozen=True)
class Context:
    usage: Usage
    log: OrganiserLog


class UsageQuery(inputs.Input):
    days = inputs.whole_in_query(1, MOST_DAYS, f"Default: {MOST_DAYS}.")


class UsageDay(out.Output):
    date = out.text("In UTC, as YYYY-MM-DD.")
    players = out.integer("Guests and signed-in players who have a game or match among that day's.")
    games = out.integer()
    wins = out.integer()
    matches = out.integer()
    returned = out.integer("How many of those players played on the next day too. `null` for today.", null=True)


class UsageByDay(out.Output):
    days = out.nested(UsageDay, "The oldest first.", many=True)


class LogAuthor(out.Output):
    id = out.text("A member's, or `root` for the root's organiser.")
    name = out.text("As it was then.")


class LogEntry(out.Output):
    id = out.text()
    at = out.instant()
    action = out.text("The route's `operationId`.")
    summary = out.text()
    by = out.nested(LogAuthor, "`null` in an entry from before the site had members.", null=True)
    subject = out.raw({"type": "object", "additionalProperties": {"type": "string"}}, "The path's parameters.")
    changes = out.raw({"type": "object", "additionalProperties": True}, "The request's body, without secrets.")


class Log(Page):
    entries = out.nested(LogEntry, "The newest first.", many=True)


_DAY = {"date": "2030-01-31", "players": 120, "games": 310, "wins": 95, "matches": 4, "returned": None}
_ENTRY = {
    "id": out.EXAMPLE_ID,
    "at": "2030-01-31T09:00:00Z",
    "action": "retireSeries",
    "summary": "Retire a series",
    "by": {"id": out.EXAMPLE_ID, "name": "Night desk"},
    "subject": {"name": "daily"},
    "changes": {},
}


@routes.add(
    "GET /v1/usage",
    "getUsage",
    {200: Answer("Each day's figures.", UsageByDay, lambda: {"days": [_DAY]})},
    credentials=ORGANISER,
    needs="read_usage",
    query=UsageQuery(),
)
def get_usage(context: Context, call: Call) -> Reply:
    """Read how much is played, by day

    A game counts once it has ended, for the day on which it was dealt. One that is abandoned counts when it expires,
    if it has a player and an action. Large figures are estimates, to about 1%, and `returned` to about 2% of `players`.
    """
    return json_reply({"days": context.usage.by_day(call.query.get("days", MOST_DAYS))})


@routes.add(
    "GET /v1/log",
    "getLog",
    {200: Answer("A page of the log.", Log, lambda: {"entries": [_ENTRY], "has_more": False})},
    credentials=ORGANISER,
    query=PageQuery(),
)
def get_log(context: Context, call: Call) -> Reply:
    """Read the log of the organiser's changes

    It holds every ruling, voiding and change of settings of the last 400 days. A request that got 503 is there too,
    since it may have taken effect.
    """
    entries, has_more = context.log.page(call.query.get("offset", 0), call.query.get("limit", DEFAULT_LIMIT))
    return json_reply({"entries": entries, "has_more": has_more})
