import json
from ipaddress import ip_network

import pytest

from klondike.engine import Game
from klondike.infra.core.logs import JsonHandler
from klondike.infra.core.settings import Rate
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def backend():
    return "fakeredis"


def test_every_error_is_a_problem_with_cors_headers(api):
    game = api.deal()
    replies = [
        api.post("/v1/games", b"{"),
        game.get(token=None),
        api.get("/nowhere"),
        api.get("/v1/games/{}", token="x"),
        api.call("PUT", "/v1/games"),
        game.play("d", version=9),
        api.post("/v1/games", b" " * 600_000),
        game.play("r"),
    ]
    assert [reply.status for reply in replies] == [400, 401, 404, 404, 405, 409, 413, 422]
    for reply in replies:
        assert reply.headers["Content-Type"] == "application/problem+json"
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
        assert reply["status"] == reply.status


def test_a_preflight_allows_what_clients_send(api):
    reply = api.call("OPTIONS", "/v1/games/x/moves", headers={"Access-Control-Request-Method": "POST"})
    assert reply.status == 204
    assert {"Authorization", "Idempotency-Key"} <= set(reply.headers["Access-Control-Allow-Headers"].split(", "))


def test_origins_can_be_listed(make_api):
    api = make_api(allowed_origins=frozenset(["https://a.example"]))
    allowed, other = (api.get("/healthz", headers={"Origin": f"https://{name}.example"}).headers for name in "ab")
    assert (allowed["Access-Control-Allow-Origin"], allowed["Vary"]) == ("https://a.example", "Origin")
    assert "Access-Control-Allow-Origin" not in other


def test_a_request_is_logged_as_json_with_its_id_and_no_secret(make_api, capsys):
    api = make_api(log_level="info")
    game = api.deal()
    reply = game.get(f"?token={game.created['watch_token']}", headers={"X-Request-Id": "from-the-proxy"})
    for token in ("x", None):
        api.get(f"/v1/games/{game.created['token']}", token=token)
    log = capsys.readouterr().err
    line = json.loads(log.splitlines()[1])
    assert (line["request_id"], line["operation"], line["status"]) == ("from-the-proxy", "getGame", 200)
    assert reply.headers["X-Request-Id"] == "from-the-proxy"
    assert game.created["token"] not in log
    assert game.created["watch_token"] not in log


def test_a_fault_in_the_service_is_logged_without_its_text(api, monkeypatch, capsys, caplog):
    def fail(*_):
        raise RuntimeError("the next card is 7H")

    game = api.deal()
    monkeypatch.setattr(Game, "play", fail)
    headers = {"Authorization": f"Bearer {game.created['token']}"}
    reply = api.target.test_client().post(f"{game.path}/moves", json={"moves": [{"type": "draw"}]}, headers=headers)
    JsonHandler().emit(caplog.records[0])
    log = capsys.readouterr().err
    assert (reply.status_code, reply.json["code"]) == (500, "internal_error")
    assert "RuntimeError" in log
    assert "7H" not in log + reply.text


def test_metrics_need_a_key(make_api):
    assert make_api(admin_key=None).get("/metrics", token="None").status == 401
    api = make_api(metrics_key="k" * 16)
    api.deal()
    assert api.get("/metrics").status == 401
    for key in (ADMIN_KEY, "k" * 16):
        assert 'klondike_games_dealt_total{variant="classic"}' in api.get("/metrics", token=key).text


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted_as"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
        ("::ffff:10.0.0.1", "198.51.100.7:4711", "198.51.100.7"),
        ("10.0.0.1", "[2001:db8::5]:4711", "2001:db8::/64"),
        ("10.0.0.1", "{nonsense}", "10.0.0.1"),
    ],
)
def test_x_forwarded_for_is_believed_only_from_a_trusted_proxy(make_api, redis, peer, forwarded, counted_as):
    api = make_api(trusted_proxies=(ip_network("10.0.0.0/8"),), rate_limits={"games": Rate(5, 60)})
    api.post("/v1/games", address=peer, headers={"X-Forwarded-For": forwarded})
    assert redis.keys("k:limit:*") == [f"k:limit:games:{counted_as}".encode()]


def test_an_instance_is_ready_until_it_is_told_to_stop(api):
    assert api.get("/readyz").json == {"status": "ok"}
    api.wiring.stopping.set()
    assert (api.get("/readyz").problem, api.get("/healthz").status) == ((503, "unavailable"), 200)
