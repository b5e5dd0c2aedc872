"""The rules that each judge practises, how often, and by which method."""

from dataclasses import replace
from typing import NamedTuple

from klondike.engine import Rules

from .lessons import Method


class Course(NamedTuple):
    method: Method
    rules: dict[Rules, int]


_VEGAS = Rules(draw=1, passes=1, scoring="vegas")
_WINDOWS = Rules(draw=1, scoring="windows")
_WHOLE_RUNS = Rules(partial_runs=False, take_back=False)

CURRICULUM = {
    "spare-three": Course(
        # Searches are long with a whole stock in reach, so this judge is given more games and narrower searches.
        Method(fade=0.7, noise=0.03, doubt=0.08, asides=0),
        {Rules(): 34, _WHOLE_RUNS: 4, Rules(draw=2): 1, Rules(blind_draw=True): 1},
    ),
    "spare-one": Course(Method(fade=0.7, noise=0.03), {Rules(draw=1): 9, replace(_WHOLE_RUNS, draw=1): 1}),
    "limited-three": Course(
        Method(fade=0.9, noise=0.02),
        {
            Rules(passes=3): 6,
            Rules(passes=3, scoring="vegas"): 8,
            Rules(passes=1): 3,
            Rules(passes=5, draw=2): 1,
            Rules(passes=3, reshuffle=True): 1,
            replace(_WHOLE_RUNS, passes=3, scoring="vegas"): 1,
        },
    ),
    "limited-one": Course(
        Method(fade=0.9, noise=0.02),
        {
            _VEGAS: 34,
            Rules(draw=1, passes=1): 2,
            Rules(draw=1, passes=3): 2,
            replace(_VEGAS, passes=3): 1,
            replace(_WHOLE_RUNS, draw=1, passes=2, reshuffle=True): 1,
        },
    ),
    "charged": Course(Method(fade=0.7, noise=0.03), {_WINDOWS: 9, replace(_WINDOWS, passes=2): 1}),
}
