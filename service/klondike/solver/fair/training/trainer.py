"""Improving a judge's table in place: play some games, study them, and play again."""

import numpy as np

from klondike.engine import Deal, Game

from ...cardsets import ALL
from .. import judge, lanes
from ..aims import ACTIONS, unpack_aim
from ..board import Array, Board, pack, unpack
from ..features import OUTPUTS, WHOLE_POSITION
from ..lookahead import new_tree
from ..purposes import purpose_of
from ..seen import Seen, what_is_seen
from .checkpoint import Checkpoint
from .curriculum import Course
from .lessons import LESSON, RIVALS
from .selfplay import play_game
from .study import new_desk, set_pace, study

_GAMES_A_ROUND = 200
_LONGEST_GAME, _MOST_CHOICES = 400, 100  # in lessons, and in groups of rivals
_STUDIED_SHARE = 0.4  # of the lessons along a line, which are much alike
_AVERAGED_SHARE = 0.1  # of all the rounds so far


def untrained_table(seed: int = 0) -> Array:
    random, table = np.random.default_rng(seed), judge.blank_table()
    # Something must be random, or the lanes would never differ.
    table[WHOLE_POSITION:OUTPUTS] = random.normal(0.05, 0.1, (OUTPUTS - WHOLE_POSITION, lanes.WIDTH))
    table[OUTPUTS:] = np.resize([1, -1], lanes.WIDTH) / np.sqrt(lanes.WIDTH)
    table[OUTPUTS + ACTIONS] = np.resize([1, 1, -1, -1], lanes.WIDTH) / np.sqrt(lanes.WIDTH) / 4
    return table


def _unseen_start(seen: Seen) -> Board:
    board = unpack(pack(seen))[0]
    board["fresh"], board["unseen"] = board["up"], ALL
    return board


class Trainer:
    def __init__(self, checkpoint: Checkpoint, course: Course) -> None:
        self._checkpoint, self._method, self._desk = checkpoint, course.method, new_desk(checkpoint.uses)
        self._table = judge.blank_table()
        self._table[:] = checkpoint.table
        checkpoint.table = self._table
        self._trees = new_tree(), new_tree()
        self._lessons = np.zeros(_GAMES_A_ROUND * _LONGEST_GAME, LESSON)
        self._groups = np.zeros((_GAMES_A_ROUND * _MOST_CHOICES, RIVALS), LESSON)
        seens = [what_is_seen(Game.start(Deal.from_seed("training"), rules)) for rules in course.rules]
        self._starts = [(_unseen_start(seen), unpack_aim(purpose_of(seen).aim)) for seen in seens]
        self._odds = np.array(list(course.rules.values())) / sum(course.rules.values())

    def play_round(self, pace: float) -> list[float]:
        """Return the results of the games under the course's first rules."""
        checkpoint = self._checkpoint
        # Each round has its own random numbers, so a run that is resumed goes as it would have gone unbroken.
        random = np.random.default_rng([checkpoint.seed, checkpoint.rounds])
        dice = random.integers(1 << 62, size=1)
        written, compared, results = 0, 0, []
        for kind in random.choice(len(self._odds), _GAMES_A_ROUND, p=self._odds).tolist():
            start, aim = self._starts[kind]
            room = self._lessons[written:][:_LONGEST_GAME], self._groups[compared:][:_MOST_CHOICES]
            lessons, groups, result = play_game(start, aim, self._table, self._method, *self._trees, dice, *room)
            written, compared = written + lessons, compared + groups
            if kind == 0:
                results.append(result)

        set_pace(self._desk, pace)
        studied = random.permutation(written)[: int(written * _STUDIED_SHARE)]
        study(self._lessons.reshape(-1, 1), studied, self._table, self._desk)
        study(self._groups, random.permutation(compared), self._table, self._desk)
        checkpoint.rounds += 1
        checkpoint.average += (self._table - checkpoint.average) / (1 + _AVERAGED_SHARE * checkpoint.rounds)
        return results
