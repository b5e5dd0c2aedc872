"""HTTP for solo games."""

from dataclasses import dataclass

from klondike.engine import Deal
from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ITS_FOLLOWERS, ITS_PLAYERS, ITS_READERS, PUBLIC
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.storage.limits import Limits
from klondike.play import streams
from klondike.play.feed import Subject
from klondike.play.history import OF_GAMES

from . import examples, schemas, views
from .dealer import Dealer
from .move_input import DeletionQuery, EventsQuery, MovesRequest, RecordRequest, StreamQuery
from .replays import replay_record
from .requests import DealPackRequest, NewGame
from .service import Games
from .stored import StoredGame

routes = Routes(
    "Games", "Solo games, from the deal to the score.", {**schemas.COMPONENTS, "GameUpdate": schemas.GameUpdate}
)
_THE_GAME = {200: Answer("The game.", schemas.Game, lambda: views.game_view(examples.stored(), examples.NOW))}
_A_NEW_GAME = {
    201: Answer(
        "The game, with its two tokens.",
        schemas.GameWithTokens,
        lambda: views.game_with_tokens(examples.stored(played=False), examples.START),
    )
}


@dataclass(frozen=True)
class Context:
    games: Games
    dealer: Dealer
    limits: Limits
    streams: streams.Streams

    def dealt(self, call: Call, stored: StoredGame) -> Reply:
        return json_reply(self.games.view_as_dealt(stored), 201, call.link(f"/v1/games/{stored.id}"))


@routes.add(
    "GET /v1/variants",
    "listVariants",
    {200: Answer("The named sets of rules.", schemas.Variants, views.variants_view)},
    credentials=PUBLIC,
    uses_store=False,
)
def list_variants(context: Context, call: Call) -> Reply:
    """List the variants"""
    return json_reply(views.variants_view())


@routes.add(
    "POST /v1/games",
    "createGame",
    _A_NEW_GAME,
    credentials=ANYONE,
    needs="deal_games",
    is_routine=True,
    creates=True,
    body=NewGame(),
    body_example=examples.DEAL,
    errors=["forbidden", "too_many_games"],
)
def create_game(context: Context, call: Call) -> Reply:
    """Deal a game

    With neither `seed` nor `deck`, the server chooses a seed and keeps it secret until the game ends.
    A game created with a player's token is that player's. With the organiser's key, it is that of `player`, if given,
    and even a chosen deal stays secret until the end.
    """
    made = call.once(
        context.games.loop.find,
        lambda game_id: context.dealer.new_game(game_id, call.body, call.caller, call.address()),
    )
    return context.dealt(call, made.thing)


@routes.add("GET /v1/games/{game_id}", "getGame", _THE_GAME, credentials=ITS_READERS, needs="read_games")
def get_game(context: Context, call: Call, game_id: str) -> Reply:
    """Read a game"""
    return json_reply(context.games.view(context.games.loop.current(game_id)))


@routes.add(
    "DELETE /v1/games/{game_id}",
    "deleteGame",
    {204: Answer("Deleted.")},
    credentials=ITS_PLAYERS,
    query=DeletionQuery(),
    errors=["version_conflict"],
)
def delete_game(context: Context, call: Call, game_id: str) -> Reply:
    """Delete a game

    A player's unfinished game counts as resigned, and a challenge attempt is not given back.
    `when=untouched` is refused after an action or a peek, and for an attempt or a game that the organiser dealt.
    """
    if call.query.get("when"):
        context.games.discard(game_id)
    else:
        context.games.delete(game_id)
    return NO_CONTENT


