"""Double Solitaire: two layouts that share eight foundations."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from . import layout as piles
from . import log, sight
from .actions import FIRST_SHARED, FOUNDATION, Action, Pile
from .cards import NAMES, Card, spoken
from .deals import Deal
from .errors import GameOver, IllegalMove
from .layout import Layout
from .progress import is_dead
from .rules import Rules
from .sight import Event

Mode: TypeAlias = Literal["turns", "race"]
MatchStatus: TypeAlias = Literal["waiting", "playing", "over"]
MatchEnd: TypeAlias = Literal["complete", "both_passed", "resigned", "idle", "not_joined"]

STALL_LIMIT = 100
# A log entry is three bytes: the seat and its action, or one of these. IDLE is followed by a flag for each seat.
JOINED, IDLE = 2, 3
# A card on a foundation is stored plus this if it came from seat 1.
_SECOND_DECK = 64


class Hand(NamedTuple):
    """One seat's cards, and how its play stands."""

    layout: Layout
    version: int = 0  # its accepted actions
    cards: int = 0
    stalling: int = 0  # its actions since anyone made progress
    passed: bool = False
    skipped: bool = False  # in turns: it is dead, out of actions, or let its time run out after passing


def _next_on(foundation: bytes) -> Card:
    return foundation[-1] % _SECOND_DECK + 4


