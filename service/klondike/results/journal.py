"""A player's journal: the one place where their results are stored.

Only an attempt at a challenge can be amended, by a ruling or a merge, so it is kept whole until its challenge expires.
It is then folded into `settled`, as any other entry is at once. The fields that sum the entries up are worked out
again in the same step as each change, so that reading them costs the same however much has been played.
"""

# ruff: noqa: RUF012  # msgspec copies an empty default.

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Annotated, Self, TypeAlias

from msgspec import field, structs

from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Problem
from klondike.infra.storage.codecs import Codec, Lazy, Part, lazily
from klondike.infra.storage.records import Record

from .entrants import Attempt, Entrant, GrantedAttempts, Participation
from .entries import Day, Entry
from .marks import MADE_UP, PLAYED, WON, Marks
from .ratings import Rating
from .totals import Sum, Totals, add_to, game_totals, is_solo

MOST_CHALLENGES = 2000
_TOURNAMENT_LIFE_MS = 3 * 365 * DAY_MS
EARLIER_DAYS = "0"  # names the sum of days whose weeks and months have expired. It sorts before any date
_MOST_GAME_MARKS, _TRIMMED_EVERY = 10_000, 100
_PLAIN_DICTS = (
    "settled", "totals", "games", "days", "under_way", "guests", "settled_ratings", "ratings", "granted", "exclusions",
)  # fmt: skip


class Rounds(Part):
    """A player's results in one series or tournament."""

    # By a day's date, or a round's id. None is for one that they entered, and are not ranked in.
    sums: dict[str, Sum | None] = {}
    expires_at: int | None = None


_ByChallenge: TypeAlias = dict[str, Participation]
_ByContest: TypeAlias = dict[str, Rounds]


