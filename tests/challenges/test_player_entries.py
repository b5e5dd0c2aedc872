"""One player's entries in many challenges."""

import pytest

from klondike.infra.core.callers import ADMIN_KEY
from tests.support.people import guest
from tests.support.routes import OPERATIONS

from .contests import FIRST_ACE, attempt, id_of, organiser, token_of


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
    assert organiser(api, "PATCH", path, {"disqualified": True, "series": "x", "tournament": cup["id"]}).status == 422
    assert organiser(api, "GET", "players/nobody/entries").status == 404


def test_a_player_stays_out_of_a_tournaments_later_rounds_even_by_way_of_a_guest(api, clock):
    cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": [FIRST_ACE] * 3})
    first, second, third = cup["round_ids"]
    attempt(api, clock, first, "a", "AH>f")
    path, token, visitor = f"players/{id_of(api, 'a')}/entries", token_of("a"), guest(api)
    organiser(api, "PATCH", path, {"disqualified": True, "tournament": cup["id"], "reason": "A program."})
    refused = api.post(f"/v1/challenges/{second}/games", {}, token=token)
    assert (refused.status, refused["detail"]) == (403, "The organiser has put you out of this tournament. A program.")
    assert attempt(api, clock, organiser(api, "POST", "challenges", FIRST_ACE)["id"], "a", "AH>f")["status"] == "won"
    exclusions = [{"tournament": cup["id"], "reason": "A program."}]
    assert organiser(api, "GET", path)["exclusions"] == exclusions
    assert api.get("/v1/players/me/export", token=token)["exclusions"] == exclusions

    def standings():
        return [one["played"] for one in api.get(f"/v1/tournaments/{cup['id']}/standings")["entries"]]

    attempt(api, clock, second, visitor, "AH>f")
    assert standings() == [1]
    api.post("/v1/players/me/merge", {"guest_token": visitor}, token=token)
    assert standings() == []
    organiser(api, "PATCH", path, {"disqualified": False, "tournament": cup["id"]})
    attempt(api, clock, third, "a", "AH>f")
    assert standings() == [3]


def test_a_guest_who_is_out_of_a_series_takes_that_to_their_account_until_reinstated(api, clock):
    organiser(api, "PUT", "series/daily", {"winnable": False})
    visitor = guest(api)

    def enter_today():
        return api.post(f"/v1/challenges/{api.get('/v1/series/daily/today')['id']}/games", {}, token=token_of("a"))

    attempt(api, clock, api.get("/v1/series/daily/today")["id"], visitor)
    organiser(api, "PATCH", f"players/{id_of(api, visitor)}/entries", {"disqualified": True, "series": "daily"})
    api.post("/v1/players/me/merge", {"guest_token": visitor}, token=token_of("a"))
    clock.advance(86_400)
    assert enter_today().status == 403
    assert organiser(api, "PATCH", f"players/{id_of(api, 'a')}/entries", {"disqualified": False}).status == 204
    assert enter_today().status == 201


def test_the_log_names_no_game_and_none_of_a_races_players(api):
    assert [
        one.name for one in OPERATIONS if one.is_logged and ADMIN_KEY in one.credentials and "game_id" in one.path
    ] == []
    players = [{"subject": "reader-1"}, {"subject": "reader-2"}]
    assert organiser(api, "POST", "challenges", {**FIRST_ACE, "players": players}).status == 201
    assert organiser(api, "GET", "log")["entries"][0]["changes"]["players"] == 2


def test_the_log_tells_rulings_apart(api, clock):
    challenge_id = organiser(api, "POST", "challenges", FIRST_ACE)["id"]
    attempt(api, clock, challenge_id, "a", "AH>f")
    for disqualified in (False, True, False):
        organiser(api, "PATCH", f"challenges/{challenge_id}/entries/{id_of(api, 'a')}", {"disqualified": disqualified})
    summaries = [entry["summary"] for entry in organiser(api, "GET", "log?limit=3")["entries"]]
    assert summaries == ["Reinstate an entry", "Disqualify an entry", "Let an entry stand"]
