"""Reviews over HTTP, and by the command."""

import json

import pytest
from click.testing import CliRunner

from klondike.cli import main
from klondike.infra.core.settings import Rate
from klondike.infra.solver_pool.protocol import Order
from klondike.infra.solver_pool.schedule import Job, Schedule
from tests.support.people import challenge, enter, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import DEALS, moves

WASTED = {"variant": "vegas", "seed": "bench-9", "moves": moves("d " * 20)}


@pytest.fixture
def backend():
    return "fakeredis"


def test_a_game_is_reviewed_once_it_has_ended_and_as_its_record_is(api):
    game = api.deal(variant="vegas", seed="bench-9")
    game.play("d " * 20)
    assert game.post("/review").problem == (409, "deal_still_secret")
    assert len(game.post("/review", token=ADMIN_KEY)["steps"]) == 21
    game.play("d resign")
    review = game.post("/review", token=game.created["watch_token"])
    assert (len(review["steps"]), review["measure"], review["winnable"]) == (22, "cards", True)
    assert review["mistakes"][0]["move"] == {"type": "draw"}
    assert api.post("/v1/reviews", game.get("/record").json).json == review.json
    assert game.post("/review", token=api.deal().created["token"]).status == 401


def test_an_attempt_waits_until_its_deal_is_no_secret(api, clock):
    attempt = enter(api, challenge(api), signed("ann"))
    attempt.play("d resign")
    assert attempt.post("/review", token=ADMIN_KEY).status == 200
    assert attempt.post("/review").problem == (409, "deal_still_secret")
    clock.advance(8 * 86_400)
    assert attempt.post("/review").status == 200


def test_a_review_is_charged_once_and_kept_only_with_its_game(make_api, redis):
    api = make_api(rate_limits={"solver_ms": Rate(5000, 60)})
    game, other = api.deal(seed="bench-2"), api.deal(seed="bench-2")
    game.play("d resign")
    other.play("resign")
    keys, expires_at = set(redis.keys()), game.get()["expires_at"]
    review = game.post("/review").json
    assert [key for key in set(redis.keys()) - keys if b":limit:" not in key] == []
    assert game.get()["expires_at"] == expires_at
    redis.incrby("k:limit:solver_ms:127.0.0.1", 5000)
    assert game.post("/review").json == review
    assert other.post("/review").problem == api.post("/v1/reviews", WASTED).problem == (429, "rate_limited")
    game.delete()
    assert game.post("/review").status == 404


def test_a_record_may_bring_its_own_deck_but_no_illegal_move(api):
    assert len(api.post("/v1/reviews", {"deck": DEALS[0]["deck"].split(), "moves": moves("d d")})["steps"]) == 3
    assert len(api.post("/v1/reviews", {"number": {"program": "pysolfc", "value": "7"}})["steps"]) == 1
    assert api.post("/v1/reviews", {"seed": "a", "moves": moves("r")}).problem == (422, "illegal_move")
    assert api.post("/v1/reviews", {"moves": []}).problem == (422, "invalid_request")


def test_a_review_never_takes_the_process_that_hints_use():
    schedule, review = Schedule(16), Job(Order("", "ann", False, "review", 2500, b""))
    schedule.add(review)
    assert (schedule.take_hint(), schedule.take_untried(), schedule.take_search()) == (None, None, review)


def test_the_command_reviews_a_record():
    def run(record, *options):
        return CliRunner().invoke(main, ["review", "-", *options], input=record)

    review, words = json.loads(run(json.dumps(WASTED), "--json").output), run(json.dumps(WASTED)).output
    assert f"Accuracy  {review['accuracy']:.0f}\n" in words
    assert f"could be won until action {review['lost_at']}" in words
    assert words.count("Better was") == len(review["mistakes"]) > 0
    for record, fault in (
        ("{", "not JSON"),
        ("{}", "Give seed"),
        ('{"seed": "a", "moves": [{"type": "undo"}]}', "undo"),
    ):
        refused = run(record)
        assert (refused.exit_code, fault in refused.output) == (2, True), refused.output
