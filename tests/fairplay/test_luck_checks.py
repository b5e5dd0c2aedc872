"""`too_lucky`, from a counted win to the organiser's list."""

import pytest

from klondike.features.challenges.wiring import idle_searches_of
from tests.challenges.contests import attempt, organiser
from tests.fairplay.test_signals import DARING, DARING_SEED
from tests.support.people import challenge, enter, names, signed
from tests.support.vectors import moves


@pytest.fixture
def backend():
    return "fakeredis"


def test_a_first_attempt_that_was_pre_solved_is_flagged_once_the_solver_has_reviewed_it(api, clock):
    challenge_id = challenge(api, seed=DARING_SEED, attempts=2)
    game = enter(api, challenge_id, signed("cheat"))
    for place, move in enumerate(moves(DARING)):
        clock.advance(1 + place % 5)
        game.play([move])
    attempt(api, clock, challenge_id, "second", "d")
    attempt(api, clock, challenge_id, "second", DARING)

    def too_lucky(query):
        entries = organiser(api, "GET", f"challenges/{challenge_id}/entries?{query}")["entries"]
        return [one["subject"] for one in entries for signal in one["signals"] if signal["code"] == "too_lucky"]

    assert too_lucky("") == []
    assert "cheat" not in names(organiser(api, "GET", f"challenges/{challenge_id}/entries?show=flagged"))
    clock.advance(60)
    while idle_searches_of(api.wiring.worker).work():
        pass
    assert too_lucky("") == too_lucky("show=flagged") == ["cheat"]
