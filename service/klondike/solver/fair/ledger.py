"""What moves cost and earn, and what a position is worth, for a given aim."""

from math import sqrt

from .. import cardsets as sets
from ..compiled import bit_count, entry, inner, lowest
from .aims import Aim
from .board import SHUFFLED, UNLIMITED, Array, Board
from .judge import squashed
from .moves import HOME, LOOK, RECYCLES, STOCK, TABLEAU, TAKE_BACK, base_of, card_of, kind_of, make_move, place_of

OVERRUN = -2  # in `moves_left`
_FROM_WASTE, _TO_FOUNDATION, _TURNED_UP, _TAKEN_BACK = 5, 10, 5, -15
# Actions matter in a win, but even a hopeless game should not dawdle.
LEAST_HURRY = 0.05


@inner
def _actions(board: Board, move: int) -> int:
    kind = kind_of(move)
    if kind in (TABLEAU, TAKE_BACK):
        slides_first = kind == TABLEAU and base_of(move) == HOME and not (board.tops >> card_of(move)) & 1
        return 1 + slides_first
    step, turned, count = board.draw, board.turned, int(kind == STOCK)
    if move & RECYCLES:
        count += (board.talon_size - turned + step - 1) // step + 1
        turned = 0
    return int(count + (place_of(move) - turned + step) // step)


@entry
def advance(board: Board, move: int, aim: Aim, dice: Array) -> tuple[int, float]:
    """Make a move without looking at the cards that it brings to light, which stay unseen and become `fresh`.

    Returns its Windows points and its toll: what it takes from the worth of a win.
    """
    kind, homeward, actions = kind_of(move), base_of(move) == HOME, _actions(board, move)
    unseen, face_down = board.unseen, board.face_down
    make_move(board, move, dice)
    board.fresh = SHUFFLED if kind == LOOK and move & RECYCLES and board.reshuffle else unseen & ~board.unseen
    board.unseen |= unseen

    points = _TURNED_UP * (face_down - board.face_down) + _TO_FOUNDATION * homeward
    forgone = 0
    if kind == STOCK:
        points += _FROM_WASTE * (not homeward)
        forgone = _FROM_WASTE * homeward
    elif kind == TAKE_BACK:
        points += _TAKEN_BACK
        forgone = -_TAKEN_BACK - _TO_FOUNDATION
    if move & RECYCLES:
        points -= aim.recycle_points
        forgone += aim.recycle_points
    if aim.score_goal:
        board.points_needed -= points
    if board.moves_left != UNLIMITED:
        board.moves_left = board.moves_left - actions if actions <= board.moves_left else OVERRUN
    return points, aim.action * actions + aim.forgone_point * forgone


@inner
def overran(board: Board) -> bool:
    """Whether the last move took more actions than were left."""
    return bool(board.moves_left == OVERRUN)


@inner
def shortfall(board: Board, aim: Aim) -> int:
    """The fewest cards that must still go home."""
    missing: int = aim.goal_count - bit_count(board.home & aim.goal_cards)
    if aim.goal_cards == sets.ALL:
        return missing
    cards, needed = aim.goal_cards & ~board.home, 0
    for _ in range(missing):
        nearest, distance, others = 0, 14, cards
        while others:
            bit = 1 << lowest(others)
            others ^= bit
            if bit_count(sets.and_lower(bit) & ~board.home) < distance:
                nearest, distance = bit, bit_count(sets.and_lower(bit) & ~board.home)
        cards ^= nearest
        needed += distance
    return needed


@inner
def is_won(board: Board, aim: Aim, short: int) -> bool:
    """Whether the goal is reached, or needs no more than sending cards home."""
    if aim.score_goal:
        return bool(board.points_needed <= 0)
    laid_out = not board.face_down and not board.talon_size and aim.safe_first
    return bool(not short or (laid_out and (board.moves_left == UNLIMITED or board.moves_left >= short)))


@inner
def at_stake(board: Board, aim: Aim, short: int) -> float:
    """All that is left to gain."""
    points = _TO_FOUNDATION * short + _TURNED_UP * board.face_down + _FROM_WASTE * board.talon_size
    return float(aim.prize + aim.card * short + aim.point * points)


@inner
def banked(aim: Aim, short: int, points: int) -> float:
    return float(aim.card * (aim.goal_count - short) + aim.point * points)


@inner
def actions_to_go(board: Board, short: int) -> float:
    """A rough count of the actions between here and the goal."""
    digging = (3.0 if board.draw > 1 else 4.0) * board.talon_size + 1.5 * board.face_down
    return float(short + digging * sqrt(short / max(1, 52 - bit_count(board.home))))


@inner
def within_limit(board: Board, to_go: float) -> float:
    """The chance that the moves left are enough."""
    if board.moves_left == UNLIMITED:
        return 1.0
    return squashed((board.moves_left - 0.9 * to_go) / (1 + 0.15 * to_go))


@inner
def hurry(chance: float) -> float:
    """How much of a toll counts, in a game with this chance of being won."""
    return LEAST_HURRY + chance


@inner
def worth_of_stopping(board: Board, aim: Aim, points: int, toll: float) -> float:
    short = shortfall(board, aim)
    return banked(aim, short, points) - LEAST_HURRY * float(toll + aim.action * actions_to_go(board, short))
