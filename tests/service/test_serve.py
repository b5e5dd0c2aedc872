"""`klondike serve` as a real process."""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gevent
import pytest
import requests
from click.testing import CliRunner

from klondike.cli import main
from klondike.infra.core.settings import BadSetting, Settings
from klondike.server import embedded
from klondike.server.gunicorn_app import listen
from klondike.server.reading import Paced
from klondike.server.resources import Resources, available
from tests.support.api import Api
from tests.support.servers import ADMIN_KEY, Instance, RedisServer, free_port, need, wait_until
from tests.support.vectors import winning_moves


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    need("redis-server")
    with Instance(tmp_path_factory.mktemp("serve"), workers=2, keep_alive_seconds=620) as running:
        yield running


def exchange(instance, request):
    with socket.create_connection(("127.0.0.1", instance.port), timeout=60) as connection:
        connection.sendall(request)
        return connection.makefile("rb").read().decode()


def test_24_simultaneous_draws_through_two_workers(instance):
    game = Api(instance.url).deal(variant="turn-one")
    with ThreadPoolExecutor(24) as pool:
        replies = list(pool.map(lambda _: game.play("d"), range(24)))
    assert len({reply["events"][0]["cards"][0] for reply in replies}) == 24


def test_metrics_add_up_across_workers(instance):
    api = Api(instance.url)
    wait_until(lambda: len(instance.workers()) == 2)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: api.deal(variant="bicycle"), range(40)))
    for _ in range(4):
        assert 'klondike_games_dealt_total{variant="bicycle"} 40.0' in api.get("/metrics", token=ADMIN_KEY).text


@pytest.mark.parametrize(
    "request_line", [b"NONSENSE", b"GET /?token=" + b"x" * 9000 + b" HTTP/1.1"], ids=["odd", "long"]
)
def test_a_request_that_is_not_http_still_gets_a_problem_with_cors_headers(instance, request_line):
    head, _, body = exchange(instance, request_line + b"\r\nHost: a\r\n\r\n").partition("\r\n\r\n")
    assert "Access-Control-Allow-Origin: *" in head
    assert json.loads(body)["code"] == "malformed_request"


def test_a_chunked_body_is_read_and_bounded(instance):
    assert requests.post(f"{instance.url}/v1/games", data=iter([b'{"seed":', b'"a"}'])).json()["seed"] == "a"
    assert requests.post(f"{instance.url}/v1/games", data=iter([b" " * 1024] * 513)).status_code == 413


def test_slow_clients_are_cut_off_and_hold_nobody_up_but_an_idle_connection_is_kept(instance):
    slow_body = b"POST /v1/games HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{"
    idle = http.client.HTTPConnection("127.0.0.1", instance.port, timeout=60)
    with contextlib.closing(idle), ThreadPoolExecutor(4) as pool:
        idle.request("GET", "/healthz")
        idle.getresponse().read()
        headless = pool.submit(exchange, instance, b"GET /healthz HTTP/1.1\r\nHo")
        waiting = [pool.submit(exchange, instance, slow_body) for _ in range(3)]
        assert Api(instance.url).deal().play("d").status == 200
        assert headless.result() == ""
        assert all("request_timeout" in reply.result() for reply in waiting)
        idle.request("GET", "/healthz")
        assert idle.getresponse().status == 200


@pytest.mark.parametrize("chunked", [False, True], ids=["declared", "chunked"])
def test_a_huge_body_gets_its_413_and_is_not_parsed(instance, chunked):
    piece = b" " * 100_000
    reply = requests.post(f"{instance.url}/v1/games", data=iter([piece] * 200) if chunked else piece * 200)
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")
    assert chunked or reply.headers["Connection"] == "close"


