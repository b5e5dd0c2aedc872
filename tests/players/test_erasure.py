"""Erasure leaves nothing of a player and all of everyone else: at once, after their profile, and after a restore."""

import json

import pytest
from click.testing import CliRunner

from klondike.cli import main
from klondike.cli.remote import RemoteService
from tests.challenges.contests import FIRST_ACE, attempt, deal_first_ace, organiser, rule
from tests.support.api import Seat
from tests.support.dumps import dump_keys, load, load_keys
from tests.support.expiry import expire_keys_by
from tests.support.people import board, challenge, enter, guest, me, names, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import everything_stored, keys_naming
from tests.support.vectors import DATA

DAY = 86_400
# Whatever is the leaver's own holds this, in one letter case or another.
MARK = "zebedee"
LEAVER, STAYER = signed(f"{MARK}-subject", name=f"Mr {MARK.title()}"), signed("stayer")


@pytest.fixture
def backend():
    return "fakeredis"


def notices(api, kind=""):
    found = organiser(api, "GET", "results?limit=1000")["results"]
    return [one["data"] for one in found if one["type"].startswith(kind)]


def play_match(api, host, rival, metadata):
    created = api.post("/v1/matches", {"mode": "race", "metadata": metadata}, token=host)
    path = f"/v1/matches/{created['id']}"
    joined = api.post(f"{path}/join", {"invite": created["invite"]}, token=rival)
    Seat(api, path, created.json).play("resign")
    return Seat(api, path, joined.json)


def use_everything(api, clock, monkeypatch):
    """Return the leaver's ids, and the paths of what the stayer shares with them."""
    deal_first_ace(monkeypatch)
    organiser(api, "POST", "webhooks", {"url": "https://shop.example/notices"})
    organiser(api, "PUT", "series/aces", {"winnable": False, "goal": FIRST_ACE["goal"]})
    cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": [FIRST_ACE]})
    visitor = guest(api, f"Young {MARK}")
    ids = [me(api, token)["id"] for token in (LEAVER, visitor)]
    groups = []
    for token in (visitor, LEAVER):
        api.deal(token, metadata={"note": MARK}).play("d resign")
        api.deal(token, metadata={"note": MARK}).play("d", key=f"{MARK}-key")
        api.post("/v1/players/me/offline-games", {"seed": token[-9:], "moves": []}, token=token)
        match = play_match(api, token, STAYER, {"note": MARK})
        groups.append(api.post("/v1/groups", {"name": f"Friends of {MARK}"}, token=token))
        api.post(f"/v1/groups/{groups[-1]['id']}/join", {"invite": groups[-1]["invite"]}, token=STAYER)
    api.post(f"/v1/groups/{groups[1]['id']}/leave", token=LEAVER)
    play_match(api, STAYER, LEAVER, {"note": "the stayer's own"})
    own = challenge(api, LEAVER, title=f"Beat {MARK}", goal=FIRST_ACE["goal"])
    attempt(api, clock, own, "stayer", "AH>f")
    attempt(api, clock, "aces-2031-05-14", visitor, "AH>f", 10)
    attempt(api, clock, cup["rounds"][0]["id"], f"{MARK}-subject", "AH>f", 10)
    for challenge_id in ("aces-2031-05-14", cup["rounds"][0]["id"]):
        attempt(api, clock, challenge_id, "stayer", "AH>f", 20)
    api.post("/v1/players/me/merge", {"guest_token": visitor}, token=LEAVER)
    api.call("PATCH", "/v1/players/me", {"name": f"Old {MARK}"}, token=LEAVER)
    api.call("DELETE", "/v1/players/me/stats", token=LEAVER)
    organiser(api, "POST", "games", {"player": {"subject": f"{MARK}-subject"}, "metadata": {"order": MARK}})
    for is_out in (True, False):
        rule(api, "aces-2031-05-14", ids[0], is_out, reason=f"It is {MARK}")
        organiser(api, "PATCH", f"players/{ids[0]}", {"banned": is_out, "name": f"Sir {MARK}"})
    clock.advance(2 * DAY)
    api.settle()
    return ids, match, groups


