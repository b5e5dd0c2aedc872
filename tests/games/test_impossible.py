"""A winnable deal that cannot exist is refused without a search."""

import pytest

from klondike.engine import Goal, rules_for
from klondike.engine.bounds import fewest_moves
from klondike.infra.solver_pool.client import Solver
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.mark.parametrize(
    ("variant", "goal", "fewest"),
    [
        ("turn-one", {"type": "win"}, 76),
        ("classic", {"type": "win"}, 60),
        ("classic", {"type": "cards", "count": 1}, 1),
        ("classic", {"type": "rank", "rank": "7", "count": 2}, 14),
        ("classic", {"type": "card", "card": "QH"}, 12),
        ("vegas", {"type": "score", "points": 0}, 11),
    ],
)
def test_the_fewest_moves_to_a_goal(variant, goal, fewest):
    assert fewest_moves(Goal.from_json(goal), rules_for(variant)) == fewest


def test_every_way_to_ask_for_one_gets_422_and_no_solver(api, monkeypatch):
    monkeypatch.delattr(Solver, "ask")
    body = {"winnable": True, "move_limit": 51}
    for method, path in [
        ("POST", "/v1/deals"),
        ("POST", "/v1/games"),
        ("POST", "/v1/challenges"),
        ("PUT", "/v1/series/short"),
        ("PUT", "/v1/series/daily/days/2031-06-01"),
    ]:
        reply = api.call(method, path, body, token=ADMIN_KEY)
        assert reply.problem == (422, "invalid_request")
        assert "takes at least" in reply.text
    assert api.post("/v1/games", {"move_limit": 1}).status == 201
