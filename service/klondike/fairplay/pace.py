"""What the times of an attempt's requests say. A slow link can delay and bunch moves, so each measure allows for it."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import quantiles
from typing import NamedTuple

from ..engine.actions import FOUNDATION
from ..engine.cards import Card
from .sightings import AttemptStep
from .timing import Request


class TimedStep(NamedTuple):
    step: AttemptStep
    request: int  # its request's place among them all
    elapsed_ms: int


def timed(steps: Sequence[AttemptStep], requests: Sequence[Request]) -> list[TimedStep]:
    """Each step with its request. Empty unless every step has one, as in an attempt begun before times were kept."""
    places = [(place, request.elapsed_ms) for place, request in enumerate(requests) for _ in range(request.actions)]
    if len(places) != len(steps):
        return []
    return [TimedStep(step, *place) for step, place in zip(steps, places, strict=True)]


def used_before_shown(steps: Sequence[TimedStep]) -> set[Card]:
    """The cards that a request moved, or built on, though only its own reply could show them."""
    shown_by: dict[Card, int] = {}
    blind: set[Card] = set()
    for step, request, _ in steps:
        blind.update([card for card in step.uses if shown_by.get(card) == request])
        shown_by.update(dict.fromkeys(step.shows, request))
    return blind


def reactions_ms(steps: Sequence[TimedStep]) -> list[int]:
    """The time from showing a card to using it on the tableau, where that was the very next action.

    The reply must reach the player and their move come back, so no link can shorten it.
    """
    return [
        then.elapsed_ms - first.elapsed_ms
        for first, then in pairwise(steps)
        if _is_a_choice(then.step) and then.request > first.request and set(first.step.shows) & set(then.step.uses)
    ]


def pauses_ms(steps: Sequence[TimedStep]) -> list[int]:
    """The pause before each move on the tableau. Empty if moves came in bunches, whose rhythm is the link's."""
    if not steps or steps[-1].request + 1 < 0.95 * len(steps):
        return []
    return [
        then.elapsed_ms - first.elapsed_ms
        for first, then in pairwise(steps)
        if _is_a_choice(then.step) and then.request > first.request
    ]


def middle_half(pauses: Sequence[int]) -> tuple[float, float]:
    low, _, high = quantiles(pauses)
    return low, high


def _is_a_choice(step: AttemptStep) -> bool:
    """An app may send cards to the foundations by itself, and a held key may repeat a draw."""
    return step.action.type == "move" and step.action.to != FOUNDATION
