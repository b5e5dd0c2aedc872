"""The rows that describe the position as a whole, and its rules."""

from ...compiled import bit_count, inner, lowest
from ..board import UNLIMITED, Array, Board
from . import rows as at


@inner
def describe_whole(board: Board, output: int, rows: Array, count: int) -> int:
    passes = 4 if board.recycles == UNLIMITED else min(board.recycles, 3)
    turned_up = board.fresh & board.up
    fresh = 3 + board.depth[lowest(turned_up)] if turned_up else min(bit_count(board.fresh), 2)
    turned = board.turned if passes < 4 or board.thrifty else board.turned % board.draw
    rules = board.partial_runs + 2 * board.take_back + 4 * board.reshuffle + 8 * (board.draw == 2)
    rows[count] = at.FACE_DOWN + board.face_down * 4 + min(board.spaces, 3)
    rows[count + 1] = at.TALON_SIZE + board.talon_size * 4 + min(passes, 3)
    rows[count + 2] = at.TALON_UNSEEN + passes * 25 + bit_count(board.stock & board.unseen)
    rows[count + 3] = at.WASTE_SIZE + passes * 25 + turned
    rows[count + 4] = at.FRESH + fresh * 4 + min(board.spaces, 3)
    rows[count + 5] = at.RULES + (output != 0) * 16 + rules
    return count + 6
