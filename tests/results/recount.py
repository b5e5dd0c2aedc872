"""A log of what was played, and every figure counted plainly from it. It knows the rules, and none of the service."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

DAY_MS = 86_400_000
TIME_LIMIT_MS = DAY_MS * 3 // 4  # so that an attempt begun at noon outlasts its day
CHALLENGE_LIFE_MS = 2 * DAY_MS
ONE_DAY = timedelta(1)


def date_at(ms):
    return datetime.fromtimestamp(ms // 1000, UTC).date()


def end_of(day):
    return ((day - date(1970, 1, 1)).days + 1) * DAY_MS


@dataclass(eq=False)
class Game:
    variant: str | None  # None if its rules or its goal were altered
    started_at: int
    score: int | None
    id: str = ""
    row: "Row | None" = None  # for a ranked attempt
    ended_at: int | None = None
    won: bool = False
    cards: int = 0
    moves: int = 0
    suspect: bool = False
    reinstated: bool = False
    granted: bool = False

    @property
    def elapsed_ms(self):
        return self.ended_at - self.started_at

    @property
    def disqualified(self):
        return bool(self.row and self.row.disqualified)

    @property
    def is_win(self):
        return self.won and not self.disqualified


@dataclass(eq=False)
class Player:
    id: str
    name: str
    token: str
    is_guest: bool
    banned: bool = False
    account: "Player | None" = None  # once merged
    games: list = field(default_factory=list)  # since the last reset, in the order of ending
    offline: list = field(default_factory=list)  # whether each was won
    matches: list = field(default_factory=list)  # likewise
    made_up: set = field(default_factory=set)  # challenges
    excused: set = field(default_factory=set)  # likewise
    granted: list = field(default_factory=list)  # a challenge for each granted attempt that is not used yet

    @property
    def heir(self):
        return self.account or self


@dataclass(eq=False)
class Row:
    """The attempts under one id at one challenge."""

    challenge: "Challenge"
    player: Player
    attempts: list = field(default_factory=list)
    spent: int = 0  # before an erasure
    disqualified: bool = False
    merged_as: int = 0  # the number of the merge that left it under a guest's id
    for_good: bool = False  # it counted when the challenge expired

    @property
    def standing(self):
        allowed = [game for game in self.attempts if not game.granted][: max(0, self.challenge.attempts - self.spent)]
        return [game for game in self.attempts if game.granted or game in allowed]

    @property
    def ended(self):
        return [game for game in self.standing if game.ended_at]

    @property
    def ranked(self):
        ranks_suspect = self.challenge.rank_suspect
        allowed = [game for game in self.ended if ranks_suspect or game.reinstated or not game.suspect]
        return None if self.disqualified or self.player.heir.banned else min(allowed, key=_merit, default=None)


def _merit(game):
    return not game.won, 0 if game.won else -game.cards, game.elapsed_ms, game.ended_at


@dataclass(eq=False)
class Challenge:
    id: str
    contest: str
    day: date | None
    closes_at: int
    attempts: int
    rank_suspect: bool
    opened: bool = False
    voided: bool = False
    expired: bool = False
    rows: list = field(default_factory=list)

    @property
    def public_at(self):
        return self.closes_at + TIME_LIMIT_MS

    @property
    def under_way(self):
        return [game for row in self.rows for game in row.attempts if not game.ended_at]

    def row_under(self, player):
        return next((row for row in self.rows if row.player is player), None)

    def row_for(self, player):
        """The one that counts: their own, or else that of the guest who was merged first."""
        theirs = [row for row in self.rows if row.player.heir is player and row.attempts]
        return min(theirs, key=lambda row: row.merged_as, default=None)

    def ensure_row(self, player):
        if not self.row_under(player):
            self.rows.append(Row(self, player))
        return self.row_under(player)


class Log:
    def __init__(self, clock):
        self.clock = clock
        self.challenges = {}
        self._merges = itertools.count(1)

    def of(self, contest):
        return [challenge for challenge in self.challenges.values() if challenge.contest == contest]

    # What happens

    def begin(self, game, player, challenge):
        game.row = challenge.ensure_row(player)
        if game.row.spent + len(game.row.attempts) >= challenge.attempts:
            player.granted.remove(challenge)
            game.granted = True
        game.row.attempts.append(game)

    def end(self, game, player, at):
        game.ended_at = at
        player.heir.games.append(game)

    def catch_up(self):
        under_way = [game for challenge in self.challenges.values() for game in challenge.under_way]
        for game in sorted(under_way, key=lambda game: game.started_at):
            if game.started_at + TIME_LIMIT_MS <= self.clock():
                self.end(game, game.row.player, game.started_at + TIME_LIMIT_MS)
        for challenge in self.challenges.values():
            if not challenge.expired and self.clock() >= challenge.public_at + CHALLENGE_LIFE_MS:
                challenge.expired = True
                for row in challenge.rows:
                    row.for_good = row is challenge.row_for(row.player.heir)

    def rule(self, row, disqualified):
        row.disqualified = disqualified
        for game in row.attempts:
            game.reinstated = bool(game.ended_at) and not disqualified

    def merge(self, guest, account):
        guest.account, number = account, next(self._merges)
        account.games += guest.games
        account.offline += guest.offline
        account.matches += guest.matches
        account.made_up |= guest.made_up
        account.excused |= guest.excused
        account.granted += guest.granted
        for challenge in self.challenges.values():
            if row := challenge.row_under(guest):
                row.merged_as = number
                if self.clock() < challenge.public_at:
                    self._pool(row, challenge.ensure_row(account))

    def _pool(self, row, own):
        own.attempts = sorted(own.attempts + row.attempts, key=lambda game: game.started_at)
        own.disqualified |= row.disqualified
        for game in row.attempts:
            game.row = own
        row.challenge.rows.remove(row)

    def erase(self, player):
        for challenge in self.challenges.values():
            if player.account:
                if (row := challenge.row_under(player)) and not challenge.expired:
                    challenge.rows.remove(row)
                continue
            if own := challenge.row_under(player):
                own.spent, own.attempts = own.spent + len(own.attempts), []
            challenge.rows = [row for row in challenge.rows if row is own or row.player.heir is not player]
        if not player.account:
            player.games, player.offline, player.matches, player.made_up = [], [], [], set()
            player.excused, player.granted = set(), []

    def reset(self, player):
        player.games, player.offline = [], []

    # What must be shown

    def board(self, challenge):
        rows = challenge.rows
        ranked = sorted((row for row in rows if row.ranked), key=lambda row: _merit(row.ranked))
        return {
            "entries": [(row.player.id, row.ranked.won, row.ranked.cards, row.ranked.elapsed_ms) for row in ranked],
            "final": self.clock() >= challenge.public_at,
            "entrants": sum(bool(row.attempts) for row in rows),
            "winners": sum(row.ranked.won for row in ranked),
        }

    def standings(self, challenges, over_at):
        challenges = [challenge for challenge in challenges if challenge.opened and not challenge.voided]
        games = {}
        for challenge in challenges:
            for row in challenge.rows:
                if row is challenge.row_for(row.player.heir) and row.ranked:
                    games.setdefault(row.player.heir.id, []).append(row.ranked)
        entries = [
            (
                player_id,
                len(own),
                *(sum(getattr(game, name) for game in own) for name in ("won", "cards", "elapsed_ms")),
            )
            for player_id, own in games.items()
        ]
        now = self.clock()
        return {
            "entries": sorted(entries, key=lambda one: (-one[2], -one[3], one[4], one[1], one[0])),
            "pending": sum(len(challenge.under_way) for challenge in challenges if now >= challenge.closes_at),
            "final": over_at is not None and now >= max([over_at, *(one.public_at for one in challenges)]),
        }

    def stats(self, player, series_names):
        games = [] if player.account else [game for game in player.games if self._counts(game)]
        offline, matches = ([], []) if player.account else (player.offline, player.matches)
        named = [game for game in games if game.variant]
        return {
            **_totals(games),
            "best_time_ms": _totals(named)["best_time_ms"],
            "vegas_balance": sum(game.score for game in named if game.variant == "vegas" and not game.disqualified),
            "variants": {
                name: _variant([game for game in named if game.variant == name])
                for name in {game.variant for game in named}
            },
            "ladders": {},
            "offline": {"played": len(offline), "won": sum(offline)},
            "matches": {"played": len(matches), "won": sum(matches)},
            "series": {name: figures for name in series_names if (figures := self._series(player, name))["played"]},
        }

    def calendar(self, player, series):
        results = {challenge.day: self._result(player, challenge) for challenge in self.of(series)}
        return {day: result for day, result in sorted(results.items()) if result}

    def _counts(self, game):
        row = game.row
        if row and row not in row.challenge.rows:
            return False
        return row is None or (game in row.standing and (row.for_good or row is row.challenge.row_for(row.player.heir)))

    def _result(self, player, challenge):
        row = challenge.row_for(player)
        ended = row.ended if row else []
        if challenge.voided:
            return "voided"
        if any(game.is_win for game in ended):
            return "won"
        if challenge in player.excused:
            return "excused"
        return "made_up" if challenge in player.made_up else "played" if ended else None

    def _series(self, player, name):
        rows = [row for challenge in self.of(name) for row in challenge.rows if row.player.heir is player]
        games = [game for row in rows for game in row.ended if self._counts(game)]
        results, today = self.calendar(player, name), date_at(self.clock())
        first = min(results, default=today)
        days = [first + n * ONE_DAY for n in range((today - first).days + 1)]
        days = [day for day in days if results.get(day) not in ("voided", "excused")]
        still_open = {today} | {row.challenge.day for row in rows if len(row.ended) < len(row.standing)}
        longest = _streaks([results.get(day) == "won" for day in days])["longest_streak"]
        while days and days[-1] in still_open and results.get(days[-1]) != "won":
            days.pop()
        return _totals(games) | _streaks([results.get(day) == "won" for day in days]) | {"longest_streak": longest}


def _totals(games):
    times = [game.elapsed_ms for game in games if game.is_win and not game.suspect]
    return {"played": len(games), "won": sum(game.is_win for game in games), "best_time_ms": min(times, default=None)}


def _streaks(wins):
    runs = list(itertools.accumulate(wins, lambda run, won: run + 1 if won else 0, initial=0))
    return {"current_streak": runs[-1], "longest_streak": max(runs)}


def _variant(games):
    scores = [game.score for game in games if game.score is not None and not game.disqualified]
    return {
        **_totals(games),
        "fewest_moves": min((game.moves for game in games if game.is_win), default=None),
        "best_score": max(scores, default=None),
        **_streaks([game.is_win for game in games]),
    }
