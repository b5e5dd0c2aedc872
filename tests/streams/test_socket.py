"""The WebSocket, through real instances."""

import contextlib
import itertools
import json
import socket

import gevent.socket
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from klondike.infra.http.sockets import connection
from tests.support.api import Api, validator
from tests.support.people import challenge, enter, signed, start_match
from tests.support.servers import ADMIN_KEY, Instance, wait_until

DRAW = {"moves": [{"type": "draw"}]}
LISTED = "https://listed.example"


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    options = {"allowed_origins": LISTED, "max_sockets": 4, "rate_limits": "frames=150/600"}
    with Instance(tmp_path_factory.mktemp("socket"), path="", **options) as running:
        yield running


@pytest.fixture
def api(instance):
    wait_until(lambda: gauge(instance, "sockets") == gauge(instance, "streams") == 0)
    return Api(instance.url)


@pytest.fixture
def client(instance, api):
    with opened(instance) as one:
        yield one


class Client:
    def __init__(self, websocket):
        self.connection = websocket
        self.ids = itertools.count(1)

    def receive(self):
        return json.loads(self.connection.recv(60))

    def ask(self, op, **members):
        self.connection.send(json.dumps({"id": (number := next(self.ids)), "op": op, **members}))
        answer = self.receive()
        assert answer["id"] == number
        return answer

    def close_code(self):
        with contextlib.suppress(ConnectionClosed):
            while True:
                self.receive()
        return self.connection.close_code


@contextlib.contextmanager
def opened(instance, prefix="", **options):
    with connect(f"ws://127.0.0.1:{instance.port}{prefix}/v1/socket", proxy=None, **options) as websocket:
        yield Client(websocket)


def gauge(instance, name):
    lines = Api(instance.url).get("/metrics", token=ADMIN_KEY).text.splitlines()
    return sum(float(line.split()[1]) for line in lines if line.startswith(f"klondike_{name} "))


def naming(game, token="token"):
    return {"game_id": game.created["id"], "token": game.created[token]}


def test_a_key_is_shared_with_http_in_both_directions(api, client):
    game = api.deal()
    first = client.ask("playMoves", **naming(game), key="a", body=DRAW)
    assert (first["status"], first["body"]) == (200, game.play("d", key="a").json)
    second = game.play("d", key="b").json
    assert client.ask("playMoves", **naming(game), key="b", body=DRAW)["body"] == second
    assert game.get()["version"] == 2


def test_refusals_are_those_of_http(api, client):
    game = api.deal()
    mine = naming(game)
    for named, body, status in [
        (naming(game, "watch_token"), DRAW, 403),
        ({**mine, "token": api.deal().created["token"]}, DRAW, 401),
        ({**mine, "token": None}, DRAW, 401),
        ({**mine, "game_id": "nothing"}, DRAW, 404),
        (mine, {"moves": "d"}, 422),
        (mine, [], 422),
    ]:
        over_http = api.post(f"/v1/games/{named['game_id']}/moves", body, token=named["token"])
        answer = client.ask("playMoves", **named, body=body)
        assert (answer["status"], answer["body"]) == (status, over_http.json)


def test_a_bad_frame_gets_an_error_and_the_socket_goes_on(api, client):
    mine = naming(api.deal())
    for text, status in [("{", 400), ("[]", 400), (b"\xff", 400), ('{"op": "ping"}', 422), ('{"id": true}', 422)]:
        client.connection.send(text)
        answer = client.receive()
        assert (answer["id"], answer["status"]) == (None, status)
    for op, members, field in [
        ("deleteGame", mine, "op"),
        ([], {}, "op"),
        ("follow", {}, "op"),
        ("follow", {**mine, "since": -1}, "since"),
        ("unfollow", {}, "follows"),
        ("playMoves", {**mine, "body": DRAW, "Key": "a"}, "Key"),
        ("playMoves", {**mine, "body": DRAW, "key": 5}, "key"),
        ("playMoves", {"body": DRAW}, "game_id"),
    ]:
        assert list(client.ask(op, **members)["body"]["errors"]) == [field]
    for strange in ("", "é♠/{x}\n\0"):
        assert client.ask("playMoves", **{**mine, "game_id": strange}, body=DRAW)["status"] == 404
        assert client.ask("playMoves", **{**mine, "token": strange}, body=DRAW)["status"] == 401
    client.connection.send(['{"id": 99, ', '"op": "ping"}'])
    assert client.receive() == {"id": 99, "status": 204}


def test_following_resumes_tells_of_pauses_and_ends_with_the_game(api, client):
    game = api.deal()
    game.play("d undo " * 300)
    assert client.ask("follow", **naming(game, "watch_token"), since=1) == {"id": 1, "status": 200}
    missed = client.receive()
    validator("#/components/schemas/GameUpdate").validate(missed["data"])
    assert (missed["follows"], missed["data"]["events"]) == (1, game.get("/events?since=1")["events"])
    for action, is_paused in [("pause", True), ("resume", False)]:
        api.post(f"{game.path}/{action}", token=game.created["token"])
        data = client.receive()["data"]
        assert (data["game"]["paused"], data["game"]["version"], data["events"]) == (is_paused, 600, [])
    sent = game.play("resign")["events"]
    assert client.receive()["data"]["events"] == sent
    assert client.receive() == {"follows": 1, "ended": True}
    assert client.ask("follow", **naming(game), since=601)["status"] == 204


