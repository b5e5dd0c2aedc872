"""What many readers, slow readers and long games cost a worker."""

import contextlib
import json
import tracemalloc

import pytest

from klondike.infra.core import slices
from klondike.infra.core.settings import DEFAULT_RATES, Rate
from klondike.infra.wire import inputs
from klondike.play.streams import Streams
from tests.support.people import challenge, enter, guest, start_match

LONG = "d undo " * 500


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def follow():
    with contextlib.ExitStack() as stack:

        def open_stream(seat, query="", token="watch_token", **headers):
            headers["Authorization"] = f"Bearer {seat.created[token]}"
            return stack.enter_context(seat.api.target.test_client().get(f"{seat.path}/stream{query}", headers=headers))

        yield open_stream


def next_message(chunks, begun=b""):
    while not begun.endswith(b"\n\n"):
        begun += next(chunks)
    return json.loads(begun.partition(b"data: ")[2])


def test_a_move_costs_a_worker_one_read_however_many_watch(api, make_api, redis, follow, monkeypatch):
    game = api.deal()
    watched = game.through(make_api())
    streams = [follow(watched).iter_encoded() for _ in range(30)]
    game.play("d")  # By the time that this arrives, Redis has confirmed the subscription.
    for chunks in streams:
        assert [next_message(chunks)["game"]["version"] for _ in range(2)] == [0, 1]

    real, reads = redis.execute_command, []
    monkeypatch.setattr(redis, "execute_command", lambda *command: reads.append(command[0]) or real(*command))
    announcements, channel = watched.api.wiring.worker.get(Streams)._announcements, f"k:game:{{{game.created['id']}}}"
    with announcements.listening(channel) as wake:
        wake.clear()
        events = game.play("d d")["events"]
        assert wake.wait(60)
    assert [next_message(chunks)["events"] for chunks in streams] == [events] * 30
    assert reads.count("GET") <= 2  # One, unless the first move's announcement was late.


def test_each_seat_and_the_spectators_still_get_their_own_view(api, follow):
    first, second = start_match(api, seed="hello")
    streams = [follow(first, token="token"), follow(second, token="token"), follow(first), follow(first, "?seat=1")]
    streams = [stream.iter_encoded() for stream in streams]
    first.play("d")
    views = [[next_message(chunks)["match"] for _ in range(2)][1] for chunks in streams]
    assert [(view["seat"], view["seed"]) for view in views] == [(0, "hello"), (1, "hello"), (None, None), (1, None)]


def test_a_reader_that_stalls_in_a_huge_message_holds_under_64_kib(api, follow):
    game = api.deal(seed="hello")
    for _ in range(2):
        game.play(LONG)
    follow(game).close()
    tracemalloc.start()
    try:
        stalled = [follow(game, f"?since={since}").iter_encoded() for since in range(20)]
        held = [next(chunks) for chunks in stalled]
        each = tracemalloc.get_traced_memory()[0] / len(stalled)
    finally:
        tracemalloc.stop()
    assert (max(map(len, held)) < 16 * 1024, each < 64 * 1024) == (True, True), each
    assert next_message(stalled[7], held[7])["events"] == game.get("/events?since=7")["events"]


def test_with_since_and_no_news_the_reader_is_given_an_id_to_resume_with(api, follow):
    game = api.deal()
    game.play("d")
    assert next(follow(game, "?since=1").iter_encoded()) == b"retry: 1000\nid: 1\n\n"


def test_resuming_a_long_game_is_charged_and_eventsource_is_told_when_to_come_again(make_api, follow):
    game = make_api(rate_limits={"replays": Rate(2, 60)}).deal()
    game.play(LONG)
    assert [follow(game, query).status_code for query in ("?since=0", "?since=999", "?since=1000", "")] == [
        200,
        429,
        200,
        200,
    ]
    again = follow(game, **{"Last-Event-ID": "999"})
    assert again.status_code == 200
    assert 1000 < int(again.text.removeprefix("retry: ")) <= 60_000


def test_repeating_a_request_late_in_a_long_game_is_charged(make_api):
    game = make_api(rate_limits={"moves": Rate(12, 60)}).deal()
    game.play(LONG)
    assert [game.play("d", key="late").status for _ in range(3)] == [200, 200, 429]


def test_large_bodies_are_charged_by_their_size_and_others_are_free(make_api):
    api = make_api(rate_limits={"body_kib": Rate(150, 60)})
    replies = [api.post("/v1/games", b"{}" + b" " * kib * 1024) for kib in (100, 100, 100, 15)]
    assert [reply.status for reply in replies] == [201, 201, 429, 201]


def test_thousands_of_unknown_fields_are_refused_without_wording_an_error_for_each(api, monkeypatch):
    real, worded = inputs.messages_of, []
    monkeypatch.setattr(inputs, "messages_of", lambda fault: worded.append(len(real(fault))) or real(fault))
    reply = api.post("/v1/games", {**{f"f{number}": 0 for number in range(30_000)}, "variant": "none"})
    assert (reply.problem, len(reply["errors"]), worded) == ((422, "invalid_request"), 20, [21])
    assert "variant" in reply["errors"]


def test_so_are_thousands_of_empty_arrays(api):
    reply = api.post("/v1/games", {"variant": [[]] * 30_000})
    assert (reply.problem, "too many arrays" in reply["detail"]) == ((400, "malformed_json"), True)


def test_whatever_plays_many_actions_lets_other_requests_in(api, follow, monkeypatch):
    game, pauses = api.deal(seed="hello"), []
    monkeypatch.setattr(slices, "_SLICE_SECONDS", -1)
    monkeypatch.setattr(slices, "let_others_run", lambda: pauses.append(1))
    works = {
        "a batch": (2000, lambda: game.play(LONG)),
        "a repeat": (30, lambda: [game.play("d", key="late") for _ in range(2)]),
        "events": (30, lambda: game.get("/events")),
        "a resumed stream": (30, lambda: next_message(follow(game, "?since=500").iter_encoded())),
        "a replay": (2000, lambda: api.post("/v1/replays", game.get("/record").json)),
    }
    for name, (least, work) in works.items():
        pauses.clear()
        work()
        assert len(pauses) >= least, name


def test_the_2000th_player_on_one_address_gets_in_and_resuming_an_attempt_is_free(api, redis):
    challenge_id = challenge(api)
    for name in ("guests", "games"):
        redis.set(f"k:limit:{name}:127.0.0.1", 1999, ex=60)
    token = guest(api)
    attempt = enter(api, challenge_id, token)
    redis.set("k:limit:games:127.0.0.1", DEFAULT_RATES["games"].allowance, ex=60)
    assert enter(api, challenge_id, token).path == attempt.path
