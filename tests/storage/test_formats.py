"""What an earlier release stored must open, whole, in this one.

Each file is a dump of a store, and requests with the answers that its release gave. Later answers may have more fields.
"""

import pytest

from klondike.features.accounts.naming import Naming
from klondike.upgrade import fence
from klondike.upgrade.stages import LONGEST_REQUEST_MS
from tests.support.dumps import differences, finish_upgrade, load
from tests.support.people import board
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming
from tests.support.vectors import DATA


@pytest.fixture(params=["fakeredis", "redis", "cluster", "sentinel"])
def backend(request):
    return request.param


@pytest.fixture(autouse=True)
def no_old_instances(monkeypatch):
    monkeypatch.setattr(fence, "NOTICED_WITHIN_SECONDS", 0)


@pytest.mark.parametrize("path", sorted(DATA.glob("format-*.json")), ids=lambda path: path.stem)
@pytest.mark.parametrize("is_walked", [False, True], ids=["on demand", "walked"])
def test_a_stored_format_opens_and_plays_on(api, redis, clock, path, is_walked, monkeypatch):
    monkeypatch.setattr(Naming, "shows_names_of", lambda *arguments: True)  # Earlier releases had no `show_names`.
    requests = load(redis, path)["requests"]
    if is_walked:
        clock.now = requests[0]["at"] - LONGEST_REQUEST_MS
        finish_upgrade(api, clock)
    for request in requests:
        clock.now = request["at"]
        reply = api.call(
            request["method"], request["path"], request["body"], token=request["token"], key=request["key"]
        )
        assert reply.status == request["status"], reply.text
        assert differences(request["reply"], reply.json) == {}, request["path"]


def test_format_2s_players_are_found_by_surname_once_their_names_are_shown(api, redis, clock):
    clock.now = load(redis, DATA / "format-2.json")["requests"][0]["at"]
    finish_upgrade(api, clock)
    (issuer,) = api.get("/v1/site", token=ADMIN_KEY)["issuers"]
    for show_names, name in [(False, "Player"), (True, "Site user")]:
        api.call("PATCH", "/v1/site", {"issuers": [{**issuer, "show_names": show_names}]}, token=ADMIN_KEY)
        assert api.get("/v1/players/ktgbjkyll6ttim4r", token=ADMIN_KEY)["name"] == name
        found = api.get("/v1/players?name=user", token=ADMIN_KEY)["players"]
        assert ("ktgbjkyll6ttim4r" in [one["id"] for one in found]) == show_names


def test_format_1s_unfinished_games_are_settled_and_its_players_can_be_erased_whole(api, redis, clock):
    dump = load(redis, DATA / "format-1.json")
    clock.now = dump["requests"][0]["at"]
    # As if they had been cut from the list, which held only a player's newest 1,000.
    redis.delete("k:player:{qvsxlg7f4obdlxcn}:games")
    finish_upgrade(api, clock)
    clock.advance(2 * 86_400)
    api.settle()
    found = board(api, "paper-2031-05-14")
    assert (found["total"], found["pending"], found["final"]) == (2, 0, True)
    assert [one["id"] for one in api.get("/v1/players?name=site", token=ADMIN_KEY)["players"]] == ["chnreznwwkkzl7db"]

    player_ids = ["qvsxlg7f4obdlxcn", "chnreznwwkkzl7db", "xrv73beoxv4btsni", "plyblcltbqxnpbds"]
    assert [api.call("DELETE", f"/v1/players/{one}", token=ADMIN_KEY).status for one in player_ids] == [204] * 4
    assert [key for key in keys_naming(redis, *player_ids, "rliekkgi33o35le5") if ":notices:" not in key] == []


def test_a_series_that_format_1_stored_gets_standings(api, redis, clock):
    clock.now = load(redis, DATA / "format-1.json")["requests"][0]["at"]
    api.wiring.upgrade.run()
    api.settle()
    days = [one for one in api.get("/v1/challenges", token=ADMIN_KEY)["challenges"] if one["series"]]
    for name in {day["series"] for day in days}:
        entries = [one for day in days if day["series"] == name for one in board(api, day["id"])["entries"]]
        found = api.get(f"/v1/series/{name}/standings?period=all")["entries"]
        assert sum(one["played"] for one in found) == len(entries) > 0
        assert sum(one["cards"] for one in found) == sum(one["cards"] for one in entries)
    assert (bool(days), api.get("/v1/series/daily")["scouting"]) == (True, "ranked_lower")
