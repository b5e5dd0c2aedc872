"""The commands, the example site and kill -9, against a real instance and a real Redis."""

import json
import re
import runpy
import threading
import time

import pytest
import requests
from click.testing import CliRunner
from standardwebhooks import Webhook
from werkzeug.serving import make_server

from klondike.cli import main
from tests.outbound.listener import eventually
from tests.support.api import Api, Seat
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY, Instance, RedisServer, free_port
from tests.support.vectors import ROOT, winning_moves


@pytest.fixture(scope="module")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"), "--appendonly", "yes")
    yield server
    server.stop()


@pytest.fixture(scope="module")
def instance(tmp_path_factory, redis_server):
    settings = {"redis_url": redis_server.url, "outbound_networks": "127.0.0.1", "redis_timeout_ms": 30_000}
    with Instance(tmp_path_factory.mktemp("webhooks"), **settings) as running:
        yield running


@pytest.fixture
def run(instance):
    environment = {"KLONDIKE_URL": instance.url, "KLONDIKE_ADMIN_KEY": ADMIN_KEY}
    return lambda line: CliRunner().invoke(main, f"webhook {line}", env=environment)


@pytest.fixture
def printed(run):
    """What a command prints. Afterwards, no webhook is left to call a port that another test may get."""

    def parsed(line):
        result = run(line)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    yield parsed
    for webhook in parsed("list"):
        assert run(f"delete {webhook['id']}").exit_code == 0


def test_the_commands(run, printed, listener):
    webhook = printed(f"add {listener.url} --event game.ended --event match.ended")["id"]
    assert printed(f"test {webhook}")["status"] == "delivered"
    listener.status = 500
    failure = run(f"test {webhook}")
    assert (failure.exit_code, failure.stderr) == (1, "Error: The endpoint answered 500.\n")
    assert [(one["status"], one["events"]) for one in printed("list")] == [("failing", ["game.ended", "match.ended"])]
    assert "older ones" in run(f"deliveries {webhook} --limit 1").stderr
    (failed,) = printed(f"deliveries {webhook} --failed")

    listener.status = 200
    secret = printed(f"rotate {webhook} --overlap-seconds 0")["secret"]
    assert printed(f"resend {webhook} {failed['id']}")["status"] == "delivered"
    assert Webhook(secret).verify(listener.received[-1].body, listener.received[-1].headers) == failed["notice"]
    assert [printed(f"set {webhook} {flag}")["status"] for flag in ("--off", "--on")] == ["off", "ok"]
    assert printed(f"resend {webhook}")["pending"] == 0
    assert "https://" in run("add shop.example").stderr


@pytest.fixture
def site(instance, printed, tmp_path, monkeypatch):
    """The example site's address, its globals, and its webhook's id."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    webhook = printed(f"add {url}/klondike")
    settings = {"KLONDIKE_URL": instance.url, "KLONDIKE_ADMIN_KEY": ADMIN_KEY, "WEBHOOK_SECRET": webhook["secret"]}
    for name, value in {**settings, "SITE_DATABASE": str(tmp_path / "site.sqlite")}.items():
        monkeypatch.setenv(name, value)
    program = runpy.run_path(str(ROOT / "examples" / "site" / "app.py"))
    server = make_server("127.0.0.1", port, program["app"], threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield url, program, webhook["id"]
    server.shutdown()
    server.server_close()


def test_the_example_site_pays_once_for_a_verified_win(instance, site, printed):
    (url, program, webhook), api, browser = site, Api(instance.url), requests.Session()

    def deal(**terms):
        """The site's own terms, on a deal whose winning line the test knows."""
        program["PRIZE_GAME"].update(winnable=None, **terms)
        page = browser.post(f"{url}/deal").text
        game_id, token = re.search(r'<klondike-game game="(.+?)" token="(.+?)"', page).groups()
        return Seat(api, f"/v1/games/{game_id}", {"token": token})

    def points_after(count):
        eventually(lambda: [one["status"] for one in printed(f"deliveries {webhook}")] == ["delivered"] * count)
        return browser.get(f"{url}/points").json()["points"]

    assert "&lt;Zoë&gt; has" in browser.post(f"{url}/sign-in", {"name": "<Zoë>", "password": "right"}).text
    assert "another password" in requests.Session().post(f"{url}/sign-in", {"name": "<Zoë>", "password": "x"}).text
    by_a_solver = deal(variant="vegas", seed="bench-9")
    assert by_a_solver.post("/hints").problem == (409, "no_hints_left")
    assert browser.post(f"{url}/hints").status_code == 409
    assert deal().path == by_a_solver.path
    assert by_a_solver.play(winning_moves("vegas", "bench-9"))["game"]["status"] == "won"
    assert points_after(1) == 0

    one_ace = {"variant": "classic", "seed": "bench-2", "goal": {"type": "cards", "count": 1}}
    subject = printed(f"deliveries {webhook}")[0]["notice"]["data"]["game"]["player"]["subject"]
    games = [api.deal(signed(subject, name=None), metadata={"prize": "points"}, **one_ace), deal(**one_ace)]
    time.sleep(0.2)  # a person's pace
    assert [game.play("AH>f")["game"]["status"] for game in games] == ["won", "won"]
    assert points_after(3) == 10

    paid = printed(f"deliveries {webhook}")[0]
    assert printed(f"resend {webhook} {paid['id']}")["attempt_count"] == 2
    paid["notice"]["data"]["game"]["id"] = "forged"
    assert requests.post(f"{url}/klondike", json=paid["notice"]).status_code == 400
    assert points_after(3) == 10

    assert (browser.post(f"{url}/hints").status_code, points_after(3)) == (409, 10)  # That game is over.
    game = deal()
    assert (browser.post(f"{url}/hints").status_code, points_after(3), game.get()["hints_left"]) == (200, 8, 1)
    printed(f"set {webhook} --off")
    game.play("AH>f")
    restarted = runpy.run_path(program["__file__"])["app"].test_client()
    restarted.set_cookie("session", browser.cookies["session"])
    assert restarted.get("/points").json == {"points": 8, "pending": 10}
    assert game.created["token"] not in browser.post(f"{url}/sign-out").text
    assert game.created["token"] in browser.post(f"{url}/sign-in", {"name": "<Zoë>", "password": "right"}).text


def test_a_notice_survives_kill_9_of_every_process(instance, redis_server, printed, listener):
    listener.status = 503
    webhook = printed(f"add {listener.url}")
    Api(instance.url).deal(ADMIN_KEY).play("resign")
    eventually(lambda: printed(f"deliveries {webhook['id']}")[0]["attempts"])
    instance.kill()
    redis_server.stop()
    listener.status, refused = 200, len(listener.received)
    redis_server.start()
    instance.start()
    eventually(lambda: len(listener.received) > refused, seconds=90)
    first, *_, last = (Webhook(webhook["secret"]).verify(one.body, one.headers) for one in listener.received)
    assert first == last