def assert_gone(api, redis, ids):
    assert [key for key, held in everything_stored(redis).items() if MARK.encode() in held.lower()] == []
    # Only the notices that tell the back end whom to erase.
    told = [
        one["id"] for one in organiser(api, "GET", "results?limit=1000")["results"] if one["type"] == "player.erased"
    ]
    assert sorted(key.rpartition(":")[2] for key in keys_naming(redis, *ids)) == sorted(told)
    assert {one["player"]["id"] for one in notices(api, "player.erased")} == set(ids)


@pytest.mark.parametrize("backend", ["fakeredis", "cluster"])
def test_nothing_stored_names_a_player_who_used_every_feature(api, redis, clock, monkeypatch):
    ids, match, groups = use_everything(api, clock, monkeypatch)
    shared = [len(notices(api, kind)) for kind in ("match", "challenge", "tournament")]
    assert shared == [3, 3, 1]
    assert len(keys_naming(redis, MARK)) > 20
    assert api.call("DELETE", "/v1/players/me", token=LEAVER).status == 204
    assert_gone(api, redis, ids)

    assert [len(notices(api, kind)) for kind in ("match", "challenge", "tournament")] == shared
    matches = [one["match"] for one in notices(api, "match")]
    assert [one["seats"][one["winner"]]["player"] for one in matches][2] is None
    assert [one["seats"][one["winner"]]["player"]["name"] for one in matches[:2]] == ["stayer"] * 2
    assert [one["metadata"] for one in matches] == [{}, {}, {"note": "the stayer's own"}]
    (cup,) = notices(api, "tournament")
    assert [(one["rank"], one["subject"]) for one in cup["tournament"]["top"]] == [(2, "stayer")]
    assert [[one["subject"] for one in told["challenge"]["top"]] for told in notices(api, "challenge")] == [
        ["stayer"]
    ] * 3
    (hook,) = organiser(api, "GET", "webhooks")["webhooks"]
    assert hook["pending"] == len(notices(api))
    assert match.get()["metadata"] == {}
    assert [api.get(f"/v1/groups/{one['id']}")["name"] for one in groups] == ["Group"] * 2


def test_a_player_whose_profile_has_expired_is_found_exported_and_erased(make_api, redis, clock, monkeypatch):
    expire_keys_by(clock, monkeypatch)
    api = make_api(player_ttl=10 * DAY)
    ids, _, _ = use_everything(api, clock, monkeypatch)
    for _ in range(2):
        clock.advance(6 * DAY)
        me(api, STAYER)
        api.get("/v1/groups", token=STAYER)
    assert not redis.exists(f"k:player:{{{ids[0]}}}")
    assert [one["id"] for one in organiser(api, "GET", f"players?subject={MARK}-subject")["players"]] == ids[:1]
    export = organiser(api, "GET", f"players/{ids[0]}/export")
    assert [len(export[part]) for part in ("entries", "standings", "matches", "games")] == [2, 2, 3, 7]
    assert [organiser(api, "DELETE", f"players/{ids[0]}").status for _ in range(2)] == [204, 404]
    assert_gone(api, redis, ids)
    assert api.get("/v1/series/aces/standings?period=all")["total"] == 1


@pytest.mark.parametrize("is_banned", [False, True])
def test_an_expired_guests_indexed_name_and_ban_are_erased(api, redis, is_banned):
    player_id = me(api, guest(api, MARK))["id"]
    if is_banned:
        organiser(api, "PATCH", f"players/{player_id}", {"banned": True})
    redis.delete(f"k:player:{{{player_id}}}")
    assert organiser(api, "DELETE", f"players/{player_id}").status == 204
    assert_gone(api, redis, [player_id])


