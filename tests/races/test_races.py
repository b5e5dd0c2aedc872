import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.challenges.contests import FIRST_ACE, id_of, organiser
from tests.support.crashes import Killed, die
from tests.support.people import board, challenge, enter, guest, names, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming

on_one_store = pytest.mark.parametrize("backend", ["fakeredis"])


def race(api, **terms):
    return challenge(api, **{**FIRST_ACE, "seats": 2, "time_limit_seconds": 600, **terms})


def ask(api, race_id, what, who=None, method="POST"):
    return api.call(method, f"/v1/challenges/{race_id}/{what}", token=who and signed(who))


def progress(api, race_id, who=None):
    return ask(api, race_id, "progress", who, "GET")


def finalised(api):
    notices = organiser(api, "GET", "results")["results"]
    return [one["data"]["challenge"]["id"] for one in notices if one["type"] == "challenge.finalised"]


def test_friends_start_on_one_clock_and_the_race_ends_with_the_last_of_them(api, clock):
    race_id = race(api, start="together")
    assert ask(api, race_id, "games", "a").problem == (409, "challenge_not_open")
    assert (ask(api, race_id, "seat", "a")["status"], progress(api, race_id)["opens_at"]) == ("waiting", None)
    started = ask(api, race_id, "seat", "b")
    assert (started["status"], started["opens_at"]) == ("scheduled", "2031-05-14T12:00:03Z")
    assert started["creator"]["name"] == "creator"
    assert ask(api, race_id, "seat", "c").problem == (409, "challenge_full")
    assert ask(api, race_id, "seat", "a", "DELETE").problem == (409, "challenge_not_open")

    clock.advance(3)
    first = enter(api, race_id, signed("a"))
    clock.advance(10)
    second = enter(api, race_id, signed("b"))
    assert (second.created["elapsed_ms"], second.created["deadline"]) == (10_000, first.created["deadline"])
    assert ask(api, race_id, "games", "c").problem == (409, "challenge_full")
    first.play("AH>f")
    second.play("d")
    shown = [(one["status"], one["cards"], one["moves"], one["timeline"]) for one in progress(api, race_id)["racers"]]
    assert shown == [("won", 1, 1, [[10_000, 1]]), ("playing", 0, 1, [])]
    assert (first.get()["seed"], board(api, race_id)["final"]) == (None, False)

    clock.advance(5)
    second.play("resign")
    ended = api.get(f"/v1/challenges/{race_id}")
    assert (ended["status"], ended["seed"], first.get()["seed"]) == ("closed", "bench-2", "bench-2")
    assert (board(api, race_id)["final"], names(board(api, race_id))) == (True, ["a", "b"])
    api.settle()
    assert finalised(api) == [race_id]


@on_one_store
def test_a_rivals_play_is_shown_only_to_one_who_is_done_and_never_with_the_deal(api):
    race_id = race(api, seats=3)
    first, second, _ = (enter(api, race_id, signed(who)) for who in "abc")
    first.play("AH>f")
    record = f"entries/{id_of(api, 'a')}/record"
    for who in (None, "b", "stranger"):
        assert "watch_" not in progress(api, race_id, who).text
        assert ask(api, race_id, record, who, "GET").problem == (409, "challenge_not_open")
    second.play("resign")
    assert "seed" not in ask(api, race_id, record, "b", "GET").json
    rival = progress(api, race_id, "b")["racers"][2]
    watched = api.get(f"/v1/games/{rival['game_id']}", token=rival["watch_token"])
    assert (watched["player"]["name"], watched["seed"]) == ("c", None)


@on_one_store
def test_a_racer_who_never_comes_or_leaves_is_waited_for_only_until_the_time_is_up(api, clock):
    race_id = race(api, start="together", seats=4)
    for who in "abc":
        ask(api, race_id, "seat", who)
    assert ask(api, race_id, "start", "a").status == 403
    assert [ask(api, race_id, "start", "creator")["status"] for _ in range(2)] == ["scheduled"] * 2
    clock.advance(3)
    enter(api, race_id, signed("a")).play("AH>f")
    left = enter(api, race_id, signed("b"))
    assert enter(api, race_id, signed("b")).created["id"] == left.created["id"]
    assert ask(api, race_id, "rematch", "b").problem == (409, "race_not_over")
    assert ask(api, race_id, "rematch", "a").status == 201
    clock.advance(600)
    api.settle()
    assert [one["status"] for one in progress(api, race_id)["racers"]] == ["won", "lost", "waiting"]
    assert (board(api, race_id)["final"], finalised(api)) == (True, [race_id])


