"""Look ahead, best line first, as far as the next card that comes to light. A judge rates each position on the way."""

from typing import Any, NamedTuple

import numpy as np

from .. import cardsets as sets
from ..compiled import bit_count, copy_element, entry, inner
from . import ledger
from .aims import WINS, Aim
from .board import BOARD, UNLIMITED, Array, Board
from .chance import NAMES_SIZE, mixed, see_fresh
from .features import MOST_ROWS, NOTES
from .judge import Table
from .memory import new_memory, verdict_on
from .moves import MAX_MOVES, TAKE_BACK, base_of, card_of, kind_of, list_moves, safe_tableau_move

NODE = np.dtype(
    [("parent", "i8"), ("points", "i8"), ("toll", "f8"), ("worth", "f8"), ("chance", "f8"), ("to_go", "f8")]
)
_VISIT = np.dtype([("key", "i8"), ("gain", "f8")])
_MOST_NODES = 1 << 13
# A line that the budget cut short is worth less than the judge thinks, or it would have led somewhere.
_UNFINISHED = 0.95
_MOST_SHARE = 1 - 1e-9  # A chance of 1 means that the game is won.


class Tree(NamedTuple):
    """All the memory that a search uses. It starts from `boards[0]`."""

    boards: Array
    nodes: Array
    queue: Array  # a heap of worths, each with a node's number in its low bits
    visits: Array
    searches: Array  # a count, so that what earlier searches visited need not be wiped
    size: Array  # how many nodes the last search made
    moves: Array
    memory: Array
    rows: Array
    notes: Array
    dice: Array
    names: Array


def new_tree() -> Tree:
    return Tree(
        np.zeros(_MOST_NODES, BOARD),
        np.zeros(_MOST_NODES, NODE),
        np.zeros(_MOST_NODES, np.int64),
        np.zeros(_MOST_NODES, _VISIT),
        np.zeros(1, np.int64),
        np.zeros(1, np.int64),
        np.zeros(MAX_MOVES, np.int64),
        new_memory(),
        np.zeros(MOST_ROWS, np.uint16),
        np.zeros(1, NOTES),
        np.zeros(1, np.int64),
        np.zeros(NAMES_SIZE, np.uint8),
    )


@inner
def _push(queue: Array, size: int, item: int) -> None:
    while size and queue[(size - 1) >> 1] < item:
        queue[size] = queue[(size - 1) >> 1]
        size = (size - 1) >> 1
    queue[size] = item


@inner
def _drop_first(queue: Array, size: int) -> None:
    """`size` is the size afterwards."""
    item, place = queue[size], 0
    while 2 * place + 1 < size:
        child = 2 * place + 1
        child += child + 1 < size and queue[child + 1] > queue[child]
        if queue[child] <= item:
            break
        queue[place] = queue[child]
        place = child
    queue[place] = item


@inner
def _is_news(board: Board, gain: float, visits: Array, search: int) -> bool:
    """Whether this search has not been here, or only at a higher cost."""
    in_step = board.recycles == UNLIMITED and not board.thrifty and board.turned % board.draw == 0
    key = mixed(mixed(1, board.up if in_step else board.up | (board.turned << 52)), board.home | (board.recycles << 52))
    key = mixed(key, board.covers | board.footers | board.fresh)
    if not board.partial_runs:
        key = mixed(key, board.tops)
    visit = visits[key & (len(visits) - 1)]
    if visit.key == key + search and visit.gain >= gain - 1e-9:
        return False
    visit.key, visit.gain = key + search, gain
    return True


@entry
def options(board: Board, moves: Array) -> int:
    """Write the moves and return their number. Of two twins, a card goes on the one that will be wanted later."""
    count = list_moves(board, True, moves)
    for index in range(count if board.partial_runs else 0):
        base = base_of(moves[index])
        if base < 52 and (board.tops >> (base ^ 1)) & 1:
            waits = bit_count(sets.and_lower(1 << base) & ~board.home)
            if bit_count(sets.and_lower(1 << (base ^ 1)) & ~board.home) > waits:
                moves[index] ^= 1 << 6
    return count


@inner
def _is_idle(board: Board, move: int) -> bool:
    """Whether the move takes back a card that nothing is waiting for."""
    if kind_of(move) != TAKE_BACK:
        return False
    waiting = board.covers | board.footers | (board.stock & ~board.unseen) | sets.foundation_tops(board.home)
    # A card also waits for a place if it lies on one that could go home.
    waiting |= sets.children(sets.wanted(board.home) & board.up & ~board.tops)
    # The card may come back only so that one beneath it can follow. A twin on top is as good a place already.
    places = sets.and_lower(1 << card_of(move)) & ~sets.safe(board.home) & ~sets.twins(board.tops)
    return not sets.children(places) & waiting


