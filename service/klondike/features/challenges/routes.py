"""HTTP for challenges and their leaderboards."""

from dataclasses import dataclass

from klondike.infra.core.errors import Problem, invalid
from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ORGANISER, PLAYER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.storage.limits import Limits
from klondike.infra.wire.paging import PageQuery, page_of

from ..accounts.stored import player_of, the_player
from ..games.schemas import GameWithTokens
from ..games.service import Games
from ..games.stored import StoredGame
from ..rankings import sheets
from ..rankings.requests import RankingQuery
from . import examples, requests, schemas
from .attempts import Attempts
from .moderation import Moderation
from .reading import Reader
from .rulings import Rulings
from .service import Challenges
from .stored import Challenge
from .voiding import Voiding

routes = Routes("Challenges", "One deal that many play alone, with a leaderboard.")


@dataclass(frozen=True)
class Context:
    challenges: Challenges
    attempts: Attempts
    reader: Reader
    moderation: Moderation
    rulings: Rulings
    voiding: Voiding
    games: Games
    limits: Limits


def _named_players(context: Context, call: Call) -> tuple[str, ...]:
    ids = []
    for place, reference in enumerate(call.body.players):
        if "id" not in reference and not call.caller.is_organiser:
            raise Problem("forbidden", "Only the organiser can name a player by subject. Give their id.")
        if (player_id := context.games.owners.id_for(reference)) is None:
            raise invalid({f"players.{place}": ["There is no such player, or the site has no such issuer."]})
        if player_id in ids:
            raise invalid({f"players.{place}": ["This player is named twice."]})
        ids.append(player_id)
    return tuple(ids)


@routes.add(
    "POST /v1/challenges",
    "createChallenge",
    {201: Answer("The challenge.", schemas.Challenge, examples.challenge)},
    credentials=(*PLAYER, *ORGANISER),
    needs="create_challenges",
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

    if call.caller.is_organiser and not (call.body.race or call.caller.may("plan")):
        raise Problem("forbidden", "This role can create only races. Give seats.")

    def create(challenge_id: str) -> Challenge:
        window = call.body.window(challenges.clock())
        context.limits.spend_on_creating("challenge", address, call.caller)
        setup = call.body.players_setup if player else call.body.setup
        return challenges.create(
            challenge_id, setup, window, call.caller.id, address, call.body.race, _named_players(context, call)
        )

    challenge = call.once(challenges.find, create).thing
    return json_reply(context.reader.with_names(challenge, player), 201, call.link(f"/v1/challenges/{challenge.id}"))


@routes.add(
    "GET /v1/challenges",
    "listChallenges",
    {
        200: Answer(
            "A page of them.", schemas.ChallengePage, lambda: {"challenges": [examples.challenge()], "has_more": False}
        )
    },
    credentials=ORGANISER,
    needs="read_results",
    query=requests.ChallengesQuery(),
)
def list_challenges(context: Context, call: Call) -> Reply:
    """List the challenges

    It has the days of series, the rounds of tournaments, and those that players made. The latest to open comes first.
    """
    page, has_more = page_of(
        context.challenges.search(call.query.get("series"), call.query.get("status"), call.query.get("ladder")),
        call.query,
    )
    return json_reply({"challenges": list(map(context.reader.for_organiser, page)), "has_more": has_more})


@routes.add(
    "GET /v1/players/me/challenges",
    "listMyChallenges",
    {200: Answer("A page of them.", schemas.MyChallenges, examples.my_challenges)},
    credentials=PLAYER,
    query=PageQuery(),
)
def list_my_challenges(context: Context, call: Call) -> Reply:
    """List the challenges that you made or entered, with your results"""
    return json_reply(context.reader.challenges_of(the_player(call.caller), call.query))


@routes.add(
    "GET /v1/challenges/{challenge_id}",
    "getChallenge",
    {200: Answer("The challenge.", schemas.Challenge, examples.challenge)},
    credentials=ANYONE,
    needs="read_results",
)
def get_challenge(context: Context, call: Call, challenge_id: str) -> Reply:
    """Read a challenge"""
    return json_reply(context.reader.for_caller(context.challenges.named(challenge_id), call.caller))


@routes.add(
    "DELETE /v1/challenges/{challenge_id}",
    "voidChallenge",
    {204: Answer("Voided.")},
    credentials=(*PLAYER, *ORGANISER),
    needs="create_challenges",
    errors=["forbidden"],
)
def void_challenge(context: Context, call: Call, challenge_id: str) -> Reply:
    """Void a challenge

    The organiser may, and so may the player who created it. It then admits nobody, counts in no standings, and
    neither adds to a streak nor breaks one. Its board can still be read. This cannot be undone.

    A series' day can be voided by its id, such as `daily-2030-01-31`, even if it is to come, was never opened or has
    expired.
    """
    context.voiding.void(challenge_id, call.caller)
    return NO_CONTENT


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
    errors=["forbidden", "no_attempts_left", "challenge_full", "too_many_games", "challenge_not_open"],
)
def enter_challenge(context: Context, call: Call, challenge_id: str) -> Reply:
    """Begin or resume an attempt, or practise

    An attempt counts as it stands when it ends, even if it is resigned, deleted or runs out of time. One begun
    before `closes_at` has its full time.
    """
    player, challenge, games = the_player(call.caller), context.challenges.named(challenge_id), context.games

    def enter(game_id: str) -> StoredGame:
        if call.body.get("practice"):
            return context.attempts.practise(game_id, challenge, player.id, call.address())
        return context.attempts.enter(game_id, challenge, player, call.address())

    stored, is_new = call.once(games.loop.find, enter)
    # With a common start, the clock has been running since before the game was dealt.
    is_as_dealt = is_new and not (challenge.race and challenge.race.together)
    view = games.view_as_dealt(stored) if is_as_dealt else games.view_with_tokens(stored)
    return json_reply(view, 201 if is_new else 200, call.link(f"/v1/games/{stored.id}"))


