import pytest

from klondike.features.groups import service as groups
from tests.challenges.contests import attempt, id_of, token_of
from tests.support.people import board, challenge, guest, names, signed
from tests.support.stored import keys_naming


@pytest.fixture
def family(api):
    return api.post("/v1/groups", {"name": "Family"}, token=signed("owner"))


def join(api, group, who, invite=None):
    return api.post(f"/v1/groups/{group['id']}/join", {"invite": invite or group["invite"]}, token=token_of(who))


def members(api, who):
    listed = api.get("/v1/groups", token=signed(who))["groups"]
    return [[member["name"] for member in group["members"]] for group in listed]


def test_a_group_ranks_its_members_even_after_a_late_merge(api, clock, family):
    challenge_id, visitor = challenge(api), guest(api, "visitor")
    for seconds, who in enumerate(["stranger", visitor, "owner"], start=1):
        attempt(api, clock, challenge_id, who, seconds=seconds)
    join(api, family, visitor)
    clock.advance(2 * 86_400)
    api.post("/v1/players/me/merge", {"guest_token": visitor}, token=signed("heir"))
    api.call("PATCH", "/v1/players/me", {"name": "heir"}, token=signed("heir"))
    reply = board(api, challenge_id, f"group={family['id']}", token=signed("heir"))
    assert (names(reply), reply["me"]["rank"]) == (["visitor", "owner"], 1)
    assert members(api, "heir") == [["owner", "heir"]]


def test_joining_leaving_and_removal(api, family):
    path = f"/v1/groups/{family['id']}"
    assert api.get(path, token=signed("a")).json == {"id": family["id"], "name": "Family", "size": 1}
    assert join(api, family, "a", "invite_wrong").problem == (403, "forbidden")
    assert [join(api, family, who)["size"] for who in "aab"] == [2, 2, 3]

    removal = f"{path}/members/{id_of(api, 'b')}"
    assert [api.call("DELETE", removal, token=signed(who)).status for who in ("a", "owner")] == [403, 204]
    assert join(api, family, "b").status == 403
    api.post(f"{path}/leave", token=signed("owner"))
    assert (members(api, "owner"), members(api, "a")) == ([], [["a"]])
    assert [api.call("DELETE", path, token=signed(who)).status for who in ("owner", "a", "a")] == [403, 204, 404]


def test_erasure_takes_a_player_out_and_the_last_takes_the_group(api, redis, family):
    join(api, family, "a")
    owner_id = id_of(api, "owner")
    assert api.get("/v1/players/me/export", token=signed("a"))["groups"][0]["name"] == "Family"
    api.call("DELETE", "/v1/players/me", token=signed("owner"))
    assert ([key for key in keys_naming(redis, owner_id) if "notice" not in key], members(api, "a")) == ([], [["a"]])
    api.call("DELETE", "/v1/players/me", token=signed("a"))
    assert keys_naming(redis, family["id"]) == []


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_limits_are_stated(api, family, monkeypatch):
    monkeypatch.setattr(groups, "MOST_PLAYERS", 2)
    monkeypatch.setattr(groups, "MOST_GROUPS", 1)
    assert [join(api, family, who).status for who in "aab"] == [200, 200, 409]
    assert "at most 1 groups" in api.post("/v1/groups", {"name": "More"}, token=signed("a"))["detail"]
