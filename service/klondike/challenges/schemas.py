"""The shapes of the replies about challenges."""

from ..games.schemas import PlayerName, Rules
from ..wire import outputs as out
from .requests import RANKINGS


class _Format(out.Output):
    variant = out.named("VariantName")
    rules = out.nested(Rules)
    winnable = out.flag("The deal is proved winnable.")
    difficulty = out.named("Difficulty", null=True)
    rank_by = out.one_of(RANKINGS)
    attempts = out.integer()
    time_limit_seconds = out.integer()
    hints = out.flag()
    guests = out.flag()
    rank_suspect = out.flag()


class Series(_Format):
    name = out.text()
    timezone = out.text()
    retired = out.flag()


class SeriesList(out.Output):
    series = out.nested(Series, many=True)


class Challenge(_Format):
    id = out.text()
    series = out.text(null=True)
    date = out.text("The series' day, as YYYY-MM-DD.", null=True)
    status = out.one_of(["scheduled", "open", "closed"])
    seed = out.text("`null` until `public_at`, whoever chose it.", null=True)
    deck = out.list_of("Card", "In place of `seed` from `public_at`, if the creator gave a deck.", optional=True)
    dealt_by = out.one_of(["server", "creator"])
    opens_at = out.instant()
    closes_at = out.instant()
    public_at = out.instant("`closes_at` plus the time limit. From then on the deal can be seen and practised.")
    expires_at = out.instant()
    entrants = out.integer("Players who have begun an attempt.")
    winners = out.integer("Players ranked with a win.")
    win_rate = out.number("`winners` over `entrants`, from 0 to 1.", null=True)
    attempts_left = out.integer("With a player's token: how many more they may begin.", optional=True)


class Challenges(out.Output):
    challenges = out.nested(Challenge, "The newest first.", many=True)


class _Figures(out.Output):
    player = out.nested(PlayerName)
    won = out.flag()
    cards = out.integer("On the foundations.")
    score = out.integer(null=True)
    moves = out.integer("Those undone included.")
    elapsed_ms = out.integer()
    suspect = out.flag("A win of under 150 ms a move.")


class Entry(_Figures):
    rank = out.integer()


class MyEntry(_Figures):
    rank = out.integer("`null` if the entry is suspect and unranked, disqualified or banned.", null=True)
    percentile = out.number("The percentage of ranked players at or below this rank. The leader has 100.", null=True)
    share = out.text("A line to share. It names no card.")


class Leaderboard(out.Output):
    total = out.integer("Ranked players.")
    pending = out.integer("Attempts that have run out, but are not counted yet.")
    final = out.flag("`public_at` has passed and none is pending. Only a ruling or an erasure can now change it.")
    entries = out.nested(Entry, many=True)
    me = out.nested(MyEntry, "With a player's token. `null` until an attempt has ended.", null=True, optional=True)
