"""A solo game: it checks each action, keeps what undo needs, and knows how it ended."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from . import finish, log, scoring, sight, trail
from . import layout as piles
from .actions import FOUNDATION, STOCK, WASTE, Action
from .cards import NAMES, SUITS, Card, count_played, spoken
from .conditions import PLAIN, Conditions, Goal
from .deals import Deal
from .errors import GameOver, IllegalMove
from .layout import Layout
from .progress import is_dead
from .rules import Rules
from .sight import Event

Status: TypeAlias = Literal["playing", "stuck", "won", "lost"]
EndReason: TypeAlias = Literal["complete", "no_moves", "resigned", "time_up", "goal_reached", "move_limit"]

_SUIT_NAMES = [list(NAMES[suit::4]) for suit in range(4)]


@dataclass(slots=True)
class Game:
    """Begin with `Game.start`. `play` changes the game in place; a refused action changes nothing."""

    deal: Deal
    rules: Rules
    layout: Layout
    # The next card of each suit. A full suit wants its king plus four.
    wanted: tuple[Card, ...] = (0, 1, 2, 3)
    status: Status = "playing"
    end_reason: EndReason | None = None
    version: int = 0
    moves: int = 0
    undos: int = 0
    from_waste: int = 0
    taken_back: int = 0
    recycle_cost: int = 0
    log: bytes = b""
    trail: bytes = b""
    conditions: Conditions = PLAIN
    scouted: int = 0  # undos of a move that showed a new card

    @classmethod
    def start(cls, deal: Deal, rules: Rules, conditions: Conditions = PLAIN) -> "Game":
        if conditions is not PLAIN:
            conditions.check(rules)
        return cls(deal, rules, piles.deal_layout(deal.deck), conditions=conditions)

    def copy(self) -> "Game":
        # Spelled out, which is the quickest way. A test fails if a field is left out.
        return Game(
            self.deal, self.rules, self.layout, self.wanted, self.status, self.end_reason, self.version,
            self.moves, self.undos, self.from_waste, self.taken_back, self.recycle_cost, self.log, self.trail,
            self.conditions, self.scouted,
        )  # fmt: skip

    @property
    def goal(self) -> Goal:
        return self.conditions.goal

    @property
    def move_limit(self) -> int | None:
        return self.conditions.move_limit

    @property
    def moves_left(self) -> int | None:
        """What remains of the move limit. A move that was undone stays spent."""
        limit = self.conditions.move_limit
        return None if limit is None else limit - self.moves - self.undos

    @property
    def undos_left(self) -> int | None:
        """With none left, a dead game is still only stuck, so that raising the limit never changes its past."""
        limit = self.conditions.undo_limit
        return None if limit is None else limit - self.undos

    @property
    def is_over(self) -> bool:
        return self.end_reason is not None

    @property
    def action_count(self) -> int:
        return len(self.log) // 2

    @property
    def cards_played(self) -> int:
        """How many cards are on the foundations."""
        return count_played(self.wanted)

    @property
    def can_undo(self) -> bool:
        return bool(self.trail) and self.end_reason is None and self.undos_left != 0

    @property
    def undo_scouts(self) -> bool:
        """Whether the next undo would take back a move that showed a new card."""
        return trail.showed_new_card(self.trail, self.layout, self.rules)

    @property
    def can_finish(self) -> bool:
        if self.status != "playing" or not finish.surely_wins(self.layout, self.rules, self.wanted, self._tally):
            return False
        return self.conditions == PLAIN or self._finish_meets_conditions()

    def legal_moves(self) -> list[Action]:
        """Every legal move, draw and recycle."""
        if self.status != "playing":
            return []
        tops = tuple([card - 4 for card in self.wanted]) if self.rules.take_back else ()
        return piles.legal_actions(self.layout, self.rules, self.wanted, tops)

    def actions(self) -> list[Action]:
        """Every accepted action so far, undos included."""
        return [action for action, _ in log.read(self.log)]

    def score(self, elapsed_ms: int = 0) -> int | None:
        system = self.rules.scoring
        return None if system == "none" else scoring.total(scoring.itemise(system, self._tally(), elapsed_ms))

    def scores(self, elapsed_ms: int = 0) -> dict[str, Any]:
        """The play so far under every scoring system, itemised."""
        return scoring.all_scores(self._tally(), elapsed_ms)

    def view(self, elapsed_ms: int = 0) -> dict[str, Any]:
        """The game as its player may see it, ready for JSON. It never holds the seed."""
        view = sight.layout_view(self.layout, self.rules)
        view["foundations"] = {SUITS[card & 3]: _SUIT_NAMES[card & 3][: card >> 2] for card in self.wanted}
        view["version"] = self.version
        view["status"] = self.status
        view["end_reason"] = self.end_reason
        view["rules"] = self.rules.as_json()
        view["score"] = self.score(elapsed_ms)
        view["moves"] = self.moves
        view["undos"] = self.undos
        view["elapsed_ms"] = elapsed_ms
        view["legal_moves"] = [action.as_json() for action in self.legal_moves()]
        view["can_undo"] = self.can_undo
        view["can_finish"] = self.can_finish
        return view

    def play(self, action: Action) -> list[Event]:
        """Apply an action and return its events, or raise `IllegalMove`."""
        before = self.layout
        events = self.apply(action)
        if self._may_have_died(action, before) and self.is_dead():
            events.append(self.declare_dead())
        return events

    def apply(self, action: Action) -> list[Event]:
        """`play`, without looking whether the game is then dead."""
        kind = action.type
        if self.status != "playing":
            if self.end_reason:
                raise GameOver
            if kind not in ("undo", "resign"):
                raise IllegalMove("game_stuck", "No move leads anywhere from here. Undo, or resign.")
        version = self.version + 1
        if kind == "draw":
            events = self._draw(version)
        elif kind == "move":
            events = self._move(action, version)
        elif kind == "recycle":
            events = self._recycle(version)
        elif kind == "undo":
            events = self._undo(version)
        elif kind == "finish":
            events = self._finish(version)
        elif kind == "resign":
            events = [self._end("no_moves" if self.status == "stuck" else "resigned", version)]
        else:
            raise IllegalMove("action_not_allowed", f"A solo game has no action called {kind}.")
        if self.conditions != PLAIN and kind != "undo":
            events += self._enforce_conditions(version)
        self.version = version
        self.log += log.entry(action)
        return events

    def is_dead(self) -> bool:
        return is_dead(self.layout, self.rules, self.wanted, self.conditions.goal)

    def declare_dead(self) -> Event:
        self.log = log.mark_last_dead(self.log) if self.log else b""
        if not self.trail:
            return self._end("no_moves", self.version)
        self.status = "stuck"
        return {"type": "stuck", "version": self.version}

    def time_up(self) -> list[Event]:
        """End the game because its time has run out."""
        if self.end_reason:
            raise GameOver
        self.version += 1
        return [self._end("time_up", self.version)]

    def _enforce_conditions(self, version: int) -> list[Event]:
        """What the conditions make of the move that was just played."""
        if self.end_reason:
            return []
        if self._meets_goal():
            return [self._end("goal_reached", version)]
        if self.moves_left == 0:
            return [self._end("move_limit", version)]
        if self.conditions.scouting == "blocked" and self.undo_scouts:
            self.trail = b""
        return []

    def _meets_goal(self) -> bool:
        goal = self.conditions.goal
        return goal.is_met(self.wanted, self._move_score() if goal.type == "score" else 0)

    def _may_have_died(self, action: Action, before: Layout) -> bool:
        """False where the last verdict, which was "live", still holds."""
        if self.end_reason or action.type == "undo":
            return False
        after = self.layout
        if action.type == "move":
            # Sliding part of a run to its parent's twin can be reversed.
            slid = action.to != FOUNDATION and before.talon is after.talon and before.down is after.down
            return not (slid and before.piles.count(b"") == after.piles.count(b""))
        # Going round the stock in step with a fresh pass keeps the same cards within reach.
        in_step = before.turned % self.rules.draw == 0 or action.type == "recycle"
        return not (in_step and self.rules.passes is None and before.pass_number > 1)

    def _draw(self, version: int) -> list[Event]:
        before, rules = self.layout, self.rules
        after = self.layout = piles.draw(before, rules)
        self.moves += 1
        if rules.undo:
            self.trail += trail.frame(before, after, STOCK, WASTE, after.fan)
        return [sight.drew(after, rules, version)]

    def _recycle(self, version: int) -> list[Event]:
        before, rules = self.layout, self.rules
        self.layout = piles.recycle(before, rules, self.deal)
        cost = scoring.recycle_cost(rules, self._tally())
        self.recycle_cost += cost
        self.moves += 1
        if rules.undo:
            self.trail += trail.recycle_frame(before, rules, cost)
        event = sight.recycled(version)
        if rules.scoring != "none":
            event["points"] = -cost if scoring.is_windows(rules) else 0
        return [event]

    def _move(self, action: Action, version: int) -> list[Event]:
        before, rules, card, to = self.layout, self.rules, action.card, action.to
        suit = card & 3
        if self.wanted[suit] == card + 4:
            source, run = FOUNDATION, bytes((card,))
        else:
            source, run = piles.locate(before, card)
        self._check_move(action, source, run)

        after = self.layout = piles.transfer(before, rules, source, run, to)
        self._count(source, card, to, 1)
        if rules.undo:
            self.trail += trail.frame(before, after, source, to, suit if to == FOUNDATION else len(run))
        events = sight.moved(after, before, rules, source, run, to, version)
        if rules.scoring != "none":
            events[0]["points"] = scoring.move_points(rules, source, to)
            if after.down is not before.down:
                events[1]["points"] = scoring.flip_points(rules)
        if self.wanted == (52, 53, 54, 55):
            # Only a score goal can still be unmet, and nothing is left to score with.
            events.append(self._end("complete" if self._meets_goal() else "no_moves", version))
        return events

    def _check_move(self, action: Action, source: int, run: bytes) -> None:
        card, to = action.card, action.to
        piles.check_source(action, source)
        if 0 <= to < FOUNDATION:
            if source == FOUNDATION and not self.rules.take_back:
                raise IllegalMove("take_back_not_allowed", "In this game cards stay on the foundations.")
            piles.check_build(self.layout, self.rules, source, run, to)
        elif to != FOUNDATION:
            raise IllegalMove("does_not_fit", "A card goes to a tableau pile or to its foundation.")
        elif source == FOUNDATION:
            raise IllegalMove("does_not_fit", f"The {spoken(card)} is already on its foundation.")
        elif (needed := self.wanted[card & 3]) != card:
            raise IllegalMove("does_not_fit", f"That foundation needs the {spoken(needed)} next.")
        else:
            piles.check_single(run)

    def _count(self, source: int, card: Card, to: int, sign: int) -> None:
        """Book a move (`sign` 1) or its undoing (-1) in the foundations and the counters."""
        self.moves += sign
        if to == FOUNDATION or source == FOUNDATION:
            wanted = list(self.wanted)
            wanted[card & 3] += 4 * sign if to == FOUNDATION else -4 * sign
            self.wanted = tuple(wanted)
            if source == FOUNDATION:
                self.taken_back += sign
        elif source == WASTE and to != STOCK:
            self.from_waste += sign

    def _undo(self, version: int) -> list[Event]:
        if not self.rules.undo:
            raise IllegalMove("undo_not_allowed", "This game has no undo.")
        if not self.trail and self.moves and self.conditions.scouting == "blocked":
            raise IllegalMove("undo_not_allowed", "In this game a move that showed a card cannot be undone.")
        if not self.trail:
            raise IllegalMove("nothing_to_undo", "There is no move to undo.")
        if self.undos_left == 0:
            raise IllegalMove("no_undos_left", "This game has no undos left.")
        points = self._move_score()
        back = trail.pop(self.trail, self.layout, self.rules, self.wanted)
        self.scouted += self.undo_scouts
        self.trail, self.layout, self.status = back.trail, back.layout, "playing"
        self._count(back.source, back.cards[0], back.to, -1)
        self.recycle_cost -= back.recycle_cost
        self.undos += 1
        event = sight.undone(self.rules, back.source, back.cards, back.to, back.revealed, version)
        if self.rules.scoring != "none":
            event["points"] = self._move_score() - points
        return [event]

    def _finish(self, version: int) -> list[Event]:
        if not self.can_finish:
            raise IllegalMove("cannot_finish", "The rest of this game does not play itself yet.")
        return self._play_out(version)

    def _finish_meets_conditions(self) -> bool:
        """Of a finish that would play every card: whether it is also sure to reach the goal within the limit."""
        if self.goal.type == "score":
            to_come = (52 - self.cards_played) * scoring.move_points(self.rules, WASTE, FOUNDATION)
            if self._move_score() + to_come < self.goal.points:
                return False
        moves_left = self.moves_left
        if moves_left is None or moves_left >= finish.most_steps(self.layout, self.wanted):
            return True

        def wins_with(talon: bytes) -> bool:
            trial = self.copy()
            trial.layout = self.layout._replace(talon=talon)
            trial._play_out(self.version)
            was_reshuffled = self.rules.reshuffle and trial.layout.pass_number > self.layout.pass_number
            return trial.status == "won" and not was_reshuffled

        return finish.for_every_order(self.layout, self.rules, wins_with)

    def _play_out(self, version: int) -> list[Event]:
        events = []
        while not self.end_reason:
            step = finish.next_step(self.layout, self.wanted)
            if step.type == "move":
                events += self._move(step, version)
            else:
                events += self._draw(version) if step.type == "draw" else self._recycle(version)
            if self.conditions != PLAIN:
                events += self._enforce_conditions(version)
        return events

    def _end(self, reason: EndReason, version: int) -> Event:
        self.status = "won" if reason in ("complete", "goal_reached") else "lost"
        self.end_reason = reason
        self.trail = b""
        return {"type": "ended", "version": version, "status": self.status, "end_reason": reason}

    def _move_score(self) -> int:
        return self.score() or 0

    def _tally(self) -> scoring.ScoreTally:
        turned_up, recycles = 21 - sum(self.layout.down), self.layout.pass_number - 1
        return scoring.ScoreTally(
            self.cards_played, turned_up, self.from_waste, self.taken_back, recycles, self.recycle_cost
        )
