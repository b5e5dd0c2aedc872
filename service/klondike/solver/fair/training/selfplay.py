"""Playing a game by the look-ahead alone, and noting what each position led to. The method is TD(λ)."""

from klondike.engine import Deal, Game, Rules

from ...cardsets import ALL
from ...compiled import copy_element, entry, inner
from .. import ledger
from ..aims import WINS, Aim, unpack_aim
from ..board import Array, Board, pack, unpack
from ..chance import guess_unseen, roll, see_fresh, shuffle_unseen
from ..judge import Table
from ..lookahead import Tree, options, search
from ..purposes import purpose_of
from ..seen import what_is_seen
from .asides import note_aside
from .lessons import NODES, Method
from .luck import luck_of
from .rivals import compare_rivals

_WHIMS = 1  # in 100 searches: a move made at random shows the judge positions that it would have avoided


def unseen_start(rules: Rules) -> tuple[Board, Aim]:
    """A new game in which no card has been seen, and what it is played for."""
    seen = what_is_seen(Game.start(Deal.from_seed("training"), rules))
    board = unpack(pack(seen))[0]
    board["fresh"], board["unseen"] = board["up"], ALL
    return board, unpack_aim(purpose_of(seen).aim)


@inner
def _note_line(tree: Tree, last: int, points: int, aim: Aim, lessons: Array, count: int) -> int:
    end = tree.nodes[last]
    while last >= 0 and count < len(lessons):
        board, node, lesson = tree.boards[last], tree.nodes[last], lessons[count]
        short = ledger.shortfall(board, aim)
        copy_element(board, lesson.board)
        lesson.output, lesson.stake = aim.output, ledger.at_stake(board, aim, short)
        lesson.banked = ledger.banked(aim, short, points + node.points)
        lesson.actions = (end.toll - node.toll) / aim.action + end.to_go - ledger.actions_to_go(board, short)
        count += not ledger.is_won(board, aim, short)
        last = node.parent
    return count


@inner
def _pass_back(lessons: Array, surprise: float) -> None:
    """Each target moves by a share of the surprise, which fades with distance."""
    share, index = 1.0, len(lessons) - 1
    while index >= 0 and share >= 0.01:
        lessons[index].target += share * surprise
        share *= lessons[index].fade
        index -= 1


@entry
def play_game(
    start: Board,
    aim: Aim,
    table: Table,
    method: Method,
    tree: Tree,
    spare: Tree,
    dice: Array,
    lessons: Array,
    groups: Array,
) -> tuple[int, int, float]:
    """Play a new deal from `start`, where no card has been seen.

    Return how many lessons and how many groups of rivals it wrote, and its result.
    """
    board = tree.boards[0]
    copy_element(start, board)
    shuffle_unseen(start, tree.names, dice)
    guess_unseen(start, board, tree.names, 0)
    see_fresh(board)
    count = compared = points = first = 0
    result = to_go = luck = 0.0
    while count < len(lessons) - 1:
        whim = count > 0 and roll(dice, 100) < _WHIMS and options(board, tree.moves) > 1
        if whim:
            move = tree.moves[roll(dice, options(board, tree.moves))]
            points += ledger.advance(board, move, aim, dice)[0]
        _, last, gives_up = search(aim, table, NODES, method.doubt, tree)
        before, first = first, count
        count = _note_line(tree, last, points, aim, lessons, count)
        for _ in range(method.asides):
            compared += compared < len(groups) and note_aside(tree, spare, aim, table, dice, groups[compared])
        has_rivals = compared < len(groups) and compare_rivals(tree, spare, aim, table, method, dice, groups[compared])
        compared += has_rivals

        end = tree.nodes[last]
        points += end.points
        copy_element(tree.boards[last], board)
        short = ledger.shortfall(board, aim)
        chance = 0.0 if gives_up else end.chance
        foreseen = ledger.banked(aim, short, points) + chance * ledger.at_stake(board, aim, short)
        wins = chance if aim.output == WINS else 0.0
        if not whim:  # A whim's surprise says nothing of what came before it.
            _pass_back(lessons[:first], foreseen - result - luck)
            for lesson in lessons[before:first]:
                lesson.actions += end.toll / aim.action + end.to_go - to_go
                lesson.wins = wins
        for lesson in lessons[first:count]:
            lesson.target, lesson.fade, lesson.wins = foreseen, 1.0, wins
        lessons[first].fade = 0.0 if whim else method.fade
        result, to_go = foreseen, end.to_go
        if gives_up or ledger.is_won(board, aim, short):
            break
        luck = luck_of(board, aim, table, spare, dice)
        if has_rivals:
            for lesson in groups[compared - 1]:
                lesson.target -= luck
        see_fresh(board)
    return count, compared, result