def test_a_reader_who_resumes_learns_of_a_pause_that_it_missed(api, client):
    game = api.deal()
    api.post(f"{game.path}/pause", token=game.created["token"])
    client.ask("follow", **naming(game), since=0)
    assert client.receive()["data"]["game"]["paused"] is True


def test_a_match_is_played_and_followed_and_leaving_frees_the_stream(instance, api, client):
    seat, _ = start_match(api)
    named = {"match_id": seat.created["id"], "token": seat.created["token"]}
    assert client.ask("playMatchMoves", **named, body=DRAW)["body"]["applied"] == 1
    client.ask("follow", **{**named, "token": seat.created["watch_token"]}, seat=1)
    assert client.receive()["data"]["match"]["seat"] == 1
    assert client.ask("unfollow", follows=2)["status"] == 204
    assert wait_until(lambda: gauge(instance, "streams") == 0, 10)
    client.ask("follow", **named)
    client.receive()
    client.connection.close()
    assert wait_until(lambda: gauge(instance, "streams") == 0, 10)


def test_a_race_is_followed_to_its_end(api, client):
    race_id = challenge(api, seats=2, time_limit_seconds=600)
    games = [enter(api, race_id, signed(who)) for who in "ab"]
    assert client.ask("follow", challenge_id=race_id)["status"] == 200
    assert client.receive()["data"]["final"] is False
    for game in games:
        wait_until(lambda game=game: game.play("resign").status == 200)
    *_, last = iter(client.receive, {"follows": 1, "ended": True})
    assert last["data"]["final"] is True


def test_a_client_that_answers_no_ping_is_dropped(monkeypatch):
    monkeypatch.setattr(connection, "PING_SECONDS", 0.05)
    ours, theirs = gevent.socket.socketpair()
    with ours, theirs:
        silent = connection.Connection(ours, None)
        silent.read(b"", pytest.fail)
        silent.close()
        assert b"\x03\xf0No whole frame came" in theirs.recv(1000)  # 1008


def test_a_withdrawn_key_ends_its_stream_and_a_withdrawn_origin_its_moves(instance, api):
    site = api.call("PUT", "/v1/sites/club", {"origins": [LISTED]}, token=ADMIN_KEY)
    game = Api(f"{instance.url}/sites/club").deal()
    with opened(instance, "/sites/club", origin=LISTED) as client:
        client.ask("follow", game_id=game.created["id"], token=site["admin_key"])
        client.receive()
        api.post("/v1/sites/club/keys", {"key": "admin_key", "overlap_seconds": 0}, token=ADMIN_KEY)
        game.play("d")
        assert client.receive() == {"follows": 1, "ended": True}
        assert client.ask("playMoves", **naming(game), body=DRAW)["status"] == 200
        api.call("PUT", "/v1/sites/club", {"origins": ["https://other.example"]}, token=ADMIN_KEY)
        assert client.ask("playMoves", **naming(game), body=DRAW)["status"] == 403


def test_each_frame_answers_for_its_own_token(api, client):
    game = api.deal(token=signed("a"))
    tokens = [signed("a"), signed("a", exp=1), signed("b"), None]
    answers = [client.ask("playMoves", game_id=game.created["id"], token=token, body=DRAW) for token in tokens]
    over_http = [api.post(f"{game.path}/moves", DRAW, token=token).status for token in tokens]
    assert [answer["status"] for answer in answers] == over_http
    assert over_http[:2] == [200, 401]


def test_who_may_connect(instance, api):
    def refusal(**options):
        with pytest.raises(InvalidStatus) as refused, opened(instance, **options):
            pass
        return refused.value.response.status_code

    assert api.get("/v1/socket").problem == (400, "malformed_request")
    assert refusal(origin="https://other.example") == 403
    with contextlib.ExitStack() as stack:
        for origin in (None, None, LISTED, instance.url):
            assert stack.enter_context(opened(instance, origin=origin)).ask("ping")["status"] == 204
        assert refusal() == 503


def test_frames_are_bounded_in_size(client):
    client.connection.send(" " * (128 * 1024 + 1))
    assert client.close_code() == 1009


def test_frames_are_bounded_in_rate(client):
    answers = [client.ask("ping") for _ in range(300)]
    assert [answer["status"] for answer in answers] == [204] * 150 + [429] * 150
    assert answers[150]["retry_after"] > 0
    client.connection.send("{}")
    assert client.close_code() == 1008


def test_a_reader_that_stalls_is_dropped(instance, api):
    game = api.deal()
    game.play("d undo " * 200)
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.connect(("127.0.0.1", instance.port))
    with opened(instance, sock=stalled, max_queue=1, close_timeout=0) as client:
        for number in range(20):
            client.connection.send(json.dumps({"id": number, "op": "follow", **naming(game), "since": 0}))
        assert wait_until(lambda: gauge(instance, "sockets") == 1)
        assert wait_until(lambda: gauge(instance, "sockets") == gauge(instance, "streams") == 0)


def test_stopping_closes_sockets_with_the_code_for_a_restart(instance, api, client):
    """It comes last, since it ends the instance."""
    client.ask("follow", **naming(api.deal()))
    instance.process.terminate()
    assert client.close_code() == 1012
    assert instance.process.wait(60) == 0
