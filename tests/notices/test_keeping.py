"""How long notices are kept, what they cost, and what becomes of those that are never delivered."""

import secrets
import uuid

import pytest
from click.testing import CliRunner

from klondike.cli import main
from klondike.cli.remote import RemoteService
from klondike.features.notices.notice import Notice
from klondike.features.notices.wiring import NoticesFeature
from klondike.infra.core import tokens
from klondike.infra.core.clock import instant
from klondike.infra.core.settings import Rate
from tests.support.expiry import expire_keys_by
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming

DAY = 86_400


def results(api, query=""):
    return api.get(f"/v1/results?{query}", token=ADMIN_KEY)


def test_what_expires_while_a_webhook_is_off_is_counted(api, hook, send, clock, monkeypatch):
    expire_keys_by(clock, monkeypatch)
    api.deal(ADMIN_KEY).play("resign")
    send()
    hook.call("PATCH", body={"enabled": False})
    for days in (2, 2, 4):
        api.deal(ADMIN_KEY).play("resign")
        clock.advance(days * DAY)
    assert hook.call("GET").json.items() >= {"pending": 2, "lost": 1, "last_lost_at": instant(clock())}.items()
    clock.advance(30 * DAY)
    hook.call("PATCH", body={"enabled": True})
    send()
    hook.call("POST", "/test")
    assert hook.call("GET").json.items() >= {"status": "ok", "pending": 0, "lost": 3}.items()

    def through_the_api(_, method, *path, body=None):
        return api.call(method, "/".join(["/v1", *path]), body, token=ADMIN_KEY).json

    monkeypatch.setattr(RemoteService, "call", through_the_api)
    runner = CliRunner(env={"KLONDIKE_ADMIN_KEY": ADMIN_KEY})
    assert f"expired before they reached {hook.id}: 3." in runner.invoke(main, "webhook list").stderr
    changed = runner.invoke(main, ["webhook", "set", hook.id, "--header", "X-Key: a:b", "--all-events"])
    assert '"x-key"' in changed.stdout


@pytest.mark.parametrize("backend", ["fakeredis", "redis"])
def test_the_lifetime_can_be_set(make_api, clock, redis):
    api = make_api(notice_ttl=3600)
    cursor = results(api)["next"]
    assert not results(api, f"after={cursor}")["gap"]
    old = api.deal(signed("a"))
    old.play("resign")
    clock.advance(3601)
    assert results(api, f"after={cursor}").json.items() >= {"results": [], "gap": True}.items()
    api.deal(signed("a")).play("resign")
    assert [key for key in keys_naming(redis, old.created["id"]) if ":notices:" in key] == []
    assert [redis.llen(key) for key in redis.scan_iter("*:leads:*")] == [redis.xlen("k:notices:{root}:order")] == [1]


def test_a_player_cannot_make_notices_without_limit(make_api):
    api = make_api(rate_limits={"stored_bytes": Rate(1400, DAY)})
    statuses = [api.call("PATCH", "/v1/players/me", {"name": name}, token=signed("a")).status for name in "xyz"]
    assert statuses == [200, 200, 429]
    assert api.call("DELETE", "/v1/players/me/stats", token=signed("a")).status == 429
    assert api.call("DELETE", "/v1/players/me", token=signed("a")).status == 204


def test_a_stored_notice_is_sent_as_it_was_made():
    notice = Notice("msg_" + "a" * 16, "game.ended", instant(1), {"z": ['接龙 "<', 1.5, None], "a": {}}, "someone")
    times = ["2031-05-14T12:00:00.120Z", "2031-05-14T12:00:00.000Z", "2031-13-14T12:00:00Z", "0001-01-01T00:00:00Z"]
    notice.data["like ours"] = ["abcdefghijklmnop", '"abcdefghijklmnop', "\0#", *times]
    assert Notice.unpack(notice.id, notice.pack()) == notice
    assert Notice.unpack(notice.id, notice.pack()).body() == notice.body()


@pytest.mark.parametrize("backend", ["redis"])
def test_a_games_notice_takes_under_300_bytes(api, redis, clock):
    game = api.deal(signed("user-1"))
    clock.advance(187.345)
    game.play("d d resign")
    (notice,) = results(api)["results"]
    webhooks, count = api.root_site.get(NoticesFeature).webhooks, 1500
    for number in range(count):
        player = {"id": tokens.new_id(), "name": secrets.token_hex(4), "subject": str(uuid.uuid4())[:8], "issuer": None}
        ended = notice["data"]["game"] | {"id": tokens.new_id(), "player": player, "cards": number % 52, "moves": 97}
        webhooks.publish("game.ended", ended["id"], {"game": ended})
    assert sum(redis.memory_usage(key, samples=0) for key in redis.scan_iter("k:notices:*")) / count < 260
