"""What a judge has lately said. Guesses and routes meet the same positions again and again: about every other one."""

from typing import Any

import numpy as np

from ..compiled import bit_count, inner, lowest
from .board import Array, Board
from .chance import mixed
from .features import describe
from .judge import Table, extra_actions, share_from, summed

_VERDICT = np.dtype([("key", "i8"), ("share", "f4"), ("extra_actions", "f4")])
_SIZE = 1 << 15


def new_memory() -> Array:
    return np.zeros(_SIZE, _VERDICT)


@inner
def key_of(board: Board) -> int:
    """A hash of all that `describe` reads. The unseen cards' places are left out, so that guesses share it."""
    seen, turned_up = ~board.unseen, board.fresh & board.up
    rules = board.draw + 4 * board.partial_runs + 8 * board.take_back + 16 * board.reshuffle + 32 * board.thrifty
    counts = ((board.recycles * 32 + board.turned) * 32 + board.face_down) * 8 + board.spaces
    fresh = bit_count(board.fresh) * 8 + (1 + board.depth[lowest(turned_up)] if turned_up else 0)
    key = mixed(mixed(1, (counts * 512 + fresh) * 64 + rules), board.home)
    key = mixed(mixed(mixed(key, board.unseen), board.tops & seen), board.footers & seen)
    # Each term is hashed alone and then added, so that none waits for the last.
    cards = board.up & seen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        lies_on = 64 + board.depth[card] if (board.covers >> card) & 1 else board.under[card]
        key += mixed(mixed(1, card * 128 + lies_on), 0)
    for place in range(board.talon_size):
        card = board.talon[place]
        key += mixed(mixed(1, (64 + place) * 128 + (card if (seen >> card) & 1 else 64)), 0)
    return key


@inner
def verdict_on(board: Board, output: int, table: Table, memory: Array, rows: Array, notes: Array) -> Any:
    """The judge's `share` and `extra_actions`, until the next call."""
    key = mixed(key_of(board), table.serial * 4 + output)
    verdict = memory[key & (len(memory) - 1)]
    if verdict.key != key:
        sums = summed(table, rows, describe(board, output, rows, notes))
        verdict.key, verdict.share = key, share_from(table.outputs, output, sums)
        verdict.extra_actions = extra_actions(table.outputs, sums)
    return verdict