def test_a_ban_outlives_the_profile_and_can_be_changed_without_one(make_api, redis, clock, monkeypatch):
    expire_keys_by(clock, monkeypatch)
    api = make_api(player_ttl=DAY)
    challenge_id, player_id = challenge(api), me(api, LEAVER)["id"]
    enter(api, challenge_id, LEAVER).play("resign")
    organiser(api, "PATCH", f"players/{player_id}", {"banned": True})
    clock.advance(3 * DAY)
    assert not redis.exists(f"k:player:{{{player_id}}}")
    rule(api, challenge_id, player_id, False)  # which ranks them anew
    assert names(board(api, challenge_id)) == []
    for banned, shown in ((False, ["Former player"]), (True, [])):
        assert organiser(api, "PATCH", f"players/{player_id}", {"banned": banned})["banned"] is banned
        assert names(board(api, challenge_id)) == shown
    clock.advance(1000 * DAY)
    for _ in range(2):
        assert api.post("/v1/challenges", token=LEAVER).status == 403
        api.call("DELETE", "/v1/players/me", token=LEAVER)
    assert keys_naming(redis, MARK) == []


def test_an_earlier_releases_notices_lose_an_erased_player(api, redis, clock):
    clock.now = load(redis, DATA / "format-2.json")["requests"][0]["at"]
    before = notices(api, "game")
    player = next(one["game"]["player"] for one in before if one["game"]["player"]["name"] == "Site user")
    organiser(api, "DELETE", f"players/{player['id']}")
    assert len(before) == 4
    assert notices(api, "game") == [one for one in before if one["game"]["player"]["name"] == "cheat"]
    assert keys_naming(redis, "Site user", "Old guest") == []


@pytest.mark.parametrize("source", ["log", "list"])
def test_erasures_are_carried_across_a_restore(api, redis, clock, capsys, monkeypatch, source):
    def through_the_api(_, method, *path, body=None, query=None, **options):
        address = "/".join(path) + "?" + "&".join(f"{name}={value}" for name, value in (query or {}).items())
        return organiser(api, method, address, body).json

    def run(line, typed=None):
        return CliRunner().invoke(main, line, typed, env={"KLONDIKE_ADMIN_KEY": ADMIN_KEY}).stdout

    monkeypatch.setattr(RemoteService, "call", through_the_api)
    key, paper = organiser(api, "PUT", "sites/paper", {})["admin_key"], api.at_site("paper")
    leavers = [(api, LEAVER), (paper, guest(paper, MARK)), (api, signed("returner"))]
    ids = [me(at, token)["id"] for at, token in leavers]
    for at, token in [*leavers, (api, STAYER)]:
        at.deal(token).play("d resign")
    api.call("DELETE", "/v1/players/me", token=signed("returner"))
    clock.advance(1)
    api.deal(signed("returner")).play("d resign")
    backup = dump_keys(redis)
    for at, token in leavers[:2]:
        at.call("DELETE", "/v1/players/me", token=token)
    logged = "".join(f"klondike-1  | {line}\n" for line in capsys.readouterr().err.splitlines())
    kept = logged if source == "log" else run("player erasures")
    assert not any(text in kept for text in (MARK, "paper", *ids))

    redis.flushall()
    load_keys(redis, [command for command in backup if "erasures" not in command[1]])
    assert keys_naming(redis, MARK)
    assert [json.loads(run("player erase-again -", kept)) for _ in range(2)] == [
        {"erasures": 3, "erased": 2},
        {"erasures": 3, "erased": 0},
    ]
    assert keys_naming(redis, MARK) == []
    assert [me(api, token)["stats"]["played"] for token in (STAYER, signed("returner"))] == [1, 1]
    assert paper.get("/v1/erasures", token=key).status == 401
    assert list(organiser(api, "POST", "erasures", {"erasures": [ids[0]]})["errors"]) == ["erasures.0"]
