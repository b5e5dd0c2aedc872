"""Which move to make on a board. docs/hints.md gives the argument that these choices never go round in a circle."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from .aims import WINS, unpack_aim
from .ledger import LEAST_HURRY
from .purposes import NEVER, Purpose
from .steps import Step, safe_move, steps_from
from .worth import Look, correction, first_look, worth_of_stopping

# A limit on depth and not on effort: a route once found is found again from each position along it.
_LONGEST_DETOUR = 6


class _Route(NamedTuple):
    first: int  # the move that it begins with, or 0 if it is empty
    end: bytes
    points: int
    toll: float

    def then(self, step: Step, score: int) -> "_Route":
        # A recycle cannot take a Windows score below zero.
        waived = max(0, step.charge - max(0, score + self.points))
        return _Route(self.first or step.move, step.after, self.points + step.points + waived, self.toll + step.toll)


class _Candidate(NamedTuple):
    rating: float
    move: int
    look: Look


@lru_cache(maxsize=256)
def decide(packed: bytes, purpose: Purpose, score: int) -> int:
    """The move to make, or 0 if none helps."""
    aim = unpack_aim(purpose.aim)
    if aim["safe_first"] and (move := safe_move(packed)):
        return move
    onward, detours = _routes(packed, purpose, score)
    point, stopping = float(aim["point"]), float(aim["stopping"])

    def value(route: _Route, worth: float, chance: float) -> float:
        return worth + point * route.points - (LEAST_HURRY + chance) * route.toll

    candidates = []
    if stopping > NEVER or not onward:
        for route in detours:
            worth = worth_of_stopping(route.end, purpose) + stopping
            candidates.append(_Candidate(value(route, worth, 0), route.first, Look(worth, 0, 0, b"")))
    elif len(onward) == 1:
        return onward[0].first
    for route in onward:
        look = first_look(route.end, purpose)
        candidates.append(_Candidate(value(route, look.worth, look.chance), route.first, look))
    return _best(sorted(candidates, reverse=True), purpose)


def _best(candidates: list[_Candidate], purpose: Purpose) -> int:
    """The move with the best corrected rating. A closer look is dear, and is skipped where it cannot change that."""
    leader = candidates[0]
    at_worst = leader.rating - 2 * leader.look.reach
    if all(rating + look.reach < at_worst for rating, move, look in candidates if move != leader.move):
        return leader.move
    most, best = -inf, 0
    for rating, move, look in candidates:
        if rating + look.reach > most and (corrected := rating + correction(look, purpose)) > most:
            most, best = corrected, move
    return best


def _routes(start: bytes, purpose: Purpose, score: int) -> tuple[list[_Route], list[_Route]]:
    """The routes that end in a lasting gain, and those made only of reversible moves, the empty one included."""
    aim = unpack_aim(purpose.aim)
    point = float(aim["point"])
    # Where only a win counts, a reversible move can wait until a lasting one needs it.
    waits = aim["output"] == WINS

    def cost(route: _Route) -> float:
        return route.toll * LEAST_HURRY - point * route.points

    frontier = [_Route(0, start, 0, 0.0)]
    detours = {start: frontier[0]}
    onward = [frontier[0].then(step, score) for step in steps_from(start, purpose.aim) if step.lasting]
    for _ in range(_LONGEST_DETOUR):
        reached = []
        for route in frontier:
            steps = steps_from(route.end, purpose.aim)
            at_hand = {step.gist for step in steps if waits}
            for detour in [route.then(step, score) for step in steps if not step.lasting]:
                following = steps_from(detour.end, purpose.aim)
                onward += [detour.then(step, score) for step in following if step.lasting and step.gist not in at_hand]
                if detour.end not in detours or cost(detour) < cost(detours[detour.end]):
                    detours[detour.end] = detour
                    reached.append(detour)
        frontier = reached
    return onward, list(detours.values())
