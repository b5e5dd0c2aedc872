"""Whatever happens, and wherever a worker dies, every figure is a plain recount of what was played.

For a longer search, set RECOUNT_EXAMPLES to a few hundred.
"""

import os

import pytest
from hypothesis import example, given, note, settings
from hypothesis import strategies as st

from tests.challenges.contests import deal_first_ace
from tests.results.recount import CHALLENGE_LIFE_MS
from tests.results.world import ACCOUNTS, CONTESTS, GUESTS, KINDS, SERIES, World
from tests.support.expiry import expire_keys_by


def step(name, *arguments):
    return st.tuples(st.just(name), *(st.sampled_from(list(choices)) for choices in arguments))


ANYBODY, EITHER = ACCOUNTS + GUESTS, (True, False)
ATTEMPT = step("attempt", ANYBODY, CONTESTS, ["win", "lose", "rush", "leave"])
OTHER_PLAY = st.one_of(
    step("solo", ANYBODY, KINDS, ["win", "lose", "rush"]),
    step("practise", ANYBODY, SERIES, [2, 3], EITHER),
    step("match", ANYBODY, ANYBODY, EITHER, EITHER),
    step("offline", ANYBODY),
    step("own_deal", ANYBODY),
)
WAIT = step("wait", [1, 13, 24, 48, 96])
CHANGE = st.one_of(
    step("merge", GUESTS, ACCOUNTS),
    step("rule", range(6), EITHER),
    step("ban", ANYBODY, EITHER),
    step("void", CONTESTS, range(-1, 6)),
    step("erase", ANYBODY),
    step("reset", ANYBODY),
    step("grant", ANYBODY, CONTESTS, ["win", "lose", "leave", None]),
    step("excuse", ANYBODY, SERIES, range(-1, 4)),
)
# How many writes a request makes before its worker dies.
CRASH = st.none() | st.integers(0, 15)
ROUND = st.tuples(*(st.tuples(one, CRASH) for one in (ATTEMPT, ATTEMPT, ATTEMPT, OTHER_PLAY, CHANGE, WAIT, CHANGE)))


def calmly(*steps):
    return [(one, None) for one in steps]


def all_play(contest, **hows):
    return calmly(*(("attempt", who, contest, how) for who, how in hows.items()))


@pytest.fixture
def recount(make_api, redis, clock, monkeypatch):
    """Takes the steps of each round, and checks every figure after it."""
    deal_first_ace(monkeypatch)
    expire_keys_by(clock, monkeypatch)

    def run(rounds):
        redis.flushall()
        world = World(make_api(challenge_ttl=CHALLENGE_LIFE_MS // 1000, rate_limits={}), clock)
        for steps in rounds:
            for one, crash_after in steps:
                note(f"{one}, crashing after {crash_after}")
                world.take(one, crash_after)
            world.check()

    return run


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["fakeredis"])
@settings(max_examples=int(os.environ.get("RECOUNT_EXAMPLES", 6)), database=None)
@given(rounds=st.lists(ROUND, min_size=1, max_size=6))
@example(
    rounds=[
        all_play("paper", a="lose", g="win", h="rush") + all_play("cup", g="win", a="lose", b="leave"),
        [(("merge", "g", "a"), 4), (("rule", 2, False), 2), (("wait", 13), None)],
        all_play("aces", b="lose", h="win", g="win") + calmly(("wait", 48), ("practise", "b", "aces", 2, True)),
        [(("merge", "h", "b"), 6), (("ban", "h", True), 3)],
        calmly(("ban", "b", False), ("erase", "h"), ("attempt", "a", "aces", "win"), ("wait", 96)),
        [(("merge", "g", "a"), None), (("void", "aces", 4), 2), (("reset", "b"), None), (("erase", "a"), 5)],
    ]
)
@example(
    rounds=[
        [*all_play("aces", a="lose", g="lose", b="lose"), (("grant", "g", "aces", "win"), 2)],
        calmly(("grant", "h", "aces", None), ("merge", "g", "a"), ("merge", "h", "a"), ("attempt", "a", "aces", "win")),
        calmly(("grant", "b", "aces", "lose"), ("grant", "b", "aces", None), ("erase", "b"))
        + all_play("aces", b="win"),
        calmly(("grant", "b", "aces", "win"), ("wait", 48), ("attempt", "a", "aces", "win")),
        [(("excuse", "g", "aces", 1), 3), (("merge", "g", "a"), None), (("excuse", "a", "aces", 0), None)],
    ]
)
def test_every_figure_is_a_recount_of_what_was_played(recount, rounds):
    recount(rounds)
