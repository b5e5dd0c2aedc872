"""Fair hints: from a game to one of its legal actions."""

from typing import NamedTuple

from klondike.engine import Action, Game
from klondike.engine.actions import DRAW, FOUNDATION, RECYCLE, WASTE
from klondike.engine.cards import Card

from ..cardsets import TO_ENGINE
from .board import FLOOR, pack
from .decision import decide
from .moves import HOME, LOOK, STOCK, TAKE_BACK, parts
from .purposes import purpose_of
from .reasons import Reason, reason_for_move
from .seen import Seen, what_is_seen


class Hint(NamedTuple):
    action: Action
    reason: Reason


def fair_hint(game: Game) -> Action | None:
    """A legal move, draw or recycle, chosen from what the player has seen; None when nothing helps."""
    hint = explained_hint(game)
    return hint.action if hint else None


def explained_hint(game: Game) -> Hint | None:
    """The fair hint, and why it is given."""
    return _hint(what_is_seen(game)) if game.status == "playing" else None


def _hint(seen: Seen) -> Hint | None:
    move = decide(pack(seen), purpose_of(seen), seen.score)
    if not move:
        return None
    action = _first_action(seen, move)
    if action.type == "move":
        return Hint(action, reason_for_move(seen, action))
    return Hint(action, "sees_stock" if parts(move)[2] == LOOK else "reaches_card")


def _first_action(seen: Seen, move: int) -> Action:
    number, base, kind, place = parts(move)
    if kind == LOOK or (kind == STOCK and place != seen.turned - 1):
        return DRAW if seen.turned < len(seen.talon) else RECYCLE
    card = TO_ENGINE[number]
    source = WASTE if kind == STOCK else FOUNDATION if kind == TAKE_BACK else _pile_of(seen, card)
    if base == HOME:
        if source == WASTE or seen.piles[source][-1] == card:
            return Action("move", card, FOUNDATION, source)
        # The card's load must first slide onto its twin.
        card, base = seen.piles[source][seen.piles[source].index(card) + 1], number ^ 1
    return Action("move", card, seen.piles.index(b"") if base == FLOOR else _pile_of(seen, TO_ENGINE[base]), source)


def _pile_of(seen: Seen, card: Card) -> int:
    return next(index for index, pile in enumerate(seen.piles) if card in pile)