def test_a_connection_serves_on_after_a_body_that_its_route_did_not_read(instance):
    unread = b"POST /nowhere HTTP/1.1\r\nHost: a\r\nContent-Length: 400000\r\n\r\n" + b" " * 400_000
    replies = exchange(instance, unread * 2 + b"GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
    assert re.findall(r"HTTP/1.1 (\d+)", replies) == ["404", "404", "200"]


def test_a_fast_sender_lets_others_run_between_reads(monkeypatch):
    monkeypatch.setattr("time.sleep", gevent.sleep)
    near, far = socket.socketpair()
    with near, far:
        far.sendall(b" " * 100_000)
        paced, turns = Paced(near), []
        other = gevent.spawn(lambda: [turns.append(gevent.sleep(1e-6)) for _ in range(1000)])
        sizes = [len(paced.recv(2**20)) for _ in range(12)]
        other.kill()
    assert (max(sizes), len(turns) >= 5) == (8192, True)


def test_the_ipv6_wildcard_takes_both_families():
    with listen("::", 0) as listener:
        for host in ("127.0.0.1", "::1"):
            with socket.create_connection((host, listener.getsockname()[1])), listener.accept()[0] as accepted:
                assert accepted.getpeername()[0].endswith(host)


def test_games_outlive_a_restart_and_nothing_is_left_running(tmp_path):
    need("redis-server")
    with Instance(tmp_path, drain_seconds=2) as instance:
        assert f"{instance.url}/" in instance.log.read_text()
        game = Api(instance.url).deal()
        assert "MonkeyPatchWarning" not in instance.log.read_text()
        # As systemd does, to every process at once.
        helpers = {pid for pid, line in instance.processes().items() if "redis-server" in line}
        os.killpg(instance.process.pid, signal.SIGTERM)
        wait_until(lambda: Api(instance.url).get("/readyz").status == 503)
        assert game.play("d").status == 200
        assert helpers <= instance.processes().keys()
        assert instance.process.wait(60) == 0
        assert instance.processes() == {}
        instance.start()
        assert game.play("d")["game"]["version"] == 2

        instance.process.kill()
        wait_until(lambda: instance.processes() == {})
        instance.start()
        assert game.get()["version"] == 2


def test_no_signal_to_one_process_keeps_new_connections_out(instance):
    wait_until(lambda: len(instance.workers()) == 2)
    victim, other = instance.workers()
    instance.process.send_signal(signal.SIGHUP)
    os.kill(victim, signal.SIGTERM)
    wait_until(lambda: victim not in instance.workers() and len(instance.workers()) == 2)
    assert other in instance.workers()
    assert requests.get(f"{instance.url}/readyz", timeout=30).ok


def traces(folder, text):
    return [path.name for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


def test_without_redis_games_outlive_kill_9_and_come_along_when_it_is_installed(tmp_path):
    program, folder = need("redis-server"), tmp_path / "data"
    with Instance(tmp_path, workers=3, path="") as instance:
        game = Api(instance.url).deal(variant="vegas", seed="bench-9")
        for move in winning_moves("vegas", "bench-9"):
            reply = game.play([move])
        assert (reply["game"]["status"], reply["game"]["score"]) == ("won", 208)
        api = Api(instance.url)
        usage = api.get("/v1/usage", token=ADMIN_KEY)
        first, second = (api.post("/v1/players", {"name": name})["token"] for name in ("Zebedee", "Quillon"))
        assert api.call("DELETE", "/v1/players/me", token=first).status == 204
        instance.kill()
        instance.start()
        assert (game.get()["status"], api.get("/v1/players/me", token=second)["name"]) == ("won", "Quillon")
        wait_until(lambda: not traces(folder, "Zebedee"))

        instance.kill()
        instance.environment["PATH"] = str(Path(program).parent)
        instance.start()
        assert (game.get()["status"], list(folder.glob("store.sqlite*"))) == ("won", [])
        assert api.get("/v1/usage", token=ADMIN_KEY)["days"] == usage["days"]
        assert api.call("DELETE", "/v1/players/me", token=second).status == 204
        assert traces(folder, "Quillon")
        instance.kill()
        (folder / "temp-rewriteaof-bg-1.aof").write_text("Quillon")  # as when the kill comes during a rewrite
        instance.start()
        wait_until(lambda: not traces(folder, "Quillon"))

    with pytest.raises(embedded.CannotStart, match="no redis-server"), embedded.built_in_store(folder):
        pass


def test_a_platforms_variables_are_followed(monkeypatch):
    started = []
    monkeypatch.setattr("klondike.server.serve.serve", lambda *arguments: started.append(arguments[1:3]))
    for arguments, port in (([], None), ([], "9001"), (["--port", "9002"], "9001"), (["--host", "::1"], "9001")):
        CliRunner().invoke(main, ["serve", *arguments], env={"PORT": port, "REDIS_URL": None})
    assert started == [("127.0.0.1", 8000), ("0.0.0.0", 9001), ("127.0.0.1", 9002), ("::1", 9001)]


def test_redis_url_is_used_unless_that_would_pass_a_store_over(tmp_path):
    def chosen(**more):
        given = {"REDIS_URL": "redis://platform", "KLONDIKE_DATA_DIR": str(tmp_path)}
        return Settings.from_environment(given | more).redis_url

    assert chosen() == "redis://platform"
    for name in ("store.sqlite", "appendonlydir"):
        (tmp_path / name).touch()
        with pytest.raises(BadSetting, match="KLONDIKE_REDIS_URL=embedded"):
            chosen()
        assert (chosen(KLONDIKE_REDIS_URL="embedded"), chosen(KLONDIKE_REDIS_URL="redis://a")) == (None, "redis://a")
        (tmp_path / name).unlink()


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "50000 100000", "a/b/memory.max": 2**29}),
        (
            "2:memory:/docker/a\n1:cpu,cpuacct:/docker/a",
            {
                "memory/memory.limit_in_bytes": 2**29,
                "cpu,cpuacct/cpu.cfs_quota_us": 50_000,
                "cpu,cpuacct/cpu.cfs_period_us": 100_000,
            },
        ),
    ],
    ids=["v2", "v1"],
)
def test_a_containers_limits_are_read(tmp_path, groups, files):
    for name, text in {"proc/self/cgroup": groups, **{f"sys/fs/cgroup/{n}": t for n, t in files.items()}}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert available(tmp_path) == (0.5, 512)


