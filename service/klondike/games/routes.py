"""HTTP for solo games."""

from dataclasses import dataclass

from ..engine.history import catch_up, rewound
from ..http import inputs, streams
from ..http.call import Call
from ..http.replies import NO_CONTENT, Reply, json_reply
from ..http.routes import Answer, Routes
from ..solver_pool.winnable import WinnableDeals
from ..storage.limits import Limits
from . import examples, schemas, views
from .deal_input import DealRequest, NewGame
from .dealer import choose_deal
from .feed import Feed
from .move_input import MovesRequest, RecordRequest
from .replays import replay_record
from .service import Games
from .stored import StoredGame

routes = Routes(
    "Games", "Solo games, from the deal to the score.", {**schemas.COMPONENTS, "GameUpdate": schemas.GameUpdate}
)

PLAYERS = ("gameToken", "playerToken")
READERS = ("gameToken", "watchToken", "playerToken")


@dataclass(frozen=True)
class Context:
    games: Games
    limits: Limits
    pool: WinnableDeals
    streams: streams.Streams


class Since(inputs.Input):
    since = inputs.whole_in_query(0, 10**15, "Leave out the events up to this version. Default: 0.")


SINCE, _NEW_GAME, _MOVES, _RECORD = Since(), NewGame(), MovesRequest(), RecordRequest()
_STREAM = streams.StreamQuery()


@routes.add(
    "GET /v1/variants",
    "listVariants",
    {200: Answer("The named sets of rules.", schemas.Variants, views.variants_view)},
    uses_store=False,
)
def list_variants(context: Context, call: Call) -> Reply:
    """List the variants"""
    return json_reply(views.variants_view())


@routes.add(
    "POST /v1/games",
    "createGame",
    {
        201: Answer(
            "The game, with its two tokens.",
            schemas.GameWithTokens,
            lambda: views.game_with_tokens(examples.stored(played=False), examples.START),
        )
    },
    credentials=(None, "playerToken"),
    body=_NEW_GAME,
    body_example=examples.DEAL,
    headers=["Idempotency-Key"],
    errors=["idempotency_key_reused"],
)
def create_game(context: Context, call: Call) -> Reply:
    """Deal a game

    With neither `seed` nor `deck`, the server chooses a seed and keeps it secret until the game ends.
    A game created with a player's token is that player's, and repeating its `Idempotency-Key` returns the same game.
    """
    token, caller, key = call.optional_bearer(), call.address(), call.idempotency_key()
    owner = context.games.owners.player_id(token) if token else None
    request: DealRequest = call.body(_NEW_GAME)
    context.limits.spend("games", caller)
    deal = choose_deal(request, context.pool, caller)
    draft = context.games.draft(deal, request.rules, request.variant, chosen=request.deal is not None, owner=owner)
    stored = context.games.create_once(draft, key) if owner and key else context.games.create(draft)
    return json_reply(views.game_with_tokens(stored, draft.created_at), 201, f"/v1/games/{stored.id}")


@routes.add(
    "GET /v1/games/{game_id}",
    "getGame",
    {200: Answer("The game.", schemas.Game, lambda: views.game_view(examples.stored(), examples.NOW))},
    credentials=READERS,
    errors=["forbidden"],
)
def get_game(context: Context, call: Call, game_id: str) -> Reply:
    """Read a game"""
    return json_reply(views.game_view(context.games.read(game_id, call.bearer()), context.games.clock()))


@routes.add(
    "DELETE /v1/games/{game_id}", "deleteGame", {204: Answer("Deleted.")}, credentials=PLAYERS, errors=["forbidden"]
)
def delete_game(context: Context, call: Call, game_id: str) -> Reply:
    """Delete a game

    A player's unfinished game counts as resigned, and a challenge attempt is not given back.
    """
    context.games.delete(game_id, call.bearer())
    return NO_CONTENT


