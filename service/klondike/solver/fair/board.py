"""A position in the form that compiled code plays on."""

from typing import Any, TypeAlias

import numpy as np

from ..cardsets import FROM_ENGINE
from .aims import is_thrifty, points_needed
from .seen import UNSEEN, Seen

FLOOR = 63  # what the bottom card of a pile lies on
UNLIMITED = -1
SHUFFLED = 1 << 52  # in `fresh`: the stock has a new order

# There are no piles: each tableau card names the card beneath it, so a run of any length moves in one step.
BOARD = np.dtype(
    [
        ("up", "i8"),  # face up in the tableau
        ("tops", "i8"),  # with nothing on them
        ("covers", "i8"),  # face up, on a face-down card
        ("footers", "i8"),  # face up, on the floor, and no king: moving one makes a space
        ("home", "i8"),  # on the foundations
        ("stock", "i8"),  # in the stock or the waste
        ("unseen", "i8"),  # these lie where a guess has put them
        ("fresh", "i8"),  # unseen, but brought to light by the last move
        ("under", "u1", 52),
        ("depth", "u1", 52),  # how many face-down cards lie under a card that has never moved
        ("talon", "u1", 24),
        ("moves_left", "i2"),
        ("points_needed", "i2"),  # for a goal of Windows points
        ("talon_size", "i1"),
        ("turned", "i1"),
        ("recycles", "i1"),
        ("spaces", "i1"),
        ("face_down", "i1"),
        ("draw", "i1"),
        ("partial_runs", "?"),
        ("take_back", "?"),
        ("reshuffle", "?"),
        ("blind_draw", "?"),
        ("thoughtful", "?"),
        ("thrifty", "?"),  # a trip round the stock costs points or moves that matter
    ],
    align=True,
)
Board: TypeAlias = Any  # one record of that type
Array: TypeAlias = np.ndarray[Any, Any]

_RENUMBERED = FROM_ENGINE.ljust(256, bytes([UNSEEN]))


def unpack(packed: bytes) -> Array:
    """An array of one board, free to change."""
    return np.frombuffer(bytearray(packed), BOARD)


def pack(seen: Seen, hidden: bytes | None = None) -> bytes:
    """The board, with the unseen cards laid in their places in the order of `hidden`, or else sorted."""
    rules = seen.rules
    home = {FROM_ENGINE[card] for next_card in seen.wanted for card in range(next_card & 3, next_card, 4)}
    rows = [row.translate(_RENUMBERED) for row in (*seen.piles, seen.talon)]
    unseen = sorted(set(range(52)).difference(home, *rows))
    spare = iter(unseen if hidden is None else hidden.translate(_RENUMBERED))
    *piles, talon = [[next(spare) if card == UNSEEN else card for card in row] for row in rows]

    under, depth = [FLOOR] * 52, [0] * 52
    up, covers, footers = [], [], []
    for pile, down in zip(piles, seen.down, strict=True):
        for place in range(1, len(pile)):
            under[pile[place]] = pile[place - 1]
            depth[pile[place]] = place if place <= down else 0
        up += pile[down:]
        if down:
            covers.append(pile[down])
        elif pile and pile[0] < 48:
            footers.append(pile[0])
    tops = [pile[-1] for pile in piles if pile]

    fields = (
        *[sum([1 << card for card in cards]) for cards in (up, tops, covers, footers, home, talon, unseen)],
        0,
        under,
        depth,
        talon + [0] * (24 - len(talon)),
        UNLIMITED if seen.moves_left is None else seen.moves_left,
        points_needed(seen),
        len(talon),
        seen.turned,
        UNLIMITED if seen.recycles is None else seen.recycles,
        piles.count([]),
        sum(seen.down),
        rules.draw,
        rules.partial_runs,
        rules.take_back,
        rules.reshuffle,
        rules.blind_draw,
        rules.thoughtful,
        is_thrifty(seen),
    )
    return np.array([fields], BOARD).tobytes()
