"""A position as the judges take it, including the moment after a move and before the cards that it shows are seen."""

from typing import NamedTuple

from klondike.engine import Action

from ..fair.aims import is_thrifty
from ..fair.board import pack, unpack
from ..fair.purposes import Purpose, purpose_of
from ..fair.seen import UNSEEN, Seen
from .line import counts_cards


class Prospect(NamedTuple):
    board: bytes
    purpose: Purpose
    kind: str  # names its calibration
    may_see_stock: bool  # it has unseen cards, which a trip round it would show at no cost


def _looks_are_free(seen: Seen) -> bool:
    """Whether going round the stock from here costs nothing, and keeps the same cards within reach."""
    in_step = seen.turned % seen.rules.draw == 0 or seen.turned == len(seen.talon)
    return in_step and seen.recycles is None and seen.moves_left is None and not is_thrifty(seen)


def is_free_look(action: Action, before: Seen) -> bool:
    return action.type in ("draw", "recycle") and _looks_are_free(before)


def prospect_at(seen: Seen) -> Prospect:
    return _prospect(pack(seen._replace(turned=0) if _looks_are_free(seen) else seen), seen)


def prospect_of_move(before: Seen, after: Seen) -> Prospect:
    """Where a move leads, as its player could know before making it."""
    if before.rules.reshuffle and before.recycles != after.recycles:
        return prospect_at(after._replace(talon=bytes([UNSEEN] * len(after.talon))))
    known = set(b"".join((*before.piles, before.talon)))

    def blanked(row: bytes) -> bytes:
        return bytes([card if card in known or card < before.wanted[card & 3] else UNSEEN for card in row])

    blind = after._replace(piles=tuple(map(blanked, after.piles)), talon=blanked(after.talon))
    if blind == after:
        return prospect_at(after)
    boards = unpack(pack(blind))
    # `pack` lays the unseen cards in their places in rising order.
    stand_ins = [card for card in range(52) if (int(boards[0]["unseen"]) >> card) & 1]
    places = zip(b"".join((*blind.piles, blind.talon)), b"".join((*after.piles, after.talon)), strict=True)
    come_to_light = [shown != UNSEEN for card, shown in places if card == UNSEEN]
    boards[0]["fresh"] = sum([1 << card for card, lit in zip(stand_ins, come_to_light, strict=True) if lit])
    return _prospect(boards.tobytes(), blind)


def _prospect(board: bytes, seen: Seen) -> Prospect:
    purpose = purpose_of(seen)
    if counts_cards(seen):
        aim = "cards"
    elif seen.conditions.goal.type != "win":
        aim = "goal"
    else:
        aim = "win" if seen.moves_left is None else "win-in-time"
    passes_to_spare = purpose.judge.startswith("spare") and not seen.rules.blind_draw
    may_see_stock = passes_to_spare and UNSEEN in seen.talon
    return Prospect(board, purpose, f"{aim} {purpose.judge}", may_see_stock)
