"""Each result reaches each consumer, and counts once, with nobody reading and whatever dies."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from klondike.features.accounts.wiring import AccountsFeature
from klondike.infra.core import metrics
from klondike.infra.storage.records import Records
from klondike.infra.storage.store import StoreDown
from klondike.results.due import DueList
from klondike.results.totals import GAMES, Tally
from tests.support.crashes import Killed, die
from tests.support.people import board, challenge, enter, guest, me, signed, start_match
from tests.support.stored import everything_stored

DAY = 86_400


@pytest.fixture
def results(api):
    """What a new consumer is given."""
    given = []
    api.root_site.consumers.append(given.append)
    return given


def stats_as_stored(api, token):
    """Without the read of the player's own, which would settle their games."""
    player_id = api.wiring.directory.find(None).gate.identify_player(token, False).id
    games = api.root_site.get(AccountsFeature).journals.own(player_id).totals.get(GAMES, Tally())
    return {figure: number for figure, number in games._asdict().items() if number}


def test_a_new_consumer_gets_games_and_matches_as_they_end(api, results):
    game, (first, _) = api.deal(seed="bench-2"), start_match(api)
    game.play("AH>f resign")
    first.play("resign")
    api.settle()
    assert [(one.id, one.end_reason) for one in results] == [(seat.created["id"], "resigned") for seat in (game, first)]
    assert [(seat.entry.cards, seat.entry.won) for one in results for seat in one.seats] == [
        (1, False),
        (0, False),
        (0, True),
    ]


def test_games_and_matches_that_run_out_are_counted_with_nobody_reading(api, redis, clock, results):
    token = guest(api)
    api.deal(token, variant="vegas", time_limit_seconds=60).play("d")
    created = api.post("/v1/matches", {"mode": "race", "idle_seconds": 90}, token=token)
    api.post(f"/v1/matches/{created['id']}/join", {"invite": created["invite"]})
    for seconds, reasons in [(59, []), (1, ["time_up"]), (30, ["time_up", "idle"]), (99 * DAY, ["time_up", "idle"])]:
        clock.advance(seconds)
        api.settle()
        assert [result.end_reason for result in results] == reasons
    assert stats_as_stored(api, token) == {"played": 1, "vegas_balance": -52}


def test_an_abandoned_game_counts_as_it_stood_and_an_untouched_one_nowhere(api, redis, clock, results):
    token = guest(api)
    untouched, played = api.deal(token, variant="vegas"), api.deal(token, variant="vegas")
    clock.advance(20 * DAY)
    played.play("d")
    for days, counted in [(11, {}), (20, {"played": 1, "vegas_balance": -52})]:
        clock.advance(days * DAY)
        api.settle()
        assert stats_as_stored(api, token) == counted
    assert [result.end_reason for result in results] == ["expired"] * 2
    assert [untouched.get().status, played.get().status, list(redis.scan_iter("k:game:*"))] == [404, 404, []]
    assert list(redis.scan_iter("*:open")) == list(redis.scan_iter("k:due:*")) == []


def test_an_untouched_ranked_attempt_still_counts(api, clock):
    token, challenge_id = guest(api), challenge(api)
    enter(api, challenge_id, token)
    clock.advance(3600)
    api.settle()
    assert (board(api, challenge_id)["total"], me(api, token)["stats"]["played"]) == (1, 1)


def test_a_board_says_what_is_pending_and_a_read_settles_only_the_readers_own(api, redis, clock, monkeypatch):
    challenge_id = challenge(api, time_limit_seconds=60, closes_at="2031-05-14T12:00:30Z")
    for number in range(30):
        enter(api, challenge_id, signed(f"p{number}")).play("AH>f" if number == 29 else "d")
    assert [board(api, challenge_id)[name] for name in ("total", "pending", "final")] == [0, 0, False]
    clock.advance(90)
    before = everything_stored(redis)
    assert [board(api, challenge_id)[name] for name in ("total", "pending", "final")] == [0, 30, False]
    assert everything_stored(redis) == before
    own = board(api, challenge_id, token=signed("p29"))
    assert (own["me"]["rank"], own["me"]["cards"], own["pending"]) == (1, 1, 29)

    api.wiring.settler.work()
    assert metrics.SETTLER_BACKLOG._value.get() == 30  # with the board's own closing
    api.settle()
    assert [board(api, challenge_id)[name] for name in ("total", "pending", "final")] == [30, 0, True]