@dataclass(slots=True)
class Match:
    seed: str
    mode: Mode
    rules: Rules
    seats: list[Hand]
    foundations: tuple[bytes, ...] = (b"",) * 8
    status: MatchStatus = "waiting"
    turn: int | None = None
    winner: int | None = None
    end_reason: MatchEnd | None = None
    version: int = 0
    log: bytes = b""

    @classmethod
    def start(cls, seed: str, mode: Mode, rules: Rules) -> "Match":
        return cls(seed, mode, rules, [Hand(piles.deal_layout(Deal(f"{seed}/{seat}").deck)) for seat in (0, 1)])

    def copy(self) -> "Match":
        return replace(self, seats=self.seats.copy())

    @property
    def is_over(self) -> bool:
        return self.status == "over"

    @property
    def began(self) -> bool:
        return self.log[:1] == bytes((JOINED,))

    def waits_for(self, seat: int) -> bool:
        """Whether that seat's time is running."""
        if self.status != "playing":
            return False
        return self.turn == seat if self.mode == "turns" else not self.seats[seat].passed

    def legal_moves(self, seat: int) -> list[Action]:
        if self.status != "playing" or self.turn == 1 - seat or self.seats[seat].version >= log.MAX_ACTIONS:
            return []
        return [
            action._replace(to=to)
            for action in piles.legal_actions(self.seats[seat].layout, self.rules, self._wanted())
            for to in (self._takers(action.card) if action.to == FOUNDATION else [action.to])
        ]

    def view(self, seat: int | None) -> dict[str, Any]:
        """What anyone may see, with the legal moves of `seat`."""
        return {
            "version": self.version,
            "mode": self.mode,
            "rules": self.rules.as_json(),
            "status": self.status,
            "end_reason": self.end_reason,
            "turn": self.turn,
            "winner": self.winner,
            "foundations": [
                [{"card": NAMES[card % _SECOND_DECK], "seat": card // _SECOND_DECK} for card in pile]
                for pile in self.foundations
            ],
            "seats": [self._seat_view(one) for one in self.seats],
            "seat": seat,
            "legal_moves": [] if seat is None else [action.as_json() for action in self.legal_moves(seat)],
        }

    def join(self) -> list[Event]:
        self._log(bytes((JOINED, 0, 0)))
        self.status = "playing"
        if self.mode == "race":
            return [self._event("joined", 1)]
        ranks = [[pile[-1] >> 2 for pile in seat.layout.piles] for seat in self.seats]
        self.turn = int(ranks[1] < ranks[0])
        return [self._event("joined", 1), self._event("turn", self.turn)]

    def time_out(self, idle: tuple[bool, ...]) -> list[Event]:
        """The time of those seats has run out, or else nobody has joined."""
        self._log(bytes((IDLE, *idle)))
        if self.status == "waiting":
            return [self._end("not_joined", None)]
        seat = idle.index(True)
        if not self.seats[seat].passed:
            return [self._end("idle", None if all(idle) else 1 - seat)]
        # A seat that has passed cannot lose on time, but neither may it hold the turn for ever.
        self.seats[seat] = self.seats[seat]._replace(skipped=True)
        return self._next_turn(seat)

    def play(self, seat: int, action: Action) -> list[Event]:
        if self.is_over:
            raise GameOver
        if action.type == "resign":
            self._accept(seat, action, self.seats[seat].layout)
            return [self._end("resigned", 1 - seat if self.status == "playing" else None)]
        if self.status == "waiting" or self.turn == 1 - seat:
            waiting_for = "It is the other player's turn." if self.turn is not None else "Nobody has joined yet."
            raise IllegalMove("not_your_turn", waiting_for)

        before = self.seats[seat]
        layout, events = self._act(seat, action)
        self._accept(seat, action, layout)
        for event in events:
            event["seat"] = seat
        if self.seats[seat].cards == 52:
            return [*events, self._end("complete", seat)]
        return events + self._passes_and_turn(seat, action, before)

    def _act(self, seat: int, action: Action) -> tuple[Layout, list[Event]]:
        before, rules, version = self.seats[seat].layout, self.rules, self.version + 1
        if action.type == "pass":
            return before, []
        if action.type == "draw":
            after = piles.draw(before, rules)
            return after, [sight.drew(after, rules, version)]
        if action.type == "recycle":
            return piles.recycle(before, rules, Deal(f"{self.seed}/{seat}")), [sight.recycled(version)]
        if action.type != "move":
            reason = "undo_not_allowed" if action.type == "undo" else "action_not_allowed"
            raise IllegalMove(reason, f"Double Solitaire has no {action.type}.")

        source, run = piles.locate(before, action.card)
        piles.check_source(action, source)
        to = action.to
        if to < FOUNDATION:
            piles.check_build(before, rules, source, run, to)
        else:
            to = self._send_up(seat, run, to)
        after = piles.transfer(before, rules, source, run, to)
        return after, sight.moved(after, before, rules, source, run, to, version)

    def _send_up(self, seat: int, run: bytes, asked: Pile) -> Pile:
        card = run[0]
        to = next((pile for pile in self._takers(card) if asked in (pile, FOUNDATION)), None)
        if to is None:
            which = "No foundation takes" if asked == FOUNDATION else "That foundation does not take"
            raise IllegalMove("does_not_fit", f"{which} the {spoken(card)} now. The other player may have been first.")
        piles.check_single(run)
        foundations = list(self.foundations)
        foundations[to - FIRST_SHARED] += bytes((card + seat * _SECOND_DECK,))
        self.foundations = tuple(foundations)
        self.seats[seat] = self.seats[seat]._replace(cards=self.seats[seat].cards + 1)
        return to

    def _passes_and_turn(self, seat: int, action: Action, before: Hand) -> list[Event]:
        """After an action: who has passed, whether that ends the match, and whose turn it is."""
        had_passed, now = [one.passed for one in self.seats], self.seats[seat]
        progress = (now.cards, now.layout.down, len(now.layout.talon)) != (
            before.cards, before.layout.down, len(before.layout.talon)
        )  # fmt: skip
        stalled = not progress and now.stalling + 1 >= STALL_LIMIT
        if progress:
            self.seats = [one._replace(stalling=0, passed=False, skipped=False) for one in self.seats]
        else:
            passed = now.passed or stalled or action.type == "pass"
            self.seats[seat] = now._replace(stalling=0 if stalled else now.stalling + 1, passed=passed)
        for number in (0, 1) if progress else (seat,):
            one = self.seats[number]
            if one.version >= log.MAX_ACTIONS or is_dead(one.layout, self.rules, self._wanted()):
                self.seats[number] = one._replace(passed=True, skipped=True)

        newly = [n for n in (0, 1) if self.seats[n].passed > had_passed[n] or (n, action.type) == (seat, "pass")]
        events = [self._event("passed", number) for number in newly]
        if all(one.passed for one in self.seats):
            first, second = (one.cards for one in self.seats)
            return [*events, self._end("both_passed", None if first == second else int(second > first))]
        if self.mode == "turns" and (stalled or action.type in ("draw", "pass") or self.seats[seat].skipped):
            events += self._next_turn(seat)
        return events

    def _next_turn(self, seat: int) -> list[Event]:
        self.turn = seat if self.seats[1 - seat].skipped else 1 - seat
        return [self._event("turn", self.turn)]

    def _wanted(self) -> tuple[Card, ...]:
        # There is a foundation for each of the eight aces, so one that is still in play always fits.
        return (0, 1, 2, 3, *sorted({_next_on(pile) for pile in self.foundations if pile}))

    def _takers(self, card: Card) -> list[Pile]:
        return [
            FIRST_SHARED + place
            for place, pile in enumerate(self.foundations)
            if (_next_on(pile) == card if pile else card < 4)
        ]

    def _seat_view(self, seat: Hand) -> dict[str, Any]:
        view = (sight.layout_view if self.began else sight.covered_view)(seat.layout, self.rules)
        return {**view, "cards": seat.cards, "version": seat.version, "passed": seat.passed}

    def _accept(self, seat: int, action: Action, layout: Layout) -> None:
        self._log(bytes((seat,)) + log.entry(action))
        self.seats[seat] = self.seats[seat]._replace(layout=layout, version=self.seats[seat].version + 1)

    def _log(self, entry: bytes) -> None:
        self.log += entry
        self.version += 1

    def _event(self, kind: str, seat: int) -> Event:
        return {"type": kind, "version": self.version, "seat": seat}

    def _end(self, reason: MatchEnd, winner: int | None) -> Event:
        self.status, self.end_reason, self.winner, self.turn = "over", reason, winner, None
        return {"type": "ended", "version": self.version, "status": "over", "end_reason": reason, "winner": winner}
