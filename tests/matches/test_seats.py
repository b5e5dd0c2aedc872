"""Seats that belong to players, and rematches."""

import pytest

from klondike.infra.core.settings import Rate
from tests.support.api import Seat
from tests.support.people import guest, me, signed, start_match
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def backend():
    return "fakeredis"


def listed(api, token, query=""):
    return api.get(f"/v1/players/me/matches?{query}", token=token)["matches"]


def test_a_program_that_sends_one_players_token_with_everything_gets_both_seats(api):
    host = signed("host")
    created = api.post("/v1/matches", {"mode": "race"}, token=host)
    path, invite = f"/v1/matches/{created['id']}", {"invite": created["invite"]}
    first, repeat = [api.post(f"{path}/join", invite, token=host, key="mine") for _ in range(2)]
    assert (first["seat"], first["status"], repeat["token"]) == (1, "playing", first["token"])
    assert [api.get(path, token=token)["seat"] for token in (host, created["token"], first["token"])] == [0, 0, 1]


def test_players_resume_their_seats_on_another_device(api, make_api):
    host, friend, elsewhere = signed("host"), guest(api, "Friend"), make_api()
    created = api.post("/v1/matches", {"mode": "race", "metadata": {"room": "1"}}, token=host)
    path, invite = f"/v1/matches/{created['id']}", {"invite": created["invite"]}
    assert elsewhere.get(path, token=friend).status == 403
    assert listed(api, host) == [created.json]
    joined = api.post(f"{path}/join", invite, token=friend)
    assert api.post(f"{path}/join", invite, token=friend)["token"] == joined["token"]
    assert api.post(f"{path}/join", invite, token=signed("third")).problem == (409, "match_full")

    played = elsewhere.post(f"{path}/moves", {"moves": [{"type": "draw"}]}, token=friend)["match"]
    assert (played["seat"], [seat["player"]["name"] for seat in played["seats"]]) == (1, ["host", "Friend"])
    assert [(one["token"], "invite" in one) for one in listed(api, friend, "status=open")] == [(joined["token"], False)]
    assert listed(api, signed("third")) == listed(api, friend, "status=ended") == []
    assert len(api.get("/v1/players/me/export", token=friend)["matches"]) == 1

    api.call("DELETE", "/v1/players/me", token=friend)
    assert [seat["player"] and seat["player"]["id"] for seat in api.get(path, token=host)["seats"]] == [
        me(api, host)["id"],
        None,
    ]


def test_a_game_token_creates_no_match(api):
    assert api.post("/v1/matches", token=api.deal().created["token"]).problem == (401, "unauthorized")


def test_the_seed_of_an_organisers_match_shows_nowhere_until_the_end(api):
    created, friend = api.post("/v1/matches", {"mode": "race", "seed": "top-secret"}, token=ADMIN_KEY), signed("friend")
    path = f"/v1/matches/{created['id']}"
    joined = api.post(f"{path}/join", {"invite": created["invite"]}, token=friend)
    replies = [created, joined, *(api.get(f"/v1/players/me/{tail}", token=friend) for tail in ("matches", "export"))]
    seats = [Seat(api, path, one.json) for one in (created, joined)]
    for seat in seats:
        replies += [seat.play("d", key="k"), seat.play("d", key="k"), seat.play("undo")]
        replies += [seat.get(tail) for tail in ("", "/record", "/events")]
    assert {reply.status for reply in replies} == {200, 201, 422}
    assert [reply.text for reply in replies if "top-secret" in reply.text] == []
    seats[0].play("resign")
    assert [seat.get("/record")["seed"] for seat in seats] == ["top-secret"] * 2


@pytest.mark.parametrize("kind", ["games", "matches", "challenges"])
def test_creating_is_charged_once_to_a_player_and_never_to_the_organiser(make_api, kind):
    api, player = make_api(rate_limits={kind: Rate(1, 600)}), signed("player")
    assert [api.post(f"/v1/{kind}", {}, token=ADMIN_KEY).status for _ in range(3)] == [201] * 3
    assert [api.post(f"/v1/{kind}", {}, token=player, key=key).status for key in "aab"] == [201, 201, 429]


def test_both_seats_that_ask_for_a_rematch_meet_in_one_new_match(api):
    first, second = start_match(api, rules={"draw": 1}, idle_seconds=99)
    assert first.post("/rematch").problem == (409, "match_not_over")
    first.play("resign")
    offered = second.post("/rematch")
    assert (offered["status"], offered["seat"], first.get()["rematch_id"]) == ("waiting", 0, offered["id"])
    assert second.post("/rematch").json == offered.json

    accepted = first.post("/rematch")
    assert (accepted["id"], accepted["status"], accepted["seat"]) == (offered["id"], "playing", 1)
    assert (accepted["rules"]["draw"], accepted["idle_seconds"]) == (1, 99)
    assert first.post("/rematch")["token"] == accepted["token"] != offered["token"]
    assert Seat(api, f"/v1/matches/{accepted['id']}", accepted.json).play("d").status == 200


def test_a_repeat_shows_the_clocks_of_the_first_answer(api, clock):
    first, second = start_match(api)
    clock.advance(3)
    answer = first.play("d", key="k")
    for seat in (second, first):
        clock.advance(50)
        seat.play("d")
    assert first.play("d", key="k").json == answer.json


def test_a_rematch_that_is_withdrawn_or_runs_out_can_be_offered_again(api, clock):
    first, second = start_match(api)
    first.play("resign")
    withdrawn = second.post("/rematch")
    Seat(api, f"/v1/matches/{withdrawn['id']}", withdrawn.json).play("resign")
    assert first.get()["rematch_id"] is None
    unanswered = first.post("/rematch")
    assert (unanswered["status"], second.get()["rematch_id"]) == ("waiting", unanswered["id"])
    clock.set(unanswered["join_by"])
    assert second.get()["rematch_id"] is None
    assert second.post("/rematch")["id"] == first.post("/rematch")["id"] != unanswered["id"]


def test_an_invite_is_checked_without_taking_its_seat(api):
    created, friend = api.post("/v1/matches", {"mode": "turns"}, token=signed("North")), signed("South")
    path, invite = f"/v1/matches/{created['id']}", {"invite": created["invite"]}
    assert api.post(f"{path}/invitation", invite)["host"]["name"] == "North"
    assert api.post(f"{path}/invitation", {"invite": "another"}).problem == (403, "forbidden")
    assert api.post(f"{path}/join", invite, token=friend)["seat"] == 1
    assert api.post(f"{path}/invitation", invite).problem == (409, "match_full")
    assert api.post(f"{path}/invitation", invite, token=friend)["mode"] == "turns"
