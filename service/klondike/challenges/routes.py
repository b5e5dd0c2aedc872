"""HTTP for challenges and their leaderboards."""

from dataclasses import dataclass

from ..games import examples as game_examples
from ..games.schemas import GameRecord, GameWithTokens
from ..games.service import Games
from ..games.stored import StoredGame
from ..games.views import game_record
from ..http.call import Call
from ..http.credentials import ANYONE, ORGANISER, PLAYER, PUBLIC
from ..http.replies import NO_CONTENT, Reply, json_reply
from ..http.routes import Answer, Routes
from ..players.stored import player_of, the_player
from ..storage.limits import Limits
from . import examples, requests, schemas, views
from .attempts import Attempts
from .calendar import Calendar
from .reading import Reader
from .service import Challenges
from .stored import Challenge

routes = Routes("Challenges", "One deal that many play alone, with a leaderboard.")


@dataclass(frozen=True)
class Context:
    challenges: Challenges
    calendar: Calendar
    attempts: Attempts
    reader: Reader
    games: Games
    limits: Limits


@routes.add(
    "POST /v1/challenges",
    "createChallenge",
    {201: Answer("The challenge.", schemas.Challenge, examples.challenge)},
    credentials=(*PLAYER, *ORGANISER),
    creates=True,
    body=requests.NewChallenge(),
    body_example={"variant": "turn-one", "winnable": True, "attempts": 3},
    errors=["forbidden"],
)
def create_challenge(context: Context, call: Call) -> Reply:
    """Create a challenge

    Anyone who has its id can enter. Its deal stays out of every reply until `public_at`, even if you chose it.
    """
    player, challenges, address = player_of(call.caller), context.challenges, call.address()
    if player:
        player.check_standing()

    def create(challenge_id: str) -> Challenge:
        deal, terms, window = call.body.deal, call.body.terms, call.body.window(challenges.clock())
        context.limits.spend("challenges", address)
        return challenges.create(challenge_id, deal, terms, window, player_id=call.caller.id, address=address)

    challenge = call.once(challenges.find, create).thing
    return json_reply(context.reader.challenge(challenge, player), 201, call.link(f"/v1/challenges/{challenge.id}"))


@routes.add(
    "GET /v1/challenges/{challenge_id}",
    "getChallenge",
    {200: Answer("The challenge.", schemas.Challenge, examples.challenge)},
    credentials=ANYONE,
)
def get_challenge(context: Context, call: Call, challenge_id: str) -> Reply:
    """Read a challenge"""
    return json_reply(context.reader.challenge(context.calendar.challenge(challenge_id), player_of(call.caller)))


@routes.add(
    "POST /v1/challenges/{challenge_id}/games",
    "enterChallenge",
    {
        200: Answer("The attempt that is under way.", GameWithTokens, examples.attempt),
        201: Answer("A new game. Its clock is running.", GameWithTokens, examples.attempt),
    },
    credentials=PLAYER,
    creates=True,
    body=requests.EntryRequest(),
    body_example={"practice": False},
    errors=["forbidden", "no_attempts_left", "too_many_games", "challenge_not_open"],
)
def enter_challenge(context: Context, call: Call, challenge_id: str) -> Reply:
    """Begin or resume an attempt, or practise

    An attempt counts as it stands when it ends, even if it is resigned, deleted or runs out of time. One begun
    before `closes_at` has its full time.
    """
    player, challenge, games = the_player(call.caller), context.calendar.challenge(challenge_id), context.games

    def enter(game_id: str) -> StoredGame:
        if call.body.get("practice"):
            return context.attempts.practise(game_id, challenge, player.id, call.address())
        return context.attempts.enter(game_id, challenge, player, call.address())

    stored, is_new, _ = call.once(games.tables.find, enter)
    view = games.view_as_dealt(stored) if is_new else games.view_with_tokens(stored)
    return json_reply(view, 201 if is_new else 200, call.link(f"/v1/games/{stored.id}"))


@routes.add(
    "GET /v1/challenges/{challenge_id}/leaderboard",
    "getLeaderboard",
    {200: Answer("A page of the ranking.", schemas.Leaderboard, examples.leaderboard, examples.csv_media)},
    credentials=ANYONE,
    query=requests.BoardQuery(),
)
def get_leaderboard(context: Context, call: Call, challenge_id: str) -> Reply:
    """Read the leaderboard

    Ties go to the shorter time, then to the earlier finish.
    """
    challenge = context.calendar.challenge(challenge_id)
    board = context.reader.leaderboard(challenge, call.query, player_of(call.caller))
    if call.query.get("format") == "csv":
        download = ("Content-Disposition", f'attachment; filename="{challenge.id}.csv"')
        return Reply(200, views.as_csv(board["entries"]), "text/csv; charset=utf-8", [download])
    return json_reply(board)


@routes.add(
    "GET /v1/challenges/{challenge_id}/entries/{player_id}/record",
    "getEntryRecord",
    {200: Answer("The record.", GameRecord, lambda: game_record(game_examples.stored(), game_examples.NOW))},
    credentials=PUBLIC,
    errors=["challenge_not_open"],
)
def get_entry_record(context: Context, call: Call, challenge_id: str, player_id: str) -> Reply:
    """Read the record of a player's best attempt

    Anyone may, from `public_at`. Send it to `/v1/replays` to check it.
    """
    return json_reply(context.reader.entry_record(context.calendar.challenge(challenge_id), player_id))


@routes.add(
    "PATCH /v1/challenges/{challenge_id}/entries/{player_id}",
    "ruleOnEntry",
    {204: Answer("Done.")},
    credentials=ORGANISER,
    body=requests.Ruling(),
    body_example={"disqualified": True},
)
def rule_on_entry(context: Context, call: Call, challenge_id: str, player_id: str) -> Reply:
    """Disqualify or reinstate an entry

    It covers all of the player's attempts at this challenge, later ones too.
    """
    context.challenges.boards.rule(context.calendar.challenge(challenge_id), player_id, call.body["disqualified"])
    return NO_CONTENT
