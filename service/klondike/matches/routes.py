"""HTTP for Double Solitaire."""

from dataclasses import dataclass

from ..engine.double_history import catch_up, rewound
from ..games.feed import Feed
from ..games.routes import SINCE
from ..games.schemas import Events
from ..http import streams
from ..http.call import Call
from ..http.replies import Reply, json_reply
from ..http.routes import Answer, Routes
from ..storage.limits import Limits
from . import examples, schemas, views
from .service import Matches, seat_of
from .stored import StoredMatch

routes = Routes("Matches", "Double Solitaire, in turns or as a race.", schemas.COMPONENTS)
_READERS = ("gameToken", "watchToken")
_NEW, _JOIN, _MOVES = schemas.NewMatch(), schemas.JoinRequest(), schemas.MatchMovesRequest()
_STREAM = schemas.MatchStreamQuery()


@dataclass(frozen=True)
class Context:
    matches: Matches
    limits: Limits
    streams: streams.Streams

    def read(self, match_id: str, token: str) -> tuple[StoredMatch, int | None]:
        stored = self.matches.current(match_id)
        return stored, seat_of(stored, token)


@routes.add(
    "POST /v1/matches",
    "createMatch",
    {
        201: Answer(
            "The match, with seat 0.", schemas.CreatedMatch, lambda: views.created_view(examples.stored(joined=False))
        )
    },
    body=_NEW,
    body_example={"mode": "race", "seed": "hello"},
    errors=["rate_limited"],
)
def create_match(context: Context, call: Call) -> Reply:
    """Create a match

    Give the `id` and the `invite` to the other player. Resigning before they join withdraws the invite.
    """
    request = call.body(_NEW)
    context.limits.spend("matches", call.address())
    stored = context.matches.create(request)
    return json_reply(views.created_view(stored), 201, f"/v1/matches/{stored.id}")


@routes.add(
    "POST /v1/matches/{match_id}/join",
    "joinMatch",
    {200: Answer("The match, with seat 1.", schemas.SeatedMatch, lambda: views.seated_view(examples.stored(), 1))},
    body=_JOIN,
    body_example={"invite": examples.INVITE},
    headers=["Idempotency-Key"],
    errors=["forbidden", "match_full", "game_over"],
)
def join_match(context: Context, call: Call, match_id: str) -> Reply:
    """Take the second seat

    A repeat under the same `Idempotency-Key` gets the seat's token again, so make that key hard to guess.
    """
    stored = context.matches.join(match_id, call.body(_JOIN)["invite"], call.idempotency_key())
    return json_reply(views.seated_view(stored, 1))


@routes.add(
    "GET /v1/matches/{match_id}",
    "getMatch",
    {200: Answer("The match.", schemas.Match, lambda: views.match_view(examples.stored(), 0))},
    credentials=_READERS,
)
def get_match(context: Context, call: Call, match_id: str) -> Reply:
    """Read a match"""
    return json_reply(views.match_view(*context.read(match_id, call.bearer())))


@routes.add(
    "POST /v1/matches/{match_id}/moves",
    "playMatchMoves",
    {200: Answer("The match after the actions.", schemas.MatchMovesResult, examples.answer)},
    credentials=["gameToken"],
    body=_MOVES,
    body_example={"moves": [{"type": "draw"}], "version": 0},
    headers=["Idempotency-Key"],
    errors=[
        "forbidden", "version_conflict", "game_over", "not_your_turn", "illegal_move", "idempotency_key_reused",
        "game_too_long",
    ],
    refusal_state=("match", schemas.Match),
)  # fmt: skip
def play_match_moves(context: Context, call: Call, match_id: str) -> Reply:
    """Play one or more actions in a match

    As for a game. `to` may also be `f1` to `f8`, and `foundation` means the first that fits. Of two cards sent
    to one foundation at once, the later is refused as `does_not_fit`.
    """
    stored, seat, batch = context.matches.play(match_id, call.bearer(), call.body(_MOVES), call.idempotency_key())
    return json_reply(batch.answer("match", views.match_view(stored, seat)))


@routes.add(
    "GET /v1/matches/{match_id}/record",
    "getMatchRecord",
    {200: Answer("The record.", schemas.MatchRecord, lambda: views.record_view(examples.after_a_draw()[0], 0))},
    credentials=_READERS,
)
def get_match_record(context: Context, call: Call, match_id: str) -> Reply:
    """Read a match's record"""
    return json_reply(views.record_view(*context.read(match_id, call.bearer())))


@routes.add(
    "GET /v1/matches/{match_id}/events",
    "listMatchEvents",
    {200: Answer("The events, oldest first.", Events, lambda: {"events": examples.after_a_draw()[1]["events"]})},
    credentials=_READERS,
    query=SINCE,
)
def list_match_events(context: Context, call: Call, match_id: str) -> Reply:
    """List a match's events after a version"""
    match = context.read(match_id, call.bearer())[0].match
    context.limits.spend_on_history(call.address(), match.version)
    return json_reply({"events": catch_up(rewound(match, call.query(SINCE).get("since", 0)), match)})


@routes.add(
    "GET /v1/matches/{match_id}/stream",
    "streamMatch",
    streams.answers("MatchUpdate", lambda: examples.after_a_draw()[1]),
    credentials=("streamToken", *_READERS),
    query=_STREAM,
    headers=["Last-Event-ID"],
)
def stream_match(context: Context, call: Call, match_id: str) -> Reply:
    """Follow a match

    As for a game. Time-outs arrive as they happen.
    """
    matches, query = context.matches, call.query(_STREAM)
    token, feed = streams.stream_token(call, query), Feed(streams.last_seen(call, query), rewound, catch_up)

    def news() -> streams.News:
        stored, seat = context.read(match_id, token)
        quiet_ms = min(stored.time_out_at or stored.expires_at, stored.expires_at) - matches.clock()
        return feed.news(stored.match, lambda: {"match": views.match_view(stored, seat, query.get("seat"))}, quiet_ms)

    return context.streams.open(call, matches.records.key(match_id), news, news)
