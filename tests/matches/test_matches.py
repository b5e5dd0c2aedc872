import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

from klondike.engine.double import Match
from klondike.features.matches.schemas import RULES
from klondike.infra.core.settings import Rate
from tests.support.api import Seat
from tests.support.people import start_match
from tests.support.positions import cards_named


def ace_of(seat):
    return next(move["card"] for move in seat.get()["legal_moves"] if move.get("to") == "f1")


def seed_with_an_ace_each():
    def has_aces(seed):
        return all(any(pile[-1] < 4 for pile in seat.layout.piles) for seat in Match.start(seed, "race", RULES).seats)

    return next(filter(has_aces, map(str, itertools.count())))


def waiting(api, **fields):
    created = api.post("/v1/matches", fields)
    return Seat(api, f"/v1/matches/{created['id']}", created.json)


def test_nothing_shows_or_moves_until_the_invite_is_taken_once(api):
    host = waiting(api, mode="race", rules={"thoughtful": True})
    assert (host.created["status"], cards_named(host.created)) == ("waiting", set())
    assert host.play("d").problem == (409, "not_your_turn")

    def join(invite=host.created["invite"], **options):
        return api.post(f"{host.path}/join", {"invite": invite}, **options)

    assert join("wrong").problem == (403, "forbidden")
    first = join(key="mine")
    assert (first["seat"], first["status"], join(key="mine")["token"]) == (1, "playing", first["token"])
    assert join().problem == join(key="other").problem == (409, "match_full")
    assert host.created["token"] not in first.text
    assert first["token"] not in host.get().text


@pytest.mark.parametrize("seed", [None, "hello"])
def test_the_seed_reaches_spectators_only_at_the_end(api, seed):
    first, second = start_match(api, seed=seed)
    watch = {"token": first.created["watch_token"]}
    assert [first.get()["seed"], second.get()["seed"], first.get(**watch)["seed"]] == [seed, seed, None]
    assert "seed" not in first.get("/record", **watch).json
    assert (first.get(**watch)["seat"], first.get(**watch)["legal_moves"]) == (None, [])
    assert (first.play("d", **watch).status, first.get(token="play_wrong").status) == (403, 401)
    second.play("d resign")
    record = first.get("/record", **watch)
    assert (record["winner"], record["moves"]) == (0, [{"seat": 1, "type": "draw"}, {"seat": 1, "type": "resign"}])
    assert record["seed"] == first.get()["seed"] is not None


def test_of_two_cards_sent_to_one_foundation_exactly_one_lands(api, make_api):
    first, second = start_match(api, seed=seed_with_an_ace_each())
    seats = [(seat, ace_of(seat)) for seat in (first, second.through(make_api()))]
    with ThreadPoolExecutor(2) as pool:
        replies = sorted(
            pool.map(lambda pair: pair[0].play(f"{pair[1]}>f1", version=0), seats), key=lambda one: one.status
        )
    assert [reply.status for reply in replies] == [200, 422]
    assert (replies[1]["reason"], len(replies[1]["match"]["foundations"][0])) == ("does_not_fit", 1)
    loser, ace = seats[replies[1]["match"]["seat"]]
    assert loser.play(f"{ace}>f", version=0)["events"][0]["to"] == "f2"


def test_the_other_seats_moves_never_make_a_version_stale(api):
    seats = start_match(api, rules={"draw": 1})
    with ThreadPoolExecutor(2) as pool:
        statuses = list(pool.map(lambda seat: {seat.play("d", version=n).status for n in range(12)}, seats))
    assert statuses == [{200}, {200}]
    stale = seats[0].play("d", version=0)
    assert (stale.problem, stale["match"]["version"]) == ((409, "version_conflict"), 25)


def test_a_repeat_gets_the_first_answer_and_keys_are_a_seats_own(api):
    first, second = start_match(api)
    answer = first.play("d", key="k")
    assert second.play("d d", key="k").status == 200
    assert first.play("d", key="k").json == answer.json
    assert first.play("d d", key="k").problem == (422, "idempotency_key_reused")
    assert [event["seat"] for event in first.get("/events?since=1")["events"]] == [0, 1, 1]


def test_a_batch_stops_where_the_turn_ends(api):
    seats = start_match(api, mode="turns")
    reply = seats[seats[0].get()["turn"]].play("d d")
    assert (reply.problem, reply["applied"]) == ((409, "not_your_turn"), 1)


@pytest.mark.parametrize("mode", ["turns", "race"])
def test_a_player_who_walks_away_loses(api, clock, mode):
    seats = start_match(api, mode=mode, idle_seconds=60)
    active = seats[0].get()["turn"] or 0
    clock.advance(59)
    seats[active].play("d")
    clock.advance(59.999 if mode == "turns" else 0.999)
    assert seats[active].get()["status"] == "playing"
    clock.advance(0.001)
    reply = seats[1 - active].play("d")
    assert (reply.problem, reply["match"]["end_reason"], reply["match"]["winner"]) == (
        (409, "game_over"),
        "idle",
        active,
    )


def test_a_race_that_both_leave_is_a_draw(api, clock):
    first, _ = start_match(api)
    clock.advance(300)
    assert (first.get()["end_reason"], first.get()["winner"]) == ("idle", None)


def test_a_pass_stops_the_clock_until_progress_restarts_it(api, clock):
    first, second = start_match(api, seed=seed_with_an_ace_each(), idle_seconds=60)
    first.play("pass")
    for line in ("d", f"{ace_of(second)}>f", "d"):
        clock.advance(50)
        assert second.play(line)["match"]["status"] == "playing"
    clock.advance(10)
    assert second.get()["winner"] == 1


def test_a_player_who_passes_and_leaves_cannot_hold_the_turn(api, clock):
    seats = start_match(api, mode="turns", idle_seconds=60)
    gone = seats[0].get()["turn"]
    seats[gone].play("pass")
    stayer = seats[1 - gone]
    stayer.play("d")
    clock.advance(61)
    assert stayer.play("d")["match"]["turn"] == 1 - gone
    assert stayer.play("pass")["match"]["end_reason"] == "both_passed"
    assert stayer.get("/events")["events"][-1]["winner"] is None


def test_an_invite_that_nobody_takes(make_api, clock):
    api = make_api(invite_ttl=100)
    host = waiting(api)
    clock.advance(100)
    assert api.post(f"{host.path}/join", {"invite": host.created["invite"]}).problem == (409, "game_over")
    assert (host.get()["status"], host.get()["end_reason"], host.get()["winner"]) == ("over", "not_joined", None)


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_refusals(make_api):
    api = make_api(rate_limits={"matches": Rate(1, 60)})
    for body, field in [
        ({"mode": "duel"}, "mode"),
        ({"rules": {"undo": True}}, "rules.undo"),
        ({"idle_seconds": 0}, "idle_seconds"),
    ]:
        assert list(api.post("/v1/matches", body)["errors"]) == [field]
    first, _ = start_match(api, seed="x" * 128)
    assert [first.play(word)["reason"] for word in ("undo", "finish")] == ["undo_not_allowed", "action_not_allowed"]
    assert api.post("/v1/matches").status == 429