@routes.add(
    "POST /v1/games/{game_id}/moves",
    "playMoves",
    {200: Answer("The game after the actions, and what to animate.", schemas.MovesResult, examples.answer)},
    credentials=ITS_PLAYERS,
    is_busy=True,
    body=MovesRequest(),
    body_example={"moves": examples.MOVES, "version": 0},
    headers=["Idempotency-Key"],
    errors=["game_over", "idempotency_key_reused", "game_too_long"],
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
    played = context.games.loop.play(game_id, call.caller, call.body, call.idempotency_key(), call.address)
    return json_reply(played.batch.answer("game", context.games.view(played.stored, played.at, hurried=True)))


@routes.add(
    "POST /v1/games/{game_id}/pause",
    "pauseGame",
    _THE_GAME,
    credentials=ITS_PLAYERS,
    errors=["cannot_pause", "game_over"],
)
def pause_game(context: Context, call: Call, game_id: str) -> Reply:
    """Stop the clock

    Paused time counts in no clock, score or best time. `version` stays as it is. Any accepted action resumes.
    """
    return json_reply(context.games.view(context.games.pause(game_id)))


@routes.add("POST /v1/games/{game_id}/resume", "resumeGame", _THE_GAME, credentials=ITS_PLAYERS, errors=["game_over"])
def resume_game(context: Context, call: Call, game_id: str) -> Reply:
    """Start the clock again"""
    return json_reply(context.games.view(context.games.resume(game_id)))


@routes.add(
    "POST /v1/games/{game_id}/retry",
    "retryGame",
    _A_NEW_GAME,
    credentials=ITS_PLAYERS,
    creates=True,
    errors=["deal_still_secret", "too_many_games"],
)
def retry_game(context: Context, call: Call, game_id: str) -> Reply:
    """Play the same deal again

    This works once the deal is no secret. The new game has the same rules, goal and player, and counts in no stats.
    """

    def deal_again(new_id: str) -> StoredGame:
        context.limits.spend_on_creating("game", call.address(), call.caller)
        return context.games.retry(new_id, game_id)

    return context.dealt(call, call.once(context.games.loop.find, deal_again).thing)


@routes.add(
    "GET /v1/games/{game_id}/scores",
    "getScores",
    {200: Answer("Each system's score, itemised.", schemas.Scores, lambda: examples.stored().game.scores(4200))},
    credentials=ITS_READERS,
    needs="read_games",
)
def get_scores(context: Context, call: Call, game_id: str) -> Reply:
    """Score the play so far under every system"""
    stored = context.games.loop.current(game_id)
    return json_reply(stored.game.scores(stored.elapsed_ms(context.games.clock())))


@routes.add(
    "GET /v1/games/{game_id}/record",
    "getRecord",
    {200: Answer("The record.", schemas.GameRecord, lambda: views.game_record(examples.stored(), examples.NOW))},
    credentials=ITS_READERS,
    needs="read_games",
)
def get_record(context: Context, call: Call, game_id: str) -> Reply:
    """Read a game's record

    Once it holds the deal, it can be sent as it is to `/v1/replays`.
    """
    return json_reply(views.game_record(context.games.loop.current(game_id), context.games.clock()))


@routes.add(
    "GET /v1/games/{game_id}/events",
    "listEvents",
    {200: Answer("The events, oldest first.", schemas.Events, lambda: {"events": examples.answer()["events"]})},
    credentials=ITS_READERS,
    needs="read_games",
    query=EventsQuery(),
)
def list_events(context: Context, call: Call, game_id: str) -> Reply:
    """List the events after a version"""
    game = context.games.loop.current(game_id).game
    context.limits.spend_on_history(call.address(), game.version)
    return json_reply({"events": OF_GAMES.events_after(game, call.query.get("since", 0))})


@routes.add(
    "GET /v1/games/{game_id}/stream",
    "streamGame",
    streams.answers("GameUpdate", lambda: {name: examples.answer()[name] for name in ("game", "events")}),
    credentials=ITS_FOLLOWERS,
    needs="read_games",
    query=StreamQuery(),
    headers=["Last-Event-ID"],
)
def stream_game(context: Context, call: Call, game_id: str) -> Reply:
    """Follow a game

    The first message is the current state. On resuming, it carries the events that were missed, and is left out
    if there are none. A comment is sent every 15 seconds.
    """
    subject = Subject(
        name="game",
        loop=context.games.loop,
        record_id=game_id,
        history=OF_GAMES,
        state_of=lambda stored: stored.game,
        view=lambda stored: context.games.view(stored, hurried=True),
    )
    return context.streams.open(call, subject, context.limits)


@routes.add(
    "POST /v1/replays",
    "replayRecord",
    {200: Answer("The game where the record ends.", schemas.ReplayResult, examples.replayed)},
    credentials=PUBLIC,
    body=RecordRequest(),
    body_example={**examples.DEAL, "moves": examples.MOVES},
    errors=["illegal_move", "rate_limited"],
    refusal_state=("game", schemas.ReplayedGame),
)
def replay(context: Context, call: Call) -> Reply:
    """Check a record by replaying it

    Nothing is stored. No move is refused because the game was dead.
    """
    context.limits.spend_on_history(call.address(), len(call.body.actions), 1)
    return json_reply(replay_record(call.body)[1])


@routes.add(
    "POST /v1/deals",
    "createDeals",
    {200: Answer("The deals.", schemas.DealPack, lambda: views.pack_view([Deal("hello")]))},
    credentials=PUBLIC,
    body=DealPackRequest(),
    body_example={"variant": "turn-one", "winnable": True, "count": 1},
    errors=["rate_limited"],
)
def create_deals(context: Context, call: Call) -> Reply:
    """Take deals along, to play offline

    Nothing is stored, and no game is ever dealt by the server on these seeds. Each counts as one against `games`.
    """
    request, count = call.body
    return json_reply(views.pack_view(context.dealer.pack(request, count, call.address())))
