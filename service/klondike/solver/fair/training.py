"""Train a judge by self-play: `python -m klondike.solver.fair.training NAME SECONDS` improves judges/NAME.npz.

The method is temporal-difference learning, TD(λ), on the lines that the look-ahead chooses.
"""

from dataclasses import replace
from time import process_time
from typing import Any

import click
import numpy as np

from klondike.engine import Deal, Game, Rules

from ..cardsets import ALL
from ..compiled import copy_element, entry, inner
from . import judge, lanes, ledger
from .aims import Aim, unpack_aim
from .board import BOARD, Array, Board, pack, unpack
from .chance import guess_unseen, roll, see_fresh, shuffle_unseen
from .features import OUTPUTS, TABLE_SIZE, describe
from .lookahead import Tree, new_tree, options, search
from .purposes import purpose_of
from .seen import Seen, what_is_seen

_VEGAS = Rules(draw=1, passes=1, scoring="vegas")
_WINDOWS = Rules(draw=1, scoring="windows")
_WHOLE_RUNS = Rules(partial_runs=False, take_back=False)
# The rules that each judge practises, and how often.
CURRICULUM: dict[str, dict[Rules, int]] = {
    "spare-three": {Rules(): 34, _WHOLE_RUNS: 4, Rules(draw=2): 1, Rules(blind_draw=True): 1},
    "spare-one": {Rules(draw=1): 9, replace(_WHOLE_RUNS, draw=1): 1},
    "limited-three": {
        Rules(passes=3): 6,
        Rules(passes=3, scoring="vegas"): 8,
        Rules(passes=1): 3,
        Rules(passes=5, draw=2): 1,
        Rules(passes=3, reshuffle=True): 1,
        replace(_WHOLE_RUNS, passes=3, scoring="vegas"): 1,
    },
    "limited-one": {
        _VEGAS: 34,
        Rules(draw=1, passes=1): 2,
        Rules(draw=1, passes=3): 2,
        replace(_VEGAS, passes=3): 1,
        replace(_WHOLE_RUNS, draw=1, passes=2, reshuffle=True): 1,
    },
    "charged": {_WINDOWS: 9, replace(_WINDOWS, passes=2): 1},
}

LESSON = np.dtype(
    [
        ("board", BOARD),
        ("output", "i8"),
        ("banked", "f8"),
        ("stake", "f8"),
        ("target", "f8"),  # the game's result, as later play foresaw it
        ("fade", "f8"),  # how much of a later surprise passes on to the lesson before
    ]
)
_LESSONS_A_ROUND = 20_000
_BIASES = 500  # the last rows describe the whole position, and start at random so that the lanes differ
_LONGEST_GAME = 400  # in lessons
_NODES: Any = np.int64(100)  # a NumPy scalar, because Numba would compile the search again for a literal
_WHIMS = 1  # in 100 searches: a move made at random shows the judge positions that it would have avoided


@inner
def _note_line(tree: Tree, last: int, points: int, aim: Aim, lessons: Array, count: int) -> int:
    while last >= 0 and count < len(lessons):
        board, lesson = tree.boards[last], lessons[count]
        short = ledger.shortfall(board, aim)
        copy_element(board, lesson.board)
        lesson.output, lesson.stake = aim.output, ledger.at_stake(board, aim, short)
        lesson.banked = ledger.banked(aim, short, points + tree.nodes[last].points)
        count += not ledger.is_won(board, aim, short)
        last = tree.nodes[last].parent
    return count


@entry
def _play_game(
    start: Board, aim: Aim, table: Array, fade: float, tree: Tree, dice: Array, lessons: Array
) -> tuple[int, float]:
    """Play a new deal from `start`, where no card has been seen. Return how many lessons it wrote, and its result."""
    board = tree.boards[0]
    copy_element(start, board)
    shuffle_unseen(start, tree.names, dice)
    guess_unseen(start, board, tree.names, 0)
    see_fresh(board)
    count = points = 0
    result = 0.0
    while count < len(lessons) - 1:
        whim = count > 0 and roll(dice, 100) < _WHIMS and options(board, tree.moves) > 1
        if whim:
            move = tree.moves[roll(dice, options(board, tree.moves))]
            points += ledger.advance(board, move, aim, dice)[0]
        first = count
        _, last, gives_up = search(aim, table, _NODES, 0.0, tree)
        count = _note_line(tree, last, points, aim, lessons, count)
        points += tree.nodes[last].points
        copy_element(tree.boards[last], board)
        short = ledger.shortfall(board, aim)
        chance = 0.0 if gives_up else tree.nodes[last].chance
        foreseen = ledger.banked(aim, short, points) + chance * ledger.at_stake(board, aim, short)

        # Each earlier target moves by a fading share of the surprise. A whim's surprise says nothing of them.
        share = 0.0 if whim else 1.0
        for index in range(first - 1, -1, -1):
            lessons[index].target += share * (foreseen - result)
            share *= lessons[index].fade
            if share < 0.01:
                break
        for index in range(first, count):
            lessons[index].target, lessons[index].fade = foreseen, 1.0
        lessons[first].fade = 0.0 if whim else fade
        result = foreseen
        if gives_up or ledger.is_won(board, aim, short):
            break
        see_fresh(board)
    return count, result