@on_one_store
def test_a_back_end_seats_its_own_users(api, clock):
    terms = {**FIRST_ACE, "start": "together", "players": [{"subject": "a"}, {"subject": "b"}]}
    assert api.post("/v1/challenges", terms, token=signed("a")).status == 403
    made = organiser(api, "POST", "challenges", terms)
    assert (made["seats"], ask(api, made["id"], "seat", "c").status) == (2, 403)
    assert [one["id"] for one in api.get("/v1/players/me/challenges", token=signed("b"))["challenges"]] == [made["id"]]
    organiser(api, "POST", f"challenges/{made['id']}/start")
    clock.advance(3)
    assert [one["player"]["id"] for one in progress(api, made["id"])["racers"]] == [id_of(api, "a"), id_of(api, "b")]
    assert [ask(api, made["id"], "games", who).status for who in "ac"] == [201, 403]


@on_one_store
@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"start": "together"}, "seats"),
        ({"seats": 51}, "seats"),
        ({"players": []}, "players"),
        ({"players": [{"id": "a" * 16}]}, "players.0"),
        ({"players": [{"subject": "a"}] * 2}, "players.1"),
        ({"seats": 2, "start": "together", "opens_at": "2031-05-15T00:00:00Z"}, "opens_at"),
    ],
)
def test_terms_that_make_no_race_are_refused(api, terms, field):
    assert list(organiser(api, "POST", "challenges", terms)["errors"]) == [field]


def test_a_crowd_never_overfills_a_race(api, make_api):
    race_id, instances = race(api, seats=3), [make_api() for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda number: ask(instances[number % 2], race_id, "games", f"p{number}"), range(8)))
    assert sorted(reply.status for reply in replies) == [201] * 3 + [409] * 5
    assert api.get(f"/v1/challenges/{race_id}")["entrants"] == 3


@on_one_store
def test_everyone_gets_the_same_rematch_until_it_is_called_off(api):
    race_id = race(api)
    for who in "ab":
        enter(api, race_id, signed(who)).play("resign")
    offered, accepted = (ask(api, race_id, "rematch", who) for who in "ab")
    assert (offered.status, accepted.status, accepted["id"]) == (201, 200, progress(api, race_id)["rematch_id"])
    assert (offered["creator"]["name"], offered["seats"], offered["dealt_by"]) == ("a", 2, "server")
    assert ask(api, race_id, "rematch", "stranger").status == 403
    api.call("DELETE", f"/v1/challenges/{offered['id']}", token=signed("a"))
    assert ask(api, race_id, "rematch", "b")["id"] != offered["id"]


@on_one_store
def test_a_guest_who_signs_in_keeps_their_seat_and_a_merge_leaves_a_finished_race_alone(api):
    running, finished, token = race(api), race(api), guest(api, "Visitor")
    game = enter(api, running, token)
    for who in (token, signed("a")):
        enter(api, finished, who).play("resign")
    api.post("/v1/players/me/merge", {"guest_token": token}, token=signed("a"))
    assert enter(api, running, signed("a")).created["id"] == game.created["id"]
    game.play("AH>f")
    enter(api, running, signed("b")).play("resign")
    assert (progress(api, running)["final"], board(api, finished)["total"]) == (True, 2)


@on_one_store
def test_an_erased_racer_is_named_nowhere_and_holds_nobody_up(api, redis):
    race_id, erased_id = race(api, players=[{"id": id_of(api, who)} for who in "ab"]), id_of(api, "b")
    enter(api, race_id, signed("a")).play("AH>f")
    enter(api, race_id, signed("b"))
    api.call("DELETE", "/v1/players/me", token=signed("b"))
    shown = progress(api, race_id)
    assert (shown["final"], shown["racers"][1]["player"]) == (True, None)
    assert [key for key in keys_naming(redis, erased_id) if ":notices:" not in key] == []


@on_one_store
def test_the_settler_ends_a_race_whose_last_move_was_cut_short(api, clock, monkeypatch):
    race_id = race(api)
    first, second = (enter(api, race_id, signed(who)) for who in "ab")
    first.play("resign")
    with monkeypatch.context() as patch:
        patch.setattr("klondike.features.races.tracking._make_final", die)
        with pytest.raises(Killed):
            second.play("resign")
    clock.advance(3)
    api.settle()
    assert (first.get()["seed"], finalised(api)) == ("bench-2", [race_id])


@on_one_store
def test_a_stream_gives_each_change_and_ends_with_the_race(api):
    race_id = race(api)
    first, second = (enter(api, race_id, signed(who)) for who in "ab")
    path = f"/v1/challenges/{race_id}/stream"
    pieces = (piece.decode() for piece in api.target.test_client().get(path).response if b"data:" in piece)
    messages = [next(pieces)]
    for game, line in [(first, "AH>f"), (second, "resign")]:
        game.play(line)
        messages.append(next(pieces))
    assert list(pieces) == []
    views = [json.loads(message.partition("data: ")[2]) for message in messages]
    assert [(view["racers"][0]["cards"], view["final"]) for view in views] == [(0, False), (1, False), (1, True)]
    last_id = messages[-1].split()[1]
    assert api.get(path, headers={"Last-Event-ID": last_id}, token=ADMIN_KEY).status == 204