@pytest.mark.parametrize(
    ("cores", "memory_mib", "counts"),
    [(64, 512, (1, 1)), (64, 128, (1, 1)), (0.5, 8192, (1, 1)), (2, 1024, (2, 2)), (64, 8192, (4, 2))],
)
def test_workers_and_solvers_fit_the_limits(cores, memory_mib, counts):
    resources = Resources(cores, memory_mib)
    assert (resources.workers(resources.solvers), resources.solvers) == counts


def test_with_redis_down_the_answer_is_503_until_it_is_back(tmp_path):
    redis = RedisServer(tmp_path)
    redis.stop()
    with Instance(tmp_path, redis_url=redis.url) as instance:
        api = Api(instance.url)
        for reply in (api.post("/v1/games"), api.get("/readyz")):
            assert (reply.problem, reply.headers["Retry-After"]) == ((503, "unavailable"), "1")
        assert '"event":"redis_check","check":"connection"' in instance.log.read_text()
        redis.start()
        try:
            assert (api.get("/readyz").status, api.post("/v1/games").status) == (200, 201)
        finally:
            redis.stop()


def test_a_start_that_cannot_work_says_why(instance):
    def complaint(port, **variables):
        command = [sys.executable, "-m", "klondike", "serve", "--port", str(port)]
        ended = subprocess.run(
            command, env=instance.environment | variables, capture_output=True, text=True, timeout=60
        )
        assert (ended.returncode, "Traceback" in ended.stderr) == (1, False)
        return ended.stderr

    assert "--port" in complaint(instance.port)
    assert "KLONDIKE_ADMIN_KEY" in complaint(free_port(), KLONDIKE_ADMIN_KEY="short")
    assert "KLONDIKE_REDIS_URL" in complaint(free_port(), KLONDIKE_REDIS_URL="redis://localhost:port")


def test_a_second_service_does_not_get_the_same_folder(instance, tmp_path, monkeypatch):
    monkeypatch.setattr(embedded, "_LOCK_SECONDS", 1)
    folder = Path(instance.environment["KLONDIKE_DATA_DIR"])
    with (
        pytest.raises(embedded.CannotStart, match="KLONDIKE_DATA_DIR: another klondike"),
        embedded.embedded_redis(need("redis-server"), folder, tmp_path),
    ):
        pass