@routes.add(
    "GET /v1/challenges/{challenge_id}/leaderboard",
    "getLeaderboard",
    {200: Answer("A page of the ranking.", schemas.Leaderboard, examples.leaderboard, examples.csv_media)},
    credentials=ANYONE,
    needs="read_results",
    query=RankingQuery(),
)
def get_leaderboard(context: Context, call: Call, challenge_id: str) -> Reply:
    """Read the leaderboard

    Ties go to the shorter time, then to the earlier finish. The organiser's file is the whole board as it stood at one
    moment. Any other file is a page: `X-Total-Count` has the number of rows in all, and `Link` the next page.
    """
    challenge = context.challenges.named(challenge_id)
    if sheets.is_asked_for(call.query):
        sheet = context.reader.sheet(challenge, call.query, call.caller)
        return Reply(200, sheet.body, sheet.media_type, sheet.headers(call.parameters_in_query()))
    return json_reply(context.reader.leaderboard(challenge, call.query, player_of(call.caller)))


@routes.add(
    "GET /v1/challenges/{challenge_id}/entries",
    "listEntries",
    {
        200: Answer(
            "A page of them.",
            schemas.ReviewedEntries,
            lambda: {"total": 1, "entries": [examples.reviewed_entry()], "has_more": False},
        )
    },
    credentials=ORGANISER,
    needs="read_results",
    query=requests.EntriesQuery(),
)
def list_entries(context: Context, call: Call, challenge_id: str) -> Reply:
    """List the entries, ranked or not, with their signals

    An entry is a player's best attempt that has ended.
    """
    return json_reply(context.moderation.entries(context.challenges.named(challenge_id), call.query, call.caller))


@routes.add(
    "GET /v1/challenges/{challenge_id}/entries/{player_id}",
    "getEntry",
    {200: Answer("The entry.", schemas.ReviewedEntry, examples.reviewed_entry)},
    credentials=ORGANISER,
    needs="read_results",
)
def get_entry(context: Context, call: Call, challenge_id: str, player_id: str) -> Reply:
    """Read an entry, with its signals"""
    return json_reply(context.moderation.entry(context.challenges.named(challenge_id), player_id, call.caller))


@routes.add(
    "GET /v1/challenges/{challenge_id}/entries/{player_id}/record",
    "getEntryRecord",
    {200: Answer("The record.", schemas.EntryRecord, examples.entry_record)},
    credentials=ANYONE,
    needs="read_results",
    errors=["challenge_not_open"],
)
def get_entry_record(context: Context, call: Call, challenge_id: str, player_id: str) -> Reply:
    """Read the record of a player's best attempt

    Anyone may from `public_at`, and an owner or an editor at any time. Send it to `/v1/replays` to check it. In a
    race that is not on a ladder, a racer who is done gets it sooner, without the deal.
    """
    return json_reply(context.reader.entry_record(context.challenges.named(challenge_id), player_id, call.caller))


@routes.add(
    "PATCH /v1/challenges/{challenge_id}/entries/{player_id}",
    "ruleOnEntry",
    {204: Answer("Done.")},
    credentials=ORGANISER,
    needs="rule",
    body=requests.Ruling(),
    body_example={"disqualified": True, "reason": "Played by a program."},
)
def rule_on_entry(context: Context, call: Call, challenge_id: str, player_id: str) -> Reply:
    """Disqualify or reinstate an entry

    Disqualifying covers all of the player's attempts at this challenge, later ones too.
    """
    challenge = context.challenges.named(challenge_id)
    context.rulings.rule(challenge, player_id, call.body["disqualified"], call.body.get("reason"))
    return NO_CONTENT