@routes.add(
    "POST /v1/games/{game_id}/moves",
    "playMoves",
    {200: Answer("The game after the actions, and what to animate.", schemas.MovesResult, examples.answer)},
    credentials=PLAYERS,
    body=_MOVES,
    body_example={"moves": examples.MOVES, "version": 0},
    headers=["Idempotency-Key"],
    errors=["forbidden", "game_over", "idempotency_key_reused", "game_too_long"],
    refusal_state=("game", schemas.Game),
    error_examples={
        "illegal_move": lambda: examples.refusal(stale=False),
        "version_conflict": lambda: examples.refusal(stale=True),
    },
)
def play_moves(context: Context, call: Call, game_id: str) -> Reply:
    """Play one or more actions

    At the first illegal action, those before it stay applied: the 422 carries `applied`, `events` and `game`.
    Actions after one that ends the game are ignored.

    A repeat of any of the game's last 8 requests that had an `Idempotency-Key` changes nothing and gets the
    first answer, whatever its `version` says.
    """
    stored, at, batch = context.games.play(game_id, call.bearer(), call.body(_MOVES), call.idempotency_key())
    return json_reply(batch.answer("game", views.game_view(stored, at)))


@routes.add(
    "GET /v1/games/{game_id}/scores",
    "getScores",
    {200: Answer("Each system's score, itemised.", schemas.Scores, lambda: examples.stored().game.scores(4200))},
    credentials=READERS,
    errors=["forbidden"],
)
def get_scores(context: Context, call: Call, game_id: str) -> Reply:
    """Score the play so far under every system"""
    stored = context.games.read(game_id, call.bearer())
    return json_reply(stored.game.scores(stored.elapsed_ms(context.games.clock())))


@routes.add(
    "GET /v1/games/{game_id}/record",
    "getRecord",
    {200: Answer("The record.", schemas.GameRecord, lambda: views.game_record(examples.stored(), examples.NOW))},
    credentials=READERS,
    errors=["forbidden"],
)
def get_record(context: Context, call: Call, game_id: str) -> Reply:
    """Read a game's record

    Once it holds the deal, it can be sent as it is to `/v1/replays`.
    """
    return json_reply(views.game_record(context.games.read(game_id, call.bearer()), context.games.clock()))


@routes.add(
    "GET /v1/games/{game_id}/events",
    "listEvents",
    {200: Answer("The events, oldest first.", schemas.Events, lambda: {"events": examples.answer()["events"]})},
    credentials=READERS,
    query=SINCE,
    errors=["forbidden"],
)
def list_events(context: Context, call: Call, game_id: str) -> Reply:
    """List the events after a version"""
    game = context.games.read(game_id, call.bearer()).game
    context.limits.spend_on_history(call.address(), game.version)
    return json_reply({"events": catch_up(rewound(game, call.query(SINCE).get("since", 0)), game)})


@routes.add(
    "GET /v1/games/{game_id}/stream",
    "streamGame",
    streams.answers("GameUpdate", lambda: {name: examples.answer()[name] for name in ("game", "events")}),
    credentials=("streamToken", *READERS),
    query=_STREAM,
    headers=["Last-Event-ID"],
    errors=["forbidden"],
)
def stream_game(context: Context, call: Call, game_id: str) -> Reply:
    """Follow a game

    The first message is the current state. On resuming, it carries the events that were missed, and is left out
    if there are none. A comment is sent every 15 seconds.
    """
    games, query = context.games, call.query(_STREAM)
    token, feed = streams.stream_token(call, query), Feed(streams.last_seen(call, query), rewound, catch_up)

    def news(stored: StoredGame) -> streams.News:
        now = games.clock()
        return feed.news(stored.game, lambda: {"game": views.game_view(stored, now)}, stored.due_at - now)

    return context.streams.open(
        call, games.records.key(game_id), lambda: news(games.read(game_id, token)), lambda: news(games.current(game_id))
    )


@routes.add(
    "POST /v1/replays",
    "replayRecord",
    {200: Answer("The game where the record ends.", schemas.ReplayResult, examples.replayed)},
    body=_RECORD,
    body_example={**examples.DEAL, "moves": examples.MOVES},
    errors=["illegal_move", "rate_limited"],
    refusal_state=("game", schemas.ReplayedGame),
)
def replay(context: Context, call: Call) -> Reply:
    """Check a record by replaying it

    Nothing is stored. No move is refused because the game was dead.
    """
    record = call.body(_RECORD)
    context.limits.spend_on_history(call.address(), len(record.actions), 1)
    return json_reply(replay_record(record)[1])
