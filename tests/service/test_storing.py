"""An address pays for the bytes that it stores and for large reads, and a site can have a share of memory."""

import pytest

from klondike.features.challenges.plays import Plays
from klondike.infra.core.settings import DEFAULT_RATES, Rate
from klondike.infra.http import list_reads
from klondike.infra.storage.footprints import BYTES
from klondike.infra.storage.turns import Turns
from tests.support.people import challenge, enter, guest, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import everything_stored

DAY = 86_400
METADATA = {str(number): "\N{PLAYING CARD ACE OF SPADES}" * 200 for number in range(10)}


@pytest.fixture
def backend():
    return "fakeredis"


def put_site(api, **settings):
    return api.call("PUT", "/v1/sites/paper", settings, token=ADMIN_KEY)


def test_the_default_needs_over_a_week_for_a_gibibyte_and_lets_an_office_play():
    allowance, seconds = DEFAULT_RATES["stored_bytes"]
    assert allowance * (7 * DAY // seconds + 1) < 2**30
    assert 2000 * (BYTES["guest"] + BYTES["attempt"] + 20 * BYTES["game"]) < 0.95 * allowance * DAY / seconds


def test_an_address_that_has_stored_its_fill_creates_nothing_on_any_site_but_plays_on(make_api, redis):
    api = make_api(rate_limits={"stored_bytes": Rate(20_000, DAY)})
    put_site(api)
    token, other, entered, unentered = guest(api), signed("other"), challenge(api), challenge(api)
    attempt = enter(api, entered, token)
    api.post("/v1/games", token=other, address="192.0.2.1")
    assert api.post("/v1/games", {"metadata": METADATA}, token=token).status == 201
    before = everything_stored(redis)
    for path, body in [
        ("/v1/games", {}),
        ("/v1/matches", {}),
        ("/v1/challenges", {}),
        ("/v1/groups", {"name": "Family"}),
        (f"/v1/challenges/{unentered}/games", {}),
    ]:
        assert api.post(path, body, token=token, key=path).problem == (429, "rate_limited")
    assert api.post("/v1/players", {"name": "Bo"}).status == api.at_site("paper").post("/v1/games").status == 429
    assert everything_stored(redis) == before

    assert api.post(f"/v1/challenges/{entered}/games", token=token, key="again")["id"] == attempt.created["id"]
    assert list(redis.scan_iter("k:tickets:*")) == []
    assert attempt.play("d").status == 200
    assert api.post("/v1/games", address="192.0.2.1").status == api.post("/v1/games", token=ADMIN_KEY).status == 201


def test_a_long_game_is_charged_as_it_grows(make_api):
    game = make_api(rate_limits={"stored_bytes": Rate(BYTES["game"] + 2 * BYTES["actions"], DAY)}).deal()
    assert [game.play("d undo " * 100).status for _ in range(3)] == [200, 200, 429]
    assert game.play("d")["game"]["version"] == 401


def test_a_sites_share_holds_for_everyone_there_until_what_it_stored_expires(api, clock):
    key, paper = put_site(api, memory_mib=1)["admin_key"], api.at_site("paper")
    game, statuses = paper.deal(), []
    while len(statuses) < 60 and 429 not in statuses:
        statuses.append(paper.post("/v1/games", {"metadata": METADATA}, token=key).status)
    assert statuses[-2:] == [201, 429]
    assert 0.95 < paper.get("/v1/site", token=key)["memory_used_bytes"] / 2**20 < 1
    assert "share of memory" in paper.post("/v1/games", address="192.0.2.1")["detail"]
    assert (game.play("d undo " * 100).status, api.post("/v1/games").status) == (200, 201)
    assert paper.call("PATCH", "/v1/site", {"memory_mib": 9}, token=key).problem == (403, "forbidden")
    clock.advance(31 * DAY)
    assert paper.post("/v1/games").status == 201
    assert put_site(api)["memory_used_bytes"] == BYTES["game"]
    assert "memory_mib" not in put_site(api, memory_mib=0).json


def test_a_large_read_is_whole_and_is_charged_for_what_it_returns(make_api, monkeypatch):
    api = make_api(rate_limits={"read_kib": Rate(1, 60)})
    monkeypatch.setattr(list_reads, "_FREE_BYTES", 1024)
    monkeypatch.setattr("klondike.features.rankings.ranking._SHOWN_AT_ONCE", 3)
    monkeypatch.setattr("klondike.features.rankings.ranking._ORDINARY_PAGE", 3)
    path = f"/v1/challenges/{(challenge_id := challenge(api))}/leaderboard"
    assert [api.get(f"{path}?limit=1000").status for _ in range(3)] == [200] * 3
    for number in range(8):
        enter(api, challenge_id, signed(f"p{number}")).play("resign")
    assert [entry["rank"] for entry in api.get(f"{path}?limit=1000")["entries"]] == list(range(1, 9))
    assert [api.get(path + more).status for more in ("?limit=101", ".csv", "?limit=100")] == [429, 429, 200]
    assert api.get(f"{path}?limit=1000", token=ADMIN_KEY).status == 200


def test_the_organisers_entries_fetch_a_log_only_once(api, monkeypatch):
    path = f"/v1/challenges/{(challenge_id := challenge(api))}/entries"
    for name in "ab":
        enter(api, challenge_id, signed(name)).play("d undo " * 20 + "resign")
    first = api.get(path, token=ADMIN_KEY)
    monkeypatch.delattr(Plays, "find_many")
    assert (len(first["entries"]), api.get(path, token=ADMIN_KEY).json) == (2, first.json)


def test_with_every_turn_taken_an_ordinary_list_is_still_read_and_a_large_one_is_put_off(api, monkeypatch):
    path = f"/v1/challenges/{challenge(api)}/leaderboard"
    for kind in ("ORDINARY", "LARGE"):
        monkeypatch.setattr(list_reads, f"_{kind}_TURNS", Turns(0))
        monkeypatch.setattr(list_reads, f"_{kind}_WAIT_SECONDS", 0)
    assert [api.get(path).status, api.get(f"{path}?limit=101").problem] == [200, (503, "unavailable")]
