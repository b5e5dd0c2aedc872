"""Par falls to what the solver finds later, and to a ranked win."""

import pytest

from klondike.engine import Deal
from klondike.features.challenges.assessor import Assessed, Assessor
from klondike.features.challenges.stored import CHALLENGES
from klondike.features.challenges.wiring import ChallengesFeature, idle_searches_of
from klondike.infra.core.errors import Problem
from klondike.infra.solver_pool.client import Solver
from tests.challenges.contests import FIRST_ACE, organiser
from tests.support.crashes import Killed, die


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def opened(api, monkeypatch):
    """Creates a challenge that one move wins, with the par that a hurried search might have given it."""

    def create(par, winnable=True):
        monkeypatch.setattr(Assessor, "to_play", lambda *_: Assessed(Deal("bench-2"), par=par))
        return organiser(api, "POST", "challenges", {"goal": FIRST_ACE["goal"], "winnable": winnable})["id"]

    return create


def par_of(api, challenge_id):
    return api.get(f"/v1/challenges/{challenge_id}")["par"]


def note_win(api, challenge, moves):
    api.root_site.get(ChallengesFeature).pars.note_win(challenge, moves)


def stored(api, challenge_id):
    return api.wiring.root.records(CHALLENGES).load(challenge_id)


@pytest.mark.parametrize("first", [9, None])
def test_the_solver_lowers_par_once_and_not_in_the_settler(api, clock, opened, first):
    challenge_id = opened(first)
    clock.advance(5)
    api.settle()
    assert par_of(api, challenge_id) == first
    assert (idle_searches_of(api.wiring.worker).work(), par_of(api, challenge_id)) == (True, 1)
    clock.advance(3600)
    assert not idle_searches_of(api.wiring.worker).work()


def refuse(*_):
    raise Problem("unavailable")


@pytest.mark.parametrize("fault", [die, refuse])
def test_another_instance_makes_a_search_that_was_cut_short(api, make_api, clock, opened, monkeypatch, fault):
    challenge_id = opened(9)
    clock.advance(5)
    with monkeypatch.context() as patch:
        patch.setattr(Solver, "ask_when_idle", fault)
        with pytest.raises((Killed, Problem)):
            idle_searches_of(api.wiring.worker).work()
    clock.advance(181)
    assert (idle_searches_of(make_api().wiring.worker).work(), par_of(api, challenge_id)) == (True, 1)


def test_a_planned_day_is_searched_once_it_has_opened(api, clock):
    organiser(api, "PUT", "series/daily/days/2031-05-15", FIRST_ACE)
    clock.advance(86_400)
    assert not idle_searches_of(api.wiring.worker).work()
    day = api.get("/v1/series/daily/today")
    clock.advance(5)
    assert (idle_searches_of(api.wiring.worker).work(), par_of(api, day["id"])) == (True, 1)


def test_a_win_lowers_par_and_nothing_raises_it(api, opened):
    challenge = stored(api, opened(152))
    for moves, par in [(160, 152), (119, 119), (130, 119), (119, 119)]:
        note_win(api, challenge, moves)
        assert par_of(api, challenge.id) == par


def test_a_challenge_that_is_not_promised_winnable_gets_no_par(api, clock, opened):
    challenge_id = opened(None, winnable=False)
    note_win(api, stored(api, challenge_id), 1)
    clock.advance(5)
    assert (idle_searches_of(api.wiring.worker).work(), par_of(api, challenge_id)) == (False, None)
