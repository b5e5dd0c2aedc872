"""The shapes of the replies about challenges."""

from klondike.fairplay import CODES
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page

from ..games.schemas import GameRecord, PlayerName, Rules
from .race import STARTS
from .requests import RANKINGS, STATUSES


class Setup(out.Output):
    title = out.text(null=True)
    variant = out.named("VariantName")
    rules = out.nested(Rules)
    winnable = out.flag("The goal is proved to be within reach.")
    difficulty = out.named("Difficulty", null=True)
    goal = out.named("Goal")
    move_limit = out.integer(null=True)
    scouting = out.named("Scouting")
    rank_by = out.one_of(RANKINGS)
    attempts = out.integer()
    time_limit_seconds = out.integer()
    hints = out.flag()
    hint_limit = out.integer(null=True)
    undo_limit = out.integer(null=True)
    peek = out.flag("Whether practice may use peeking hints.")
    guests = out.flag()
    rank_suspect = out.flag()


class Challenge(Setup):
    id = out.text()
    series = out.text(null=True)
    date = out.text("The series' day, as YYYY-MM-DD.", null=True)
    tournament = out.text("The id of the tournament whose round it is.", null=True)
    tournament_title = out.text(null=True)
    round = out.integer("Its place in that tournament, from 1.", null=True)
    ladder = out.text("The name of the ladder whose race it is.", null=True)
    seats = out.integer("If it is a race.", null=True)
    start = out.one_of(STARTS)
    rematch_id = out.text(null=True)
    creator = out.nested(PlayerName, "If a player made it. Not in a notice.", optional=True)
    players = out.nested(PlayerName, "If only these may enter. Not in a notice.", many=True, optional=True)
    status = out.one_of(STATUSES, "A race that starts together is `waiting` until it is started.")
    voided = out.flag("It admits nobody, and counts in no standings or streak.")
    par = out.integer(
        "If `winnable`: the fewest moves known to reach the goal, from the solver or a ranked win. It may fall while "
        "the challenge runs, and never rises. It is not proved to be the fewest possible.",
        null=True,
    )
    seed = out.text("`null` until `public_at`, whoever chose it.", null=True)
    deck = out.list_of("Card", "In place of `seed` from `public_at`, if the creator gave a deck.", optional=True)
    dealt_by = out.one_of(["server", "creator"])
    opens_at = out.instant()
    closes_at = out.instant()
    public_at = out.instant(
        "When the last attempt must have ended, or in a race did end. From then on the deal can be seen and practised."
    )
    expires_at = out.instant()
    entrants = out.integer("Players who have begun an attempt.")
    winners = out.integer("Players ranked with a win.")
    win_rate = out.number("`winners` over `entrants`, from 0 to 1.", null=True)
    attempts_left = out.integer("With a player's token: how many more they may begin.", optional=True)
    finishers = out.integer("For the organiser: players with an attempt that has ended, ranked or not.", optional=True)
    flagged = out.integer("For the organiser: wins that are suspect or have a signal, and no ruling.", optional=True)


class Challenges(out.Output):
    challenges = out.nested(Challenge, "The newest first.", many=True)


class ChallengePage(Challenges, Page):
    pass


class _Figures(out.Output):
    player = out.nested(PlayerName)
    won = out.flag("The goal was reached.")
    cards = out.integer("On the foundations.")
    score = out.integer(null=True)
    moves = out.integer("Those undone included.")
    elapsed_ms = out.integer()
    suspect = out.flag("A win of under 150 ms a move.")
    undos = out.integer()
    scouted = out.integer("Undos of a move that had shown a card.")
    hints = out.integer()
    hints_granted = out.integer("Beyond `hint_limit`, whether used or not.")
    undos_granted = out.integer("Beyond `undo_limit`, whether used or not.")
    finished_at = out.instant()
    rating_change = out.integer("In a ladder's race. `null` while it is not rated.", null=True, optional=True)


class Entry(_Figures):
    rank = out.integer()


class _Ruled(_Figures):
    rank = out.integer("`null` if the entry is suspect and unranked, disqualified or banned.", null=True)
    disqualified = out.flag()
    reason = out.text("What the organiser gave with the last ruling.", null=True)


class MyEntry(_Ruled):
    percentile = out.number("The percentage of ranked players at or below this rank. The leader has 100.", null=True)
    share = out.text("A line to share. It gives away nothing of the deal.")


class Leaderboard(Page):
    total = out.integer("Ranked players.")
    pending = out.integer("Attempts that have run out, but are not counted yet.")
    final = out.flag("`public_at` has passed and none is pending. Only a ruling or an erasure can now change it.")
    entries = out.nested(Entry, many=True)
    me = out.nested(MyEntry, "With a player's token. `null` until an attempt has ended.", null=True, optional=True)


class MyChallenge(Challenge):
    created = out.flag("The player made it.")
    me = out.nested(MyEntry, "`null` until an attempt has ended.", null=True)


class MyChallenges(Page):
    challenges = out.nested(MyChallenge, "The latest to open first.", many=True)


class Signal(out.Output):
    code = out.one_of(CODES)
    detail = out.text("What looks wrong, for a person.")


class ReviewedEntry(_Ruled):
    subject = out.text("The `sub` that the player signed in with.", null=True)
    attempts_used = out.integer()
    banned = out.flag()
    signals = out.nested(Signal, "Of the best attempt. Each is evidence, and never a verdict.", many=True)


class ReviewedEntries(Page):
    total = out.integer()
    entries = out.nested(ReviewedEntry, "The ranked in their order, and then the rest.", many=True)


class RequestTime(out.Output):
    at = out.instant("By the server's clock.")
    elapsed_ms = out.integer("Since the attempt began.")
    actions = out.integer("How many of the record's `moves` it held.")


class EntryRecord(GameRecord):
    player = out.nested(PlayerName)
    times = out.nested(RequestTime, "For the organiser: each request of the attempt.", many=True, optional=True)


class Exclusion(out.Output):
    tournament = out.text("Its id.", optional=True)
    series = out.text("Its name.", optional=True)
    reason = out.text(null=True)