def test_many_settlers_count_each_result_once(api, make_api, redis, clock):
    token, instances = guest(api), [make_api() for _ in range(4)]
    for _ in range(40):
        api.deal(token, time_limit_seconds=1).play("d")
    clock.advance(1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda instance: instance.settle(), instances))
    assert stats_as_stored(api, token) == {"played": 40}


@pytest.mark.parametrize("moment", [(Records, "swap"), (DueList, "remove")], ids=["before", "after"])
def test_a_settler_that_dies_loses_and_doubles_nothing(api, make_api, redis, clock, monkeypatch, moment):
    token, challenge_id = guest(api), challenge(api, time_limit_seconds=60)
    enter(api, challenge_id, token)
    clock.advance(60)
    with monkeypatch.context() as patch:
        patch.setattr(*moment, die)
        with pytest.raises(Killed):
            api.settle()
    clock.advance(11)
    make_api().settle()
    assert (board(api, challenge_id)["total"], stats_as_stored(api, token)) == (1, {"played": 1})


def test_a_slow_last_move_cannot_land_after_the_settler_has_looked_away(api, make_api, redis, clock, monkeypatch):
    token, other, put = guest(api), make_api(), DueList.put
    game = api.deal(token)

    def stall_once_then_die_before_counting(*arguments, **options):
        put(*arguments, **options)
        monkeypatch.setattr(DueList, "put", put)
        clock.advance(3)
        other.settle()

    monkeypatch.setattr(DueList, "put", stall_once_then_die_before_counting)
    api.root_site.consumers.insert(0, die)
    with pytest.raises(Killed):
        game.play("resign")
    clock.advance(3)
    other.settle()
    assert stats_as_stored(other, token) == {"played": 1}


def test_a_consumer_that_fails_is_tried_again_and_holds_up_no_other(api, redis, clock, caplog):
    token, tries = guest(api), []

    def fails_twice(result):
        tries.append(result.id)
        assert len(tries) > 2

    api.root_site.consumers.insert(0, fails_twice)
    assert api.deal(token).play("resign").status == 200
    assert stats_as_stored(api, token) == {"played": 1}
    for _ in range(4):
        clock.advance(60)
        api.settle()
    assert (len(tries), stats_as_stored(api, token)) == (3, {"played": 1})
    assert [record.message for record in caplog.records] == ["result_pending"] * 2


@pytest.mark.parametrize("spoil", [lambda sealed: sealed[:-9], lambda sealed: b"\x7f" + sealed[1:]], ids=["cut", "new"])
def test_a_game_that_cannot_be_read_stays_pending_and_is_logged(api, redis, clock, caplog, spoil):
    token, challenge_id = guest(api), challenge(api)
    game = enter(api, challenge_id, token)
    game.play("AH>f")
    key = f"k:game:{{{game.created['id']}}}"
    sound = redis.get(key)
    redis.set(key, spoil(sound), keepttl=True)
    clock.advance(2 * DAY)
    api.settle()
    reply = board(api, challenge_id, token=token)
    assert (reply["total"], reply["pending"], reply["final"], me(api, token)["stats"]["played"]) == (0, 1, False, 0)
    assert [(record.message, record.details["id"]) for record in caplog.records] == [
        ("result_pending", game.created["id"])
    ]

    redis.set(key, sound, keepttl=True)
    clock.advance(60)
    api.settle()
    assert (board(api, challenge_id)["entries"][0]["cards"], board(api, challenge_id)["final"]) == (1, True)


def test_an_attempt_whose_game_was_never_stored_does_not_keep_a_board_from_being_final(api, clock, monkeypatch):
    challenge_id = challenge(api)
    me(api, signed("a"))
    with monkeypatch.context() as patch:
        patch.setattr(Records, "create", die)
        with pytest.raises(Killed):
            enter(api, challenge_id, signed("a"))
    clock.advance(2 * DAY)
    for _ in range(2):
        api.settle()
        clock.advance(1)
    assert [board(api, challenge_id)[name] for name in ("total", "pending", "final")] == [1, 0, True]


@pytest.mark.parametrize("backend", ["cluster"])
def test_a_cluster_node_that_fails_stops_only_its_own_shards(api, store, clock, results, monkeypatch):
    for _ in range(30):
        api.deal(time_limit_seconds=1)
    clock.advance(1)
    failing, read_many, looks = store.node_of("k:due:{0}"), store.read_many, []

    def failing_on_one_node(commands):
        if commands and store.node_of(commands[0][1]) == failing:
            looks.append(commands)
            raise StoreDown("Timeout")
        return read_many(commands)

    monkeypatch.setattr(store, "read_many", failing_on_one_node)
    api.settle()
    assert 0 < len(results) < 30
    assert len(looks) < 3
