"""Why a hint is given, as a short code that a front end puts in words."""

from typing import Literal, TypeAlias, get_args

from klondike.engine import Action
from klondike.engine.actions import FOUNDATION, WASTE
from klondike.engine.cards import BUILDS_ON, KINGS, Card, is_red
from klondike.engine.scoring import flip_points, move_points

from .seen import UNSEEN, Seen

Reason: TypeAlias = Literal[
    "reaches_goal",
    "turns_card_up",
    "safe_to_foundation",
    "frees_pile",
    "to_foundation",
    "frees_card",
    "fills_pile",
    "makes_place",
    "plays_waste",
    "sees_stock",
    "reaches_card",
]
REASONS: tuple[Reason, ...] = get_args(Reason)


def reason_for_move(seen: Seen, action: Action) -> Reason:
    """The first of the reasons for moving a card that is true of this move."""
    card, to, source = action.card, action.to, action.source
    assert source is not None
    place = seen.piles[source].index(card) if source < FOUNDATION else None
    turns_card_up = bool(place) and place == seen.down[source]
    if _reaches_goal(seen, card, source, to, turns_card_up):
        return "reaches_goal"
    if turns_card_up:
        return "turns_card_up"
    if to == FOUNDATION and _is_safe(seen, card):
        return "safe_to_foundation"
    if place == 0:
        return "frees_pile"
    if to == FOUNDATION:
        return "to_foundation"
    if place:
        return "frees_card"
    if card in KINGS:
        return "fills_pile"
    return "plays_waste" if source == WASTE and not _is_awaited(seen, card) else "makes_place"


def _reaches_goal(seen: Seen, card: Card, source: int, to: int, turns_card_up: bool) -> bool:
    wanted = tuple([needed + 4 * (to == FOUNDATION and needed == card) for needed in seen.wanted])
    points = move_points(seen.rules, source, to) + turns_card_up * flip_points(seen.rules)
    return seen.conditions.goal.is_met(wanted, seen.score + points)


def _is_safe(seen: Seen, card: Card) -> bool:
    """Whether the other colour's foundations are within two ranks of the card, and its own colour's within three."""
    return all((card >> 2) - (needed >> 2) <= 1 + (is_red(needed) == is_red(card)) for needed in seen.wanted)


def _is_awaited(seen: Seen, card: Card) -> bool:
    """Whether a card that the player knows of, and that has yet to move, builds on this one."""
    heads = [pile[down] for pile, down in zip(seen.piles, seen.down, strict=True) if pile]
    return any(other != UNSEEN and other in BUILDS_ON[card] for other in (*heads, *seen.talon))