@entry
def _rate(board: Board, node: Any, aim: Aim, table: Table, memory: Array, rows: Array, notes: Array) -> bool:
    """Set a node's worth, its chance and its actions to go, and return whether its line ends here."""
    short = ledger.shortfall(board, aim)
    to_go, stake = ledger.actions_to_go(board, short), ledger.at_stake(board, aim, short)
    ends = True
    if ledger.is_won(board, aim, short):
        node.chance = 1.0
        if aim.score_goal:
            # Points past the goal count for nothing, or hints would waste some in order to overshoot it by more.
            to_go, stake = 0.0, 3 * aim.prize + aim.point * board.points_needed
    elif board.moves_left == 0 or not short:
        node.chance = 0.0
    else:
        verdict = verdict_on(board, aim.output, table, memory, rows, notes)
        if aim.output == WINS and aim.goal_count == 52:
            to_go = max(to_go + verdict.extra_actions, short)
        node.chance = min(verdict.share, _MOST_SHARE) * ledger.within_limit(board, to_go)
        ends = board.fresh != 0
    node.to_go = to_go
    toll = ledger.hurry(node.chance) * (node.toll + aim.action * to_go)
    node.worth = ledger.banked(aim, short, node.points) + node.chance * stake - toll
    return ends


@inner
def _play(board: Board, node: Any, move: int, aim: Aim, dice: Array) -> None:
    """Make a move, if one is given, and then the safe moves that follow."""
    while True:
        if move:
            points, toll = ledger.advance(board, move, aim, dice)
            node.points += points
            node.toll += toll
        if board.fresh or not aim.safe_first or board.moves_left == 0 or ledger.overran(board):
            return
        if ledger.is_won(board, aim, ledger.shortfall(board, aim)):
            return
        move = safe_tableau_move(board)
        if not move:
            return


@entry
def search(aim: Aim, table: Table, budget: int, doubt: float, tree: Tree) -> tuple[float, int, bool]:
    """Return the best line's worth, its last node, and whether it gives up there.

    The search ends after about `budget` nodes, or once every open line is rated `doubt` below the best finished one.
    """
    boards, nodes, queue, moves = tree.boards, tree.nodes, tree.queue, tree.moves
    tree.searches[0] += 1
    tree.dice[0], tree.size[0] = 0, 1
    root = nodes[0]
    root.parent, root.points, root.toll = -1, 0, 0.0
    _play(boards[0], root, 0, aim, tree.dice)
    if _rate(boards[0], root, aim, table, tree.memory, tree.rows, tree.notes):
        return root.worth, 0, root.chance == 0
    _is_news(boards[0], aim.point * root.points - root.toll, tree.visits, tree.searches[0])

    best, best_node, gives_up = -np.inf, 0, True
    queue[0], waiting, count = 0, 1, 1
    while waiting:
        number = queue[0] & (_MOST_NODES - 1)
        board, node = boards[number], nodes[number]
        stopping = ledger.worth_of_stopping(board, aim, node.points, node.toll)
        if node.worth + doubt * (0.02 + node.chance * (1 - node.chance)) < best:
            break
        if count >= min(budget, _MOST_NODES - MAX_MOVES):
            unfinished = stopping + (_UNFINISHED if board.unseen else 0.999) * (node.worth - stopping)
            return (unfinished, number, False) if unfinished > best else (best, best_node, gives_up)
        waiting -= 1
        _drop_first(queue, waiting)
        if stopping > best:
            best, best_node, gives_up = stopping, number, True

        for index in range(options(board, moves)):
            if _is_idle(board, moves[index]):
                continue
            after, child = boards[count], nodes[count]
            copy_element(board, after)
            child.parent, child.points, child.toll = number, node.points, node.toll
            _play(after, child, moves[index], aim, tree.dice)
            gain = aim.point * child.points - child.toll
            if ledger.overran(after) or not _is_news(after, gain, tree.visits, tree.searches[0]):
                continue
            if not _rate(after, child, aim, table, tree.memory, tree.rows, tree.notes):
                _push(queue, waiting, int(child.worth * (1 << 40)) * _MOST_NODES + count)
                waiting += 1
            elif child.worth > best:
                best, best_node, gives_up = child.worth, count, child.chance == 0
            count += 1
        tree.size[0] = count
    return best, best_node, gives_up


@entry
def play_on(aim: Aim, table: Table, budget: int, doubt: float, sights: int, fade: float, tree: Tree) -> float:
    """Play `tree.boards[0]` until cards have come to light `sights` times, and return what it turned out to be worth.

    Later sights are more a matter of luck. So each one's change in worth counts `fade` times as much as the last one's.
    """
    board = tree.boards[0]
    total = foreseen = earned = toll = 0.0
    weight = 1.0
    for sight in range(sights):
        see_fresh(board)
        # Many guesses share their first sight, so a wide search there costs little.
        worth, last, gives_up = search(aim, table, budget, doubt / 4 if sight else doubt, tree)
        node = tree.nodes[last]
        worth += earned - ledger.hurry(0.0 if gives_up else node.chance) * toll
        total += weight * (worth - foreseen)
        foreseen, weight = worth, weight * fade
        earned += aim.point * node.points
        toll += node.toll
        copy_element(tree.boards[last], board)
        if gives_up or ledger.is_won(board, aim, ledger.shortfall(board, aim)):
            break
    return total
