"""One player's entries in many challenges."""

import pytest

from .contests import FIRST_ACE, attempt, id_of, organiser


@pytest.fixture
def backend():
    return "fakeredis"


def test_a_player_is_put_out_of_a_tournament_or_of_everything_and_let_back(api, clock):
    cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": [FIRST_ACE] * 2})
    clock.advance(1)
    other = organiser(api, "POST", "challenges", FIRST_ACE)["id"]
    for challenge_id in (*cup["round_ids"], other):
        attempt(api, clock, challenge_id, "a", "AH>f")
    path = f"players/{id_of(api, 'a')}/entries"

    def rule(**ruling):
        organiser(api, "PATCH", path, ruling)
        standings = api.get(f"/v1/tournaments/{cup['id']}/standings")["entries"]
        return [(one["rank"], one["reason"]) for one in organiser(api, "GET", path)["entries"]], len(standings)

    page = organiser(api, "GET", f"{path}?limit=1")
    assert ([one["challenge"]["id"] for one in page["entries"]], page["has_more"]) == ([other], True)
    assert rule(disqualified=True, tournament=cup["id"], reason="x") == ([(1, None), (None, "x"), (None, "x")], 0)
    assert rule(disqualified=True, reason="y") == ([(None, "y"), (None, "x"), (None, "x")], 0)
    assert rule(disqualified=False) == ([(1, None)] * 3, 1)
    assert organiser(api, "PATCH", path, {"disqualified": True, "series": "daily"}).status == 404


def test_the_log_tells_rulings_apart(api, clock):
    challenge_id = organiser(api, "POST", "challenges", FIRST_ACE)["id"]
    attempt(api, clock, challenge_id, "a", "AH>f")
    for disqualified in (False, True, False):
        organiser(api, "PATCH", f"challenges/{challenge_id}/entries/{id_of(api, 'a')}", {"disqualified": disqualified})
    summaries = [entry["summary"] for entry in organiser(api, "GET", "log?limit=3")["entries"]]
    assert summaries == ["Reinstate an entry", "Disqualify an entry", "Let an entry stand"]