class Journal(Record):
    id: str  # the player's
    expires_at: int = 0
    settled: Totals = {}
    participations: Annotated[Lazy[_ByChallenge], lazily(_ByChallenge)] = field(
        default_factory=lambda: Lazy.empty(_ByChallenge)
    )
    # These sum up all entries, folded or not.
    totals: Totals = {}
    games: dict[str, Marks] = {}  # by variant
    days: dict[str, Marks] = {}  # by series
    contests: Annotated[Lazy[_ByContest], lazily(_ByContest)] = field(default_factory=lambda: Lazy.empty(_ByContest))
    under_way: dict[str, int] = {}  # by challenge: the deadline of an attempt that stands
    # A merged guest's journal names its heir, and passes on whatever it gets in numbered parcels.
    heir: str | None = None
    parcel: int = 0
    guests: dict[str, int] = {}  # by guest: the last parcel that was taken in
    is_erased: bool = False  # it stays only until the player is out of every ranking
    # How often the player has started their solo figures afresh, and when they last did.
    resets: int = 0
    reset_at: int = 0
    settled_ratings: dict[str, Rating] = {}  # by ladder, from the races that have been folded
    ratings: dict[str, Rating] = {}  # from all
    granted: dict[str, GrantedAttempts] = {}  # by challenge, until it closes
    exclusions: dict[str, str | None] = {}  # by series or tournament that they have been put out of: the reason

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.guests)

    @property
    def is_empty(self) -> bool:
        return not any((self.totals, self.days, self.participations, self.contests, self.granted, self.exclusions))

    def copy(self) -> Self:
        plain = {name: dict(getattr(self, name)) for name in _PLAIN_DICTS}
        return structs.replace(self, participations=self.participations.copy(), contests=self.contests.copy(), **plain)

    def participation(self, challenge_id: str) -> Participation | None:
        return self.participations.value.get(challenge_id)

    def entrant(self, challenge_id: str, player_id: str) -> Entrant | None:
        participation = self.participation(challenge_id)
        return participation.entrant(player_id) if participation else None

    def excluding_contest(self, participation: Participation) -> str | None:
        """The series or tournament of that challenge, if they have been put out of it."""
        contest = (participation.contest_round or [""])[0]
        return contest if contest in self.exclusions else None

    def check_room(self, now: int) -> None:
        """Before another attempt. Those that have expired go with the next change."""
        if sum(now < one.judging.expires_at for one in self.participations.value.values()) >= MOST_CHALLENGES:
            raise Problem("too_many_games", f"A player can be in {MOST_CHALLENGES} challenges until some expire.")

    def granted_attempts_left(self, challenge_id: str) -> int:
        return self.granted[challenge_id].left if challenge_id in self.granted else 0

    def add_granted(self, more: Mapping[str, GrantedAttempts], now: int) -> None:
        for challenge_id, granted in more.items():
            self.granted[challenge_id] = granted.plus(self.granted.get(challenge_id, GrantedAttempts(0)))
        self.granted = {challenge_id: one for challenge_id, one in self.granted.items() if now < one.closes_at}

    def use_granted_attempt(self, challenge_id: str) -> None:
        self.granted[challenge_id] = self.granted[challenge_id].plus(GrantedAttempts(0, used=1))

    def overdue_attempts(self, now: int) -> list[str]:
        """The ids of the games of those that have run out, and have no entry yet."""
        overdue = (self.participation(one) for one, deadline in self.under_way.items() if deadline <= now)
        return [attempt.game_id for one in overdue if one for attempt in one.attempts if attempt.entry is None]

    def add_totals(self, totals: Totals) -> None:
        add_to(self.settled, totals.items())
        add_to(self.totals, totals.items())

    def add_game(self, entry: Entry, practised: Day | None = None) -> None:
        """One that is not a ranked attempt."""
        self.add_totals(game_totals(entry))
        self.place_game(entry)
        if practised and entry.won:
            self.mark_day(practised, MADE_UP)

    def place_game(self, entry: Entry) -> int | None:
        """Mark it as the latest of its variant, and return its place."""
        if not (entry.variant and entry.counts):
            return None
        marks = self.games.get(entry.variant, Marks())
        place = marks.end
        if place and place % _TRIMMED_EVERY == 0:
            amendable = (one.place for one in self._placed_attempts(entry.variant) if one.place is not None)
            marks = marks.without_games_before(max(min(amendable, default=place), place - _MOST_GAME_MARKS))
        self.games[entry.variant] = marks.with_mark(place, PLAYED | WON * entry.won)
        return place

    def mark_day(self, day: Day, bits: int, *, clearing: int = 0) -> None:
        marks, place = self.days.get(day.series, Marks()), date.fromisoformat(day.date).toordinal()
        if (mark := marks.at(place) & ~clearing | bits) != marks.at(place):
            self.days[day.series] = marks.with_mark(place, mark)

    def restate(self, participation: Participation, now: int) -> None:
        """Bring the sums up to date with a participation that has been added or changed. An empty one goes."""
        self._put(participation, now)
        self._add_up()

    def note_begun(self, participation: Participation, now: int) -> None:
        """`restate`, where the only change is a new attempt. That adds to no total."""
        self._put(participation, now)

    def note_ended(self, participation: Participation, attempt: Attempt, now: int) -> None:
        """`restate`, where the only change is that attempt's entry. The rest need not be added up again."""
        if any(attempt is one for one in participation.entrants[0].standing(participation.judging)):
            _add_attempt(self.totals, participation, attempt)
        self._put(participation, now)

    def work_out_ratings(self) -> None:
        """From each rated race, in the order in which they were opened, which is that in which they are folded."""
        # A ladder stays named when its last race is unrated, so that the player is taken out of its standings.
        self.ratings = dict.fromkeys(self.ratings, Rating()) | self.settled_ratings
        for participation in _in_order_of_expiry(self.participations.value.values()):
            _add_rating(self.ratings, participation)

    def start_solo_figures_afresh(self, now: int) -> None:
        self.resets, self.reset_at = self.resets + 1, now
        self.settled = {scope: tally for scope, tally in self.settled.items() if not is_solo(scope)}
        self.games = {}
        for participation in self.participations.value.values():
            for attempt in participation.attempts:
                attempt.before_reset, attempt.place = attempt.entry is not None, None
        self._add_up()

    def take_in(self, guest: "Journal", now: int) -> None:
        """Make all that a guest's journal holds this player's. `guest` is spoilt."""
        self.fold_expired(now)
        guest.fold_expired(now)
        add_to(self.settled, guest.settled.items())
        self._take_in_games(guest)
        self._take_in_days(guest)
        self._take_in_contests(guest)
        self._take_in_ratings(guest)
        self.add_granted(guest.granted, now)
        self.exclusions = guest.exclusions | self.exclusions
        for theirs in guest.participations.value.values():
            ours = self.participation(theirs.challenge_id) or Participation(theirs.challenge_id, theirs.judging)
            # From `public_at` on, only a ruling or an erasure changes a board.
            if now >= theirs.judging.public_at:
                ours.entrants += theirs.entrants
                ours.pairing = ours.pairing or theirs.pairing
            else:
                ours.entrants = ours.entrants or [Entrant(self.id)]
                for entrant in theirs.entrants:
                    ours.entrants[0].take_over(entrant)
            self.participations.value[ours.challenge_id] = ours
            self._mark(ours)
        self._add_up()
        self.work_out_ratings()

    def forget_guest(self, guest_id: str, now: int) -> None:
        """What they brought stays the player's, except where a board shows it under their id."""
        self.guests.pop(guest_id, None)
        for participation in list(self.participations.value.values()):
            for attempt in participation.attempts:
                attempt.owner = self.id if attempt.owner == guest_id else attempt.owner
            if gone := participation.entrant(guest_id):
                for attempt in gone.attempts:
                    self._mark_game(attempt, 0)
                participation.entrants.remove(gone)
                self.restate(participation, now)
        self.work_out_ratings()

    def _put(self, participation: Participation, now: int) -> None:
        self.participations.value[participation.challenge_id] = participation
        self._mark(participation)
        if not participation.entrants:
            del self.participations.value[participation.challenge_id]
        self.fold_expired(now)

    def _mark(self, participation: Participation) -> None:
        judging, entrant = participation.judging, next(iter(participation.entrants), None)
        standing = entrant.standing(judging) if entrant else []
        may_win, day_mark = not (entrant and entrant.disqualified), 0
        self.under_way.pop(participation.challenge_id, None)
        for attempt in participation.attempts:
            stands = any(attempt is one for one in standing)
            mark = PLAYED | WON * (attempt.entry.won and may_win) if stands and attempt.entry else 0
            self._mark_game(attempt, mark)
            day_mark |= mark
            if stands and attempt.entry is None:
                self.under_way[participation.challenge_id] = attempt.deadline(judging)
        if participation.day:
            self.mark_day(participation.day, day_mark, clearing=PLAYED | WON)
        if contest_round := participation.contest_round:
            contest, name = contest_round
            expires_at = judging.expires_at + _TOURNAMENT_LIFE_MS if judging.tournament else None
            sums = self.contests.value.setdefault(contest, Rounds(expires_at=expires_at)).sums
            entry = ranked.entry if entrant and (ranked := entrant.ranked(judging)) else None
            sums[name] = Sum(1, int(entry.won), entry.cards, entry.elapsed_ms) if entry else None
            if entrant is None:
                del sums[name]

    def _mark_game(self, attempt: Attempt, mark: int) -> None:
        variant = attempt.entry.variant if attempt.entry else None
        if variant and attempt.place is not None and attempt.place >= self.games[variant].first:
            self.games[variant] = self.games[variant].with_mark(attempt.place, mark)

    def _placed_attempts(self, variant: str) -> Iterator[Attempt]:
        for participation in self.participations.value.values():
            yield from (one for one in participation.attempts if one.entry and one.entry.variant == variant)

    def _add_up(self) -> None:
        self.totals = dict(self.settled)
        for participation in self.participations.value.values():
            _add_attempts(self.totals, participation)

    def fold_expired(self, now: int) -> None:
        participations, contests = self.participations.value, self.contests.value
        for expired in _in_order_of_expiry(one for one in participations.values() if one.judging.expires_at <= now):
            _add_rating(self.settled_ratings, expired)
            _add_attempts(self.settled, participations.pop(expired.challenge_id))
            self.under_way.pop(expired.challenge_id, None)
        for contest in [name for name, rounds in contests.items() if rounds.expires_at and rounds.expires_at <= now]:
            del contests[contest]
            self.exclusions.pop(contest, None)

    def _take_in_games(self, guest: "Journal") -> None:
        """The guest's go after the player's own, since a merge comes straight after playing as that guest."""
        for variant, theirs in guest.games.items():
            joined = self.games.get(variant, Marks()).followed_by(theirs)
            for attempt in guest._placed_attempts(variant):
                is_held = attempt.place is not None and attempt.place >= theirs.first
                attempt.place = (attempt.place or 0) + joined.end - theirs.end if is_held else None
            self.games[variant] = joined

    def _take_in_days(self, guest: "Journal") -> None:
        """Where both played a day, the player's own result stands."""
        for series, theirs in guest.days.items():
            ours = self.days.get(series, Marks())
            self.days[series] = ours.with_marks(
                (place, ours.at(place) | (mark & ~WON if ours.at(place) & PLAYED else mark))
                for place, mark in enumerate(theirs.marks, theirs.first)
                if mark
            )

    def _take_in_contests(self, guest: "Journal") -> None:
        for contest, theirs in guest.contests.value.items():
            ours = self.contests.value.setdefault(contest, Rounds(expires_at=theirs.expires_at))
            earlier = Sum.of(one.sums.get(EARLIER_DAYS) for one in (ours, theirs))
            ours.sums = theirs.sums | ours.sums | ({EARLIER_DAYS: earlier} if earlier else {})

    def _take_in_ratings(self, guest: "Journal") -> None:
        """Races that are folded cannot be played through again, so the player's own rating stands if they have one."""
        for ladder, theirs in guest.settled_ratings.items():
            ours = self.settled_ratings.get(ladder, theirs._replace(played=0, won=0))
            self.settled_ratings[ladder] = ours._replace(played=ours.played + theirs.played, won=ours.won + theirs.won)
        self.ratings = guest.ratings | self.ratings


def _in_order_of_expiry(participations: Iterable[Participation]) -> list[Participation]:
    return sorted(participations, key=lambda one: (one.judging.expires_at, one.challenge_id))


def _add_rating(ratings: dict[str, Rating], participation: Participation) -> None:
    if participation.pairing and (ladder := participation.judging.ladder):
        ratings[ladder] = participation.pairing.applied_to(ratings.get(ladder, Rating()))


def _add_attempts(totals: Totals, participation: Participation) -> None:
    for attempt in participation.entrants[0].standing(participation.judging):
        _add_attempt(totals, participation, attempt)


def _add_attempt(totals: Totals, participation: Participation, attempt: Attempt) -> None:
    if attempt.entry:
        entrant, day = participation.entrants[0], participation.day
        added = game_totals(attempt.entry, day.series if day else None, disqualified=entrant.disqualified)
        add_to(totals, (pair for pair in added.items() if not (attempt.before_reset and is_solo(pair[0]))))


# A journal can be large, and is mostly read just after it has changed.
JOURNALS = Codec("journal", Journal, most_cached=256)
