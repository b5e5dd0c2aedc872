import pytest
from msgspec.structs import replace

from klondike.features.challenges.examples import CHALLENGE
from klondike.features.challenges.setups import Terms
from klondike.results.entrants import Attempt
from klondike.results.entries import Entry
from tests.challenges.contests import WIN, attempt, organiser
from tests.support.people import board, challenge, enter, names, signed


@pytest.fixture
def backend():
    return "fakeredis"


def test_all_who_reach_the_goal_come_first(api, clock):
    challenge_id = challenge(api, goal={"type": "score", "points": 20}, rules={"scoring": "windows"}, title="Twenty")
    slow = attempt(api, clock, challenge_id, "slow", WIN, 90)
    attempt(api, clock, challenge_id, "gave up", "AH>f", 1)
    attempt(api, clock, challenge_id, "quick", WIN, 30)
    reply = board(api, challenge_id, token=signed("quick"))
    assert (slow["end_reason"], names(reply)) == ("goal_reached", ["quick", "slow", "gave up"])
    assert reply["me"]["share"].startswith("Klondike Twenty: goal reached in 0:30")


@pytest.mark.parametrize("rank_by", ["time", "moves"])
def test_a_goal_reached_with_fewer_cards_is_no_worse(rank_by):
    day = replace(CHALLENGE, terms=Terms(rank_by))

    def key(cards, won, ms):
        return Attempt("", "", 0, Entry(won, cards, 1, ms, moves=40)).sort_key(day.judging)

    assert key(12, True, 100) < key(30, True, 101) < key(52, False, 1) < key(51, False, 1)


def test_a_move_limit_ends_an_attempt_and_its_record_replays(api, clock):
    challenge_id = challenge(api, move_limit=3)
    game = attempt(api, clock, challenge_id, "a", "AH>f d d")
    assert (game["status"], game["end_reason"]) == ("lost", "move_limit")
    record = organiser(api, "GET", f"challenges/{challenge_id}/entries/{game['player']['id']}/record")
    assert api.post("/v1/replays", record.json)["game"]["end_reason"] == "move_limit"


@pytest.mark.parametrize("rank_by", ["time", "moves", "score"])
@pytest.mark.parametrize(
    ("scouting", "order"),
    [("allowed", ["scout", "fair", "less far"]), ("ranked_lower", ["fair", "scout", "less far"])],
)
def test_scouting_ranks_below_all_who_got_as_far_without_it(api, clock, rank_by, scouting, order):
    challenge_id = challenge(api, scouting=scouting, rank_by=rank_by, rules={"scoring": "vegas"})
    attempt(api, clock, challenge_id, "scout", "d undo AH>f", 30)
    attempt(api, clock, challenge_id, "fair", "AH>f d d", 900)
    attempt(api, clock, challenge_id, "less far", "", 1)
    reply = board(api, challenge_id)
    assert names(reply) == order
    scout = reply["entries"][order.index("scout")]
    assert (scout["undos"], scout["scouted"], scout["hints"], scout["finished_at"]) == (1, 1, 0, "2031-05-14T12:00:30Z")


def test_blocked_scouting_is_refused(api):
    game = enter(api, challenge(api, scouting="blocked"), signed("a"))
    assert game.play("d undo")["reason"] == "undo_not_allowed"


def test_a_winnable_challenge_has_a_par(api):
    made = organiser(api, "POST", "challenges", {"winnable": True, "variant": "turn-one"})
    assert (52 <= made["par"] <= 300, made["seed"]) == (True, None)
    assert organiser(api, "POST", "challenges", {})["par"] is None
