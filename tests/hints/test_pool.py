from dataclasses import replace

import pytest

from klondike.engine import Rules
from klondike.infra.solver_pool import winnable as pool_module
from klondike.infra.solver_pool.client import Solver
from klondike.infra.solver_pool.winnable import WinnableDeals
from klondike.infra.storage.limits import Limits
from tests.support.servers import wait_until
from tests.support.stored import secret_seed, win


@pytest.mark.parametrize("backend", ["fakeredis"])
@pytest.mark.parametrize("deal", [{"winnable": True}, {"difficulty": "easy", "rules": {"draw": 2, "take_back": False}}])
def test_a_winnable_deal_is_secret_and_can_be_won(api, redis, deal):
    game = api.deal(**deal)
    assert game.created["seed"] is None
    assert win(redis, game)["game"]["seed"] == secret_seed(redis, game)


@pytest.mark.parametrize("backend", ["fakeredis", "cluster"])
def test_pooled_deals_need_no_solver_and_are_handed_out_once(api, store, solver, redis, tmp_path, monkeypatch):
    monkeypatch.setattr(pool_module, "_POOLS", {Rules(): "classic"})
    filler = WinnableDeals(api.wiring.root, Solver(solver, Limits(api.wiring.root, {})), 3)
    wait_until(lambda: filler.top_up() == 0 and sum(redis.scard(key) for key in redis.scan_iter("k:pool:*")) == 9)

    without_solver = WinnableDeals(api.wiring.root, Solver(tmp_path / "none", Limits(api.wiring.root, {})), 3)
    windows = replace(Rules(), scoring="windows")
    seeds = [without_solver.take(windows, level, None).seed for level in ["hard"] * 3 + [None] * 6]
    assert len(set(seeds)) == 9
    assert list(redis.scan_iter("k:pool:*")) == []


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_when_no_deal_is_found_in_time_the_answer_says_so(api, monkeypatch):
    monkeypatch.setattr(pool_module, "SEARCH_MS", 0)
    reply = api.post("/v1/games", {"winnable": True, "rules": {"passes": 1, "partial_runs": False}})
    assert (reply.problem, reply.headers["Retry-After"]) == ((503, "unavailable"), "5")
    assert "No winnable deal was found" in reply["detail"]
