"""HTTP for challenges and their leaderboards."""

from ..core import tokens
from ..core.clock import instant
from ..core.errors import Missing, Problem
from ..games import examples as game_examples
from ..games.schemas import GameRecord, GameWithTokens
from ..games.views import game_record, game_with_tokens
from ..http.call import Call
from ..http.organiser import ORGANISER
from ..http.replies import NO_CONTENT, Reply, json_reply
from ..http.routes import Answer, Routes
from ..players.routes import PLAYER
from . import examples, requests, schemas, views
from .context import Context

routes = Routes("Challenges", "One deal that many play alone, with a leaderboard.")
ANYONE = (None, *PLAYER, *ORGANISER)
_NEW, _ENTRY, _BOARD, _RULING = (
    requests.NewChallenge(),
    requests.EntryRequest(),
    requests.BoardQuery(),
    requests.Ruling(),
)


@routes.add(
    "POST /v1/challenges",
    "createChallenge",
    {201: Answer("The challenge.", schemas.Challenge, examples.challenge)},
    credentials=(*PLAYER, *ORGANISER),
    body=_NEW,
    body_example={"variant": "turn-one", "winnable": True, "attempts": 3},
    errors=["forbidden"],
)
def create_challenge(context: Context, call: Call) -> Reply:
    """Create a challenge

    Anyone who has its id can enter. Its deal stays out of every reply until `public_at`, even if you chose it.
    """
    call.bearer()  # A viewer may come without a token. A creator may not.
    player = context.viewer(call)
    if player:
        player.check_standing()
    request, caller = call.body(_NEW), call.address()
    window = request.window(context.challenges.clock())
    context.limits.spend("challenges", caller)
    challenge = context.challenges.create(
        tokens.new_id(),
        request.deal,
        request.terms,
        window,
        creator=player.id if player else "organiser",
        caller=caller,
    )
    return json_reply(context.view(challenge, player), 201, f"/v1/challenges/{challenge.id}")


@routes.add(
    "GET /v1/challenges/{challenge_id}",
    "getChallenge",
    {200: Answer("The challenge.", schemas.Challenge, examples.challenge)},
    credentials=ANYONE,
)
def get_challenge(context: Context, call: Call, challenge_id: str) -> Reply:
    """Read a challenge"""
    return json_reply(context.view(context.find(challenge_id), context.viewer(call)))


@routes.add(
    "POST /v1/challenges/{challenge_id}/games",
    "enterChallenge",
    {
        200: Answer("The attempt that is under way.", GameWithTokens, examples.attempt),
        201: Answer("A new game. Its clock is running.", GameWithTokens, examples.attempt),
    },
    credentials=PLAYER,
    body=_ENTRY,
    body_example={"practice": False},
    errors=["forbidden", "no_attempts_left", "challenge_not_open"],
)
def enter_challenge(context: Context, call: Call, challenge_id: str) -> Reply:
    """Begin or resume an attempt, or practise

    An attempt counts as it stands when it ends, even if it is resigned, deleted or runs out of time. One begun
    before `closes_at` has its full time.
    """
    player, challenges = context.accounts.identify(call.bearer()), context.challenges
    practice = call.body(_ENTRY).get("practice")
    challenge = context.find(challenge_id)
    context.limits.spend("games", call.address())
    stored, is_new = (
        (challenges.practise(challenge, player.id), True) if practice else challenges.enter(challenge, player)
    )
    return json_reply(game_with_tokens(stored, challenges.clock()), 201 if is_new else 200, f"/v1/games/{stored.id}")


@routes.add(
    "GET /v1/challenges/{challenge_id}/leaderboard",
    "getLeaderboard",
    {200: Answer("A page of the ranking.", schemas.Leaderboard, examples.leaderboard, examples.csv_media)},
    credentials=ANYONE,
    query=_BOARD,
)
def get_leaderboard(context: Context, call: Call, challenge_id: str) -> Reply:
    """Read the leaderboard

    Ties go to the shorter time, then to the earlier finish.
    """
    query, viewer, boards = call.query(_BOARD), context.viewer(call), context.challenges.boards
    if "around" in query and viewer is None:
        raise Problem("unauthorized", "around=me needs a player's token.")
    challenge = context.find(challenge_id)
    context.challenges.settle(challenge)

    as_csv = query.get("format") == "csv"
    limit, offset = query.get("limit", 1000 if as_csv else 50), query.get("offset", 0)
    total = boards.turnout(challenge.id).ranked
    mine = boards.place(challenge.id, viewer.id) if viewer else None
    if "around" in query and mine and mine.rank:
        offset = max(0, min(mine.rank - 1 - limit // 2, total - limit))
    page = boards.page(challenge.id, offset, limit)
    players = context.accounts.records.find_many([placed.player_id for placed in page])
    names = [player.name if player else "Former player" for player in players]
    entries = list(map(views.entry_view, page, names))

    if as_csv:
        download = ("Content-Disposition", f'attachment; filename="{challenge.id}.csv"')
        return Reply(200, views.as_csv(entries), "text/csv; charset=utf-8", [download])
    me = {"me": mine and views.own_entry_view(challenge, mine, viewer.name, total)} if viewer else {}
    return json_reply({"total": total, "entries": entries, **me})


@routes.add(
    "GET /v1/challenges/{challenge_id}/entries/{player_id}/record",
    "getEntryRecord",
    {200: Answer("The record.", GameRecord, lambda: game_record(game_examples.stored(), game_examples.NOW))},
    errors=["challenge_not_open"],
)
def get_entry_record(context: Context, call: Call, challenge_id: str, player_id: str) -> Reply:
    """Read the record of a player's best attempt

    Anyone may, from `public_at`. Send it to `/v1/replays` to check it.
    """
    challenge, now = context.find(challenge_id), context.challenges.clock()
    if now < challenge.public_at:
        raise Problem("challenge_not_open", f"Records are secret until {instant(challenge.public_at)}.")
    context.challenges.settle(challenge)
    placed = context.challenges.boards.place(challenge.id, player_id)
    if placed is None:
        raise Missing("entry")
    return json_reply(placed.result.record(challenge, now))


@routes.add(
    "PATCH /v1/challenges/{challenge_id}/entries/{player_id}",
    "ruleOnEntry",
    {204: Answer("Done.")},
    credentials=ORGANISER,
    body=_RULING,
    body_example={"disqualified": True},
)
def rule_on_entry(context: Context, call: Call, challenge_id: str, player_id: str) -> Reply:
    """Disqualify or reinstate an entry

    It covers all of the player's attempts at this challenge, later ones too.
    """
    context.organiser.require(call)
    disqualified, challenge = call.body(_RULING)["disqualified"], context.find(challenge_id)
    if not context.challenges.boards.attempts_used(challenge.id, player_id):
        raise Missing("entry")
    context.challenges.boards.bar(challenge.id, player_id, "disqualified", disqualified)
    return NO_CONTENT
