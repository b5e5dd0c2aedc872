"""The scoring systems. Each is a function of a tally and the clock, so any play can be scored under all."""

from typing import Any, NamedTuple

from .actions import FOUNDATION, WASTE, Pile
from .rules import Rules, Scoring

VEGAS_STAKE, VEGAS_CARD = -52, 5
_FROM_WASTE, _TO_FOUNDATION, _TURNED_UP, _TAKEN_BACK, _RECYCLE = 5, 10, 5, -15, 100
# For each system that ignores the clock: the score at the deal, and one that no game can pass.
SCORE_RANGES: dict[Scoring, tuple[int, int]] = {
    "vegas": (VEGAS_STAKE, VEGAS_STAKE + 52 * VEGAS_CARD),
    "windows": (0, 52 * _TO_FOUNDATION + 24 * _FROM_WASTE + 21 * _TURNED_UP),
}


class ScoreTally(NamedTuple):
    cards: int  # on the foundations now
    turned_up: int
    from_waste: int  # to the tableau
    taken_back: int
    recycles: int
    recycle_cost: int


class ScoreItem(NamedTuple):
    name: str
    times: int
    points: int


def is_windows(rules: Rules) -> bool:
    return rules.scoring in ("windows", "windows-timed")


def charges_for_recycles(rules: Rules) -> bool:
    return rules.draw == 1 and is_windows(rules)


def move_points(rules: Rules, source: Pile, to: Pile) -> int:
    """What carrying a card earns under the game's own system."""
    if rules.scoring == "vegas":
        return VEGAS_CARD * ((to == FOUNDATION) - (source == FOUNDATION))
    if to == FOUNDATION:
        return _TO_FOUNDATION
    return _FROM_WASTE if source == WASTE else _TAKEN_BACK if source == FOUNDATION else 0


def flip_points(rules: Rules) -> int:
    return _TURNED_UP if is_windows(rules) else 0


def recycle_cost(rules: Rules, tally: ScoreTally) -> int:
    """What a recycle takes from the Windows score now."""
    return recycle_charge(total(_windows(tally))) if rules.draw == 1 else 0


def recycle_charge(score: int) -> int:
    """What a recycle at draw 1 takes from that Windows score."""
    return max(0, min(_RECYCLE, score))


def itemise(system: Scoring, tally: ScoreTally, elapsed_ms: int) -> list[ScoreItem]:
    if system == "vegas":
        return [
            ScoreItem("stake", 1, VEGAS_STAKE),
            ScoreItem("foundation_cards", tally.cards, VEGAS_CARD * tally.cards),
        ]
    items = _windows(tally)
    if system == "windows-timed":
        seconds = elapsed_ms // 1000
        items.append(ScoreItem("time_penalty", seconds // 10, -max(0, min(2 * (seconds // 10), total(items)))))
        earned = tally.cards == 52 and seconds >= 30
        items.append(ScoreItem("time_bonus", int(earned), 700_000 // seconds if earned else 0))
    return items


def total(items: list[ScoreItem]) -> int:
    return sum([item.points for item in items])


def all_scores(tally: ScoreTally, elapsed_ms: int) -> dict[str, Any]:
    systems: tuple[Scoring, ...] = ("vegas", "windows", "windows-timed")
    itemised = {system: itemise(system, tally, elapsed_ms) for system in systems}
    return {
        system: {
            "points": total(items),
            "items": [{"name": name, "count": times, "points": points} for name, times, points in items],
        }
        for system, items in itemised.items()
    }


def _windows(tally: ScoreTally) -> list[ScoreItem]:
    played_up = tally.cards + tally.taken_back
    return [
        ScoreItem("waste_to_tableau", tally.from_waste, _FROM_WASTE * tally.from_waste),
        ScoreItem("to_foundation", played_up, _TO_FOUNDATION * played_up),
        ScoreItem("turned_up", tally.turned_up, _TURNED_UP * tally.turned_up),
        ScoreItem("foundation_to_tableau", tally.taken_back, _TAKEN_BACK * tally.taken_back),
        ScoreItem("recycles", tally.recycles, -tally.recycle_cost),
    ]
