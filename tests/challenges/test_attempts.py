from concurrent.futures import ThreadPoolExecutor

import pytest

from klondike.features.games.service import Games
from klondike.infra.storage.records import Records
from klondike.results.consumers import Consumers
from tests.support.crashes import Killed, die
from tests.support.people import board, challenge, enter, guest, me, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import DEALS, winning_moves

WIN = winning_moves("classic", "bench-2")


@pytest.fixture(params=["fakeredis", "redis", "cluster", "sentinel"])
def backend(request):
    return request.param


@pytest.mark.parametrize("backend", ["fakeredis"])
@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"rank_by": "score"}, "rank_by"),
        ({"rank_by": "luck"}, "rank_by"),
        ({"attempts": 0}, "attempts"),
        ({"time_limit_seconds": -1}, "time_limit_seconds"),
        ({"opens_at": "2031-05-15T00:00:00Z", "closes_at": "2031-05-15T01:00:00+02:00"}, "closes_at"),
        ({"closes_at": "2031-05-15T00:00:00"}, "closes_at"),
        ({"opens_at": "tomorrow"}, "opens_at"),
        ({"opens_at": "2131-05-15T00:00:00Z"}, "opens_at"),
    ],
)
def test_bad_terms_are_refused_by_field(api, terms, field):
    assert list(api.post("/v1/challenges", terms, token=signed("a"))["errors"]) == [field]


def test_a_challenge_takes_entries_only_while_open_but_an_attempt_has_its_full_time(api, clock):
    challenge_id = challenge(api, opens_at="2031-05-14T13:00:00Z", closes_at="2031-05-14T14:00:00Z")
    path = f"/v1/challenges/{challenge_id}/games"
    assert api.post(path, token=signed("a")).problem == (409, "challenge_not_open")
    clock.set("2031-05-14T13:59:59Z")
    game = enter(api, challenge_id, signed("a"))
    clock.set("2031-05-14T14:59:58Z")
    assert api.post(path, token=signed("b")).problem == (409, "challenge_not_open")
    assert api.post(path, token=signed("a")).status == 200
    game.play(WIN)
    assert board(api, challenge_id)["entries"][0]["elapsed_ms"] == 3_599_000


@pytest.mark.parametrize("deal", [{"seed": "bench-2"}, {"seed": None, "deck": DEALS[0]["deck"].split()}])
def test_the_deal_is_secret_until_the_last_attempt_must_have_ended(api, clock, deal):
    challenge_id, token = challenge(api, **deal), signed("creator")
    game, path = enter(api, challenge_id, token), f"/v1/challenges/{challenge_id}"
    game.play("d resign")
    record_path = f"{path}/entries/{me(api, token)['id']}/record"

    def deals_shown():
        replies = [game.get(), game.get("/record"), api.get(path, token=token), api.get(record_path)]
        return [reply.json.get("seed") or reply.json.get("deck") for reply in replies]

    clock.advance(25 * 3600 - 1)
    assert deals_shown() == [None] * 4
    assert api.post(f"{path}/games", {"practice": True}, token=token).problem == (409, "challenge_not_open")
    clock.advance(1)
    assert deals_shown() == [deal["seed"], *[deal["seed"] or deal["deck"]] * 3]

    game.delete()
    assert api.post("/v1/replays", api.get(record_path).json)["game"]["end_reason"] == "resigned"
    practice = enter(api, challenge_id, signed("late"), practice=True)
    assert practice.created["tableau"] == game.created["tableau"]
    practice.play("resign")
    assert (board(api, challenge_id)["total"], me(api, token)["stats"]["played"]) == (1, 0)


def test_simultaneous_entries_are_one_attempt(api, make_api):
    challenge_id, token, instances = challenge(api, attempts=5), guest(api), [api, make_api()]
    with ThreadPoolExecutor(8) as pool:
        path = f"/v1/challenges/{challenge_id}/games"
        replies = list(pool.map(lambda number: instances[number % 2].post(path, token=token), range(8)))
    assert sorted(reply.status for reply in replies) == [200] * 7 + [201]
    assert len({(reply["id"], reply["token"]) for reply in replies}) == 1
    assert api.get(f"/v1/challenges/{challenge_id}", token=token)["attempts_left"] == 4


