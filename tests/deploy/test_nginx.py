"""deploy/nginx, run for real. One of its two instances is down throughout."""

import json
import subprocess

import pytest
import requests
from websockets.sync.client import connect

from klondike.infra.http.problems import PHRASES
from tests.deploy.proxy import Proxy
from tests.support.api import Api
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY, Instance, free_port, self_signed, wait_until


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    settings = {"trusted_proxies": "127.0.0.1", "rate_limits": "guests=2/600", "redis_timeout_ms": 30_000}
    with Instance(tmp_path_factory.mktemp("nginx"), **settings) as running:
        yield running


@pytest.fixture
def start_proxy(tmp_path):
    started = []

    def start(port, scheme="http"):
        started.append(Proxy(tmp_path, [free_port(), port], scheme))
        return started[-1]

    yield start
    for proxy in started:
        proxy.stop()


@pytest.fixture
def proxy(start_proxy, instance):
    return start_proxy(instance.port)


def test_a_stream_passes_each_move_at_once_and_its_token_stays_out_of_the_log(proxy):
    game = Api(proxy.url).deal()
    token = game.created["watch_token"]
    with requests.get(f"{proxy.url}{game.path}/stream?token={token}", stream=True, timeout=60) as stream:
        ids = (line for line in stream.iter_lines(chunk_size=None) if line.startswith(b"id: "))
        assert next(ids) == b"id: 0"
        reply = game.play("d")
        assert next(ids) == b"id: 1"
    requests.get(f"{proxy.url}/v1/games/{token}", headers={"Referer": f"http://a/?token={token}"})

    wait_until(lambda: proxy.log.read_text().count('"method":"GET"') == 2)
    log = proxy.log.read_text()
    assert token not in log
    lines = {line["request_id"]: line for line in (json.loads(line) for line in log.splitlines() if line[0] == "{")}
    assert lines[reply.headers["X-Request-Id"]]["path"] == f"{game.path}/moves"


def test_a_socket_gets_through(proxy):
    game = Api(proxy.url).deal(token=(token := signed("mover", groups="g" * 23_800)))
    move = {"op": "playMoves", "game_id": game.created["id"], "token": token, "body": {"moves": [{"type": "draw"}]}}
    with connect(f"{proxy.url.replace('http', 'ws')}/v1/socket", proxy=None) as socket:
        socket.send(json.dumps({"id": 1, **move}))
        assert json.loads(socket.recv(60))["body"]["game"]["version"] == 1


def test_a_players_token_pasted_as_an_id_stays_out_of_the_log(proxy):
    token = signed("reader")
    requests.get(f"{proxy.url}/v1/players/{token}")
    wait_until(lambda: '"method":"GET"' in proxy.log.read_text())
    assert token not in proxy.log.read_text()


def test_the_longest_token_gets_through(proxy):
    token = signed("reader", groups="g" * 23_800)
    assert 31_000 < len(token) <= 32_000
    assert Api(proxy.url).get("/v1/players/me", token=token)["name"] == "reader"


def test_with_no_instance_the_answers_are_still_the_apis(start_proxy):
    proxy = start_proxy(free_port())
    api, path = Api(proxy.url), "/v1/games/any/stream?token=watch_private"
    for reply in (api.post("/v1/games"), api.get(path), api.get("/openapi.json")):
        assert (reply.problem, reply.headers["Retry-After"]) == ((503, "unavailable"), "1")
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
    resumed = requests.get(proxy.url + path, headers={"Last-Event-ID": "3"})
    assert (resumed.status_code, resumed.text) == (200, "retry: 1000\n\n")
    assert resumed.headers["Content-Type"] == "text/event-stream"
    proxy.stop()
    assert "watch_private" not in proxy.log.read_text()


def test_the_limit_on_a_body_is_the_apis(proxy):
    api = Api(proxy.url)
    assert api.post("/v1/games", b" " * 512 * 1024).status == 201
    assert api.post("/v1/games", b" " * (512 * 1024 + 1)).problem == (413, "too_large")


def test_nginxs_own_problems_have_the_apis_titles(start_proxy):
    api = Api(start_proxy(free_port()).url)
    replies = [api.post("/v1/games", b" " * size) for size in (512 * 1024 + 1, 1)]
    assert [reply["title"] for reply in replies] == [PHRASES[413], PHRASES[503]]


def test_a_caller_cannot_choose_its_address(proxy):
    replies = [
        Api(proxy.url).post("/v1/players", {"name": "Ann"}, headers={"X-Forwarded-For": f"192.0.2.{number}"})
        for number in range(3)
    ]
    assert [reply.status for reply in replies] == [201, 201, 429]


def test_metrics_are_not_passed_on(proxy):
    for path in ("/metrics", "/metrics/"):
        assert requests.get(proxy.url + path, headers={"Authorization": f"Bearer {ADMIN_KEY}"}).status_code == 404


def test_https_and_the_renewal_of_its_certificate(start_proxy, instance, tmp_path):
    (certs := tmp_path / "certs").mkdir()
    certificate, _ = self_signed(certs)
    proxy = start_proxy(instance.port, "https")
    assert requests.post(f"{proxy.url}/v1/games", verify=certificate).status_code == 201
    self_signed(certs)
    subprocess.run([*proxy.command, "-s", "reload"], check=True)
    assert wait_until(lambda: requests.post(f"{proxy.url}/v1/games", verify=certificate)).status_code == 201
