"""Improving a checkpoint in place: play some games, study them, and play again."""

import numpy as np

from ..judge import aligned
from ..lookahead import new_tree
from .checkpoint import Checkpoint
from .curriculum import Course
from .lessons import LESSON, RIVALS
from .selfplay import play_game, unseen_start
from .study import new_desk, set_pace, study
from .weights import rounded

_GAMES_A_ROUND = 200
_LONGEST_GAME, _MOST_CHOICES = 400, 200  # in lessons, and in groups of rivals
_STUDIED_SHARE = 0.4  # of the lessons along a line, which are much alike
_AVERAGED_SHARE = 0.3  # of all the rounds so far; a shorter memory leaves noise that costs games


class Trainer:
    def __init__(self, checkpoint: Checkpoint, course: Course) -> None:
        self._checkpoint, self._method, self._desk = checkpoint, course.method, new_desk(checkpoint.uses)
        checkpoint.weights = aligned(checkpoint.weights)
        self._trees = new_tree(), new_tree()
        self._lessons = np.zeros(_GAMES_A_ROUND * _LONGEST_GAME, LESSON)
        self._groups = np.zeros((_GAMES_A_ROUND * _MOST_CHOICES, RIVALS), LESSON)
        self._starts = [unseen_start(rules) for rules in course.rules]
        self._odds = np.array(list(course.rules.values())) / sum(course.rules.values())

    def play_round(self, pace: float) -> list[float]:
        """Return the results of the games under the course's first rules."""
        checkpoint = self._checkpoint
        # Each round has its own random numbers, so a run that is resumed goes as it would have gone unbroken.
        random = np.random.default_rng([checkpoint.seed, checkpoint.rounds])
        dice = random.integers(1 << 62, size=1)
        table = rounded(checkpoint.average)
        written, compared, results = 0, 0, []
        for kind in random.choice(len(self._odds), _GAMES_A_ROUND, p=self._odds).tolist():
            start, aim = self._starts[kind]
            room = self._lessons[written:][:_LONGEST_GAME], self._groups[compared:][:_MOST_CHOICES]
            lessons, groups, result = play_game(start, aim, table, self._method, *self._trees, dice, *room)
            written, compared = written + lessons, compared + groups
            if kind == 0:
                results.append(result)

        set_pace(self._desk, pace)
        studied = random.permutation(written)[: int(written * _STUDIED_SHARE)]
        study(self._lessons.reshape(-1, 1), studied, checkpoint.weights, self._desk)
        study(self._groups, random.permutation(compared), checkpoint.weights, self._desk)
        checkpoint.rounds += 1
        checkpoint.average += (checkpoint.weights - checkpoint.average) / (1 + _AVERAGED_SHARE * checkpoint.rounds)
        return results
