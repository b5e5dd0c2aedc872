"""Who gets `rank_suspect` without asking for it."""

import msgspec
import pytest

from klondike.features.challenges.setups import Terms
from tests.challenges.contests import WIN, attempt, organiser
from tests.support.people import board, challenge, names
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.mark.parametrize(("given", "expected"), [({}, False), ({"rank_suspect": True}, True)])
def test_the_organiser_ranks_scripted_wins_only_by_asking(api, given, expected):
    tournament = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": [given]})
    made = [
        organiser(api, "POST", "challenges", given),
        organiser(api, "PUT", "series/paper", {"winnable": False, **given}),
        api.get("/v1/series/paper/today"),
        tournament["rounds"][0],
        organiser(api, "POST", f"tournaments/{tournament['id']}/rounds", given),
    ]
    assert [one["rank_suspect"] for one in made] == [expected] * 5


@pytest.mark.parametrize(("creator", "ranked"), [(ADMIN_KEY, []), (None, ["script"])])
def test_a_scripted_win_is_ranked_only_in_a_players_challenge(api, clock, creator, ranked):
    challenge_id = challenge(api, creator)
    attempt(api, clock, challenge_id, "script", WIN, seconds=1)
    assert names(board(api, challenge_id)) == ranked


def test_terms_that_were_stored_without_it_keep_it():
    assert msgspec.convert(["moves"], Terms).rank_suspect is True