@inner
def _nudge(table: Array, output: int, rows: Array, sums: lanes.Lanes, error: float, paces: Array) -> None:
    """One step of gradient descent on the cross-entropy."""
    weights = lanes.load(table, OUTPUTS + output)
    slope = lanes.multiply(lanes.where_positive(sums, weights), lanes.spread(error))
    change = lanes.multiply(lanes.where_positive(sums, sums), lanes.spread(error * paces[OUTPUTS + output]))
    lanes.store(table, OUTPUTS + output, lanes.add(weights, change))
    for row in rows:
        lanes.store(table, row, lanes.add(lanes.load(table, row), lanes.multiply(slope, lanes.spread(paces[row]))))


@entry
def _study(lessons: Array, order: Array, table: Array, paces: Array, uses: Array, tree: Tree) -> None:
    for index in order:
        lesson = lessons[index]
        rows = tree.rows[: describe(lesson.board, lesson.output, tree.rows, tree.parents)]
        sums = judge.summed(table, rows, len(rows))
        target = min(max((lesson.target - lesson.banked) / lesson.stake, 0.0), 1.0)
        _nudge(table, lesson.output, rows, sums, target - judge.share_from(table, lesson.output, sums), paces)
        for row in rows:
            uses[row] += 1


def untrained_table(seed: int = 0) -> Array:
    random, table = np.random.default_rng(seed), judge.blank_table()
    table[OUTPUTS - _BIASES : OUTPUTS] = random.normal(0.05, 0.1, (_BIASES, lanes.WIDTH))
    table[OUTPUTS:] = np.resize([0.25, -0.25], lanes.WIDTH)
    return table


def _unseen_start(seen: Seen) -> Board:
    board = unpack(pack(seen))[0]
    board["fresh"], board["unseen"] = board["up"], ALL
    return board


class Trainer:
    """Improves a table in place, a round at a time."""

    def __init__(self, table: Array, curriculum: dict[Rules, int], seed: int) -> None:
        self._table, self._tree, self._random = table, new_tree(), np.random.default_rng(seed)
        self._dice = np.array([seed], np.int64)
        self._lessons = np.zeros(_LESSONS_A_ROUND + _LONGEST_GAME, LESSON)
        self._uses, self._studied = np.zeros(TABLE_SIZE, np.int64), 0
        seens = [what_is_seen(Game.start(Deal.from_seed("training"), rules)) for rules in curriculum]
        self._starts = [(_unseen_start(seen), unpack_aim(purpose_of(seen).aim)) for seen in seens]
        self._odds = np.array(list(curriculum.values())) / sum(curriculum.values())

    def play_round(self, pace: float, fade: float) -> list[float]:
        """Play some games and learn from them. Return the results of those under the first rules."""
        # A row that is seldom used takes longer steps.
        paces = (pace / np.sqrt(0.01 + (self._uses + 1) / (self._studied + 1))).astype(np.float32)
        paces[OUTPUTS:] = pace / 4
        count, results = 0, []
        for kind in self._random.choice(len(self._odds), _LESSONS_A_ROUND // 10, p=self._odds).tolist():
            room = self._lessons[count : count + _LONGEST_GAME]
            start, aim = self._starts[kind]
            written, result = _play_game(start, aim, self._table, fade, self._tree, self._dice, room)
            count += written
            if kind == 0:
                results.append(result)
            if count >= _LESSONS_A_ROUND:
                break
        order = self._random.permutation(count)
        _study(self._lessons, order, self._table, paces, self._uses, self._tree)
        self._studied += count
        return results


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(list(CURRICULUM)))
@click.argument("seconds", type=click.FloatRange(1))
@click.option("--start", type=click.Choice([*CURRICULUM, "nothing"]), help="Begin from another judge, or afresh.")
@click.option("--pace", default=0.00005, show_default=True, help="The first learning rate. It falls to near zero.")
@click.option("--fade", default=0.7, show_default=True, help="λ. Vegas did best near 0.95, and classic near 0.3.")
@click.option("--seed", default=0, show_default=True)
def main(name: str, seconds: float, start: str | None, pace: float, fade: float, seed: int) -> None:
    table = untrained_table() if start == "nothing" else judge.table_of(start or name)
    trainer = Trainer(table, CURRICULUM[name], seed)
    trainer.play_round(pace, fade)
    began = process_time()
    for tenth in range(1, 11):
        results = []
        while (done := (process_time() - began) / seconds) < tenth / 10:
            results += trainer.play_round(pace * (1.02 - done), fade)
        if results:
            click.echo(f"{len(results)} games, mean result {np.mean(results):.4f}")
    judge.save(name, table)


if __name__ == "__main__":
    main()