@pytest.mark.parametrize("ending", ["resign", "delete", "time"])
def test_an_attempt_counts_as_it_stood_however_it_ends(api, clock, ending):
    challenge_id, token = challenge(api, time_limit_seconds=60), guest(api)
    game = enter(api, challenge_id, token)
    game.play("AH>f d undo")
    clock.advance(100 if ending == "time" else 10)
    {"resign": lambda: game.play("resign"), "delete": game.delete, "time": api.settle}[ending]()

    (entry,) = board(api, challenge_id)["entries"]
    assert (entry["cards"], entry["moves"], entry["elapsed_ms"]) == (1, 2, 60_000 if ending == "time" else 10_000)
    assert api.post(f"/v1/challenges/{challenge_id}/games", token=token).problem == (409, "no_attempts_left")
    assert me(api, token)["stats"]["played"] == 1


def test_a_move_after_the_deadline_is_refused_and_the_record_says_why(api, clock):
    game = enter(api, challenge(api, time_limit_seconds=60), signed("a"))
    clock.advance(60)
    reply = game.play("d")
    assert (reply.problem, reply["game"]["end_reason"], reply["game"]["version"]) == ((409, "game_over"), "time_up", 1)
    assert game.get("/events")["events"] == [{"type": "ended", "version": 1, "status": "lost", "end_reason": "time_up"}]
    clock.advance(2 * 86_400)
    assert api.post("/v1/replays", game.get("/record").json)["game"]["end_reason"] == "time_up"


@pytest.mark.parametrize("retried", [False, True])
def test_a_worker_killed_between_the_last_move_and_the_board_loses_nothing(api, make_api, monkeypatch, clock, retried):
    challenge_id, token = challenge(api), guest(api)
    game = enter(api, challenge_id, token)
    with monkeypatch.context() as patch:
        patch.setattr(Consumers, "deliver", die)
        with pytest.raises(Killed):
            game.play(WIN, key="last")
    survivor = make_api()
    if retried:
        assert game.through(survivor).play(WIN, key="last")["game"]["status"] == "won"
    else:
        clock.advance(2)
        survivor.settle()
    for _ in range(2):
        assert [entry["won"] for entry in board(survivor, challenge_id)["entries"]] == [True]
        assert (me(survivor, token)["stats"]["played"], me(survivor, token)["stats"]["won"]) == (1, 1)


def test_a_worker_killed_before_the_last_commit_counts_nothing_early(api, monkeypatch, clock):
    challenge_id = challenge(api)
    game = enter(api, challenge_id, signed("a"))
    with monkeypatch.context() as patch:
        patch.setattr(Records, "swap", die)
        with pytest.raises(Killed):
            game.play("resign")
    for seconds in (0, 100, 100):
        clock.advance(seconds)
        api.settle()
        assert board(api, challenge_id)["total"] == 0
    clock.advance(3600)
    api.settle()
    assert board(api, challenge_id)["total"] == 1


def test_a_worker_killed_between_the_claim_and_the_game_costs_no_attempt(api, monkeypatch):
    challenge_id = challenge(api)
    with monkeypatch.context() as patch:
        patch.setattr(Games, "create", die)
        with pytest.raises(Killed):
            enter(api, challenge_id, signed("a"))
    enter(api, challenge_id, signed("a")).play(WIN)
    assert board(api, challenge_id)["entries"][0]["won"]


def test_players_and_the_organiser_create_challenges(api):
    replies = [
        api.post("/v1/challenges", {"seed": "a"}, token=token) for token in (guest(api), ADMIN_KEY, None, "wrong")
    ]
    assert [reply.status for reply in replies] == [201, 201, 401, 401]
    assert [(reply["dealt_by"], reply["seed"]) for reply in replies[:2]] == [("creator", None)] * 2


def test_terms_on_guests_and_hints(api):
    strict, kind = challenge(api, guests=False), challenge(api, hints=True)
    assert api.post(f"/v1/challenges/{strict}/games", token=guest(api)).problem == (403, "forbidden")
    assert enter(api, strict, signed("a")).post("/hints").status == 403
    game = enter(api, kind, signed("a"))
    assert [game.post("/hints", {"peek": peek}).status for peek in (False, True)] == [200, 403]
