"""A store that is full, or that would make room by dropping keys."""

import shutil
import threading
from dataclasses import replace

import pytest

from klondike.infra.storage.connections import connector
from klondike.infra.storage.room import DiskGuard, MemoryGuard
from klondike.server.embedded import CannotStart
from klondike.server.opening import check_redis
from tests.conftest import SETTINGS
from tests.support.servers import ADMIN_KEY, RedisServer, wait_until


@pytest.fixture
def server(tmp_path):
    running = RedisServer(tmp_path)
    yield running
    running.stop()


@pytest.fixture
def store_settings():
    return SETTINGS


@pytest.fixture
def redis(server):
    with connector(server.url, SETTINGS)() as client:
        yield client


def test_an_evicting_redis_stops_the_start_and_any_write_unless_it_is_accepted(api, store, server):
    server.client.config_set("maxmemory-policy", "volatile-lru")
    with pytest.raises(CannotStart, match=r"volatile-lru.*noeviction.*KLONDIKE_ACCEPT_EVICTION"):
        check_redis(server.url, SETTINGS)
    check_redis(server.url, replace(SETTINGS, accept_eviction=True))

    store.guard = MemoryGuard(accept_eviction=False)
    assert (api.post("/v1/games").status, api.get("/readyz").status) == (503, 503)
    server.client.config_set("maxmemory-policy", "noeviction")
    assert (api.post("/v1/games").status, api.get("/readyz").status) == (201, 200)


def test_where_eviction_is_accepted_writes_are_refused_before_a_key_is_dropped(api, store, server):
    first = api.deal()
    used = server.client.info("memory")["used_memory"]
    server.client.config_set("maxmemory-policy", "volatile-lru", "maxmemory", (used + 150_000) * 5 // 4)
    store.guard = MemoryGuard(accept_eviction=True)
    refusal = next(reply for _ in range(3000) if (reply := api.post("/v1/games")).status != 201)
    assert "memory is full" in refusal["detail"]
    assert (server.client.info("stats")["evicted_keys"], first.get().status) == (0, 200)


@pytest.mark.parametrize("lack", ["memory", "disk"])
def test_a_full_store_is_named_and_takes_what_frees_it(api, store, server, lack, monkeypatch, tmp_path):
    assert api.call("PUT", "/v1/sites/big", {}, token=ADMIN_KEY).status == 201
    api.at_site("big").deal()
    players = [api.post("/v1/players", {"name": "Ann"}) for _ in range(2)]
    assert api.post("/v1/games", token=players[0]["token"]).status == 201
    if lack == "memory":
        server.client.config_set("maxmemory", 1)
    else:
        store.guard = DiskGuard(tmp_path)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: (2**30, 0, 2**24))

    refusal = api.post("/v1/games")
    assert (refusal.problem, f"{lack} is full" in refusal["detail"]) == ((503, "unavailable"), True)
    assert api.call("DELETE", "/v1/players/me", token=players[0]["token"]).status == 204
    assert api.call("DELETE", f"/v1/players/{players[1]['id']}", token=ADMIN_KEY).status == 204
    assert api.call("DELETE", "/v1/sites/big", token=ADMIN_KEY).status == 204
    service = api.target.extensions["klondike"]
    threading.Thread(target=service.settler.run, args=(service.stopping,), daemon=True).start()
    wait_until(lambda: server.client.keys("*game:*") == [], 20)
    assert api.post("/v1/games").status == 503
