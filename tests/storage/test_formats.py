"""What an earlier release stored must open, whole, in this one.

Each file is a dump of a store, and requests with the answers that its release gave. Later answers may have more fields.
"""

import base64
import json

import pytest

from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming
from tests.support.vectors import DATA


@pytest.fixture(params=["fakeredis", "redis", "cluster", "sentinel"])
def backend(request):
    return request.param


def load(redis, path):
    dump = json.loads(path.read_text("utf-8"))
    for command, key, *arguments in dump["keys"]:
        redis.execute_command(command, key, *map(base64.b64decode, arguments))
        redis.expire(key, 1000)
    return dump


def within(old, new):
    if isinstance(old, dict):
        return isinstance(new, dict) and all(name in new and within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("path", sorted(DATA.glob("format-*.json")), ids=lambda path: path.stem)
def test_a_stored_format_opens_and_plays_on(api, redis, clock, path):
    for request in load(redis, path)["requests"]:
        clock.now = request["at"]
        reply = api.call(
            request["method"], request["path"], request["body"], token=request["token"], key=request["key"]
        )
        assert reply.status == request["status"], reply.text
        assert within(request["reply"], reply.json), request["path"]


def test_format_1s_unfinished_games_are_settled_and_its_players_can_be_erased_whole(api, redis, clock):
    dump = load(redis, DATA / "format-1.json")
    clock.now = dump["requests"][0]["at"]
    # As if they had been cut from the list, which held only a player's newest 1,000.
    redis.delete("k:player:{qvsxlg7f4obdlxcn}:games")
    for _ in range(2):
        assert api.wiring.directory.find(None).upgrade.run()
    clock.advance(2 * 86_400)
    api.settle()
    board = api.get("/v1/challenges/paper-2031-05-14/leaderboard")
    assert (board["total"], board["pending"], board["final"]) == (2, 0, True)
    assert [one["id"] for one in api.get("/v1/players?name=site", token=ADMIN_KEY)["players"]] == ["chnreznwwkkzl7db"]

    player_ids = ["qvsxlg7f4obdlxcn", "chnreznwwkkzl7db", "xrv73beoxv4btsni", "plyblcltbqxnpbds"]
    assert [api.call("DELETE", f"/v1/players/{one}", token=ADMIN_KEY).status for one in player_ids] == [204] * 4
    assert [key for key in keys_naming(redis, *player_ids, "rliekkgi33o35le5") if ":notices:" not in key] == []
