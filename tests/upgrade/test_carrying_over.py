"""What format 2 stored comes through whole, and what it had wrong comes right."""

import pytest

from klondike.infra.core.errors import Problem
from tests.challenges.contests import FIRST_ACE, WIN, attempt, id_of, organiser, rule
from tests.support.dumps import differences, finish_upgrade
from tests.support.people import board, challenge, enter, guest, me, names, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import everything_stored, keys_naming
from tests.upgrade.story import TODAY, answers, expire, merge, play_day, tell, win_solo


def stats(api, name):
    return me(api, signed(name))["stats"]


def figures(found):
    return found["played"], found["won"], found["best_time_ms"]


@pytest.fixture
def paper(old, clock):
    clock.set("2031-05-12T00:00:00Z")
    organiser(old, "PUT", "series/paper", {"winnable": False})


@pytest.mark.parametrize("backend", ["fakeredis", "cluster"])
def test_every_answer_is_the_same_before_during_and_after_the_upgrade(old, api, redis, clock):
    story = tell(old, redis, clock)
    before = answers(old, story)
    assert differences(before, answers(api, story)) == {}
    finish_upgrade(api, clock)
    assert differences(before, answers(api, story)) == {}
    left = (":stats", ":rows", ":adoption", ":frozen_open", ":recount", ":recount_void", ":lease")
    keys = everything_stored(redis)
    assert [key for key in keys if key.endswith(left) or ("player:{" in key and key.endswith(":open"))] == []


@pytest.mark.parametrize("is_walked", [False, True])
def test_what_was_in_play_counts_once_when_it_ends(old, api, redis, clock, is_walked):
    story = tell(old, redis, clock)
    if is_walked:
        finish_upgrade(api, clock)
    clock.advance(200)
    story.match.through(api).play("resign")
    story.solo.through(api).play("resign")
    story.attempt.through(api).play(WIN)
    finish_upgrade(api, clock)
    api.settle()
    ann, bob = stats(api, "ann"), stats(api, "bob")
    assert (ann["played"], ann["won"], ann["matches"]) == (8, 4, {"played": 1, "won": 0})
    assert (bob["played"], bob["won"], bob["matches"]) == (5, 4, {"played": 1, "won": 1})
    assert (names(board(api, TODAY)), bob["series"]["paper"]["current_streak"]) == (["ann", "bob"], 2)


def test_a_rescued_streak_is_taken_back(old, api, clock, paper):
    visitor = guest(old)
    play_day(old, clock, "2031-05-12", ("ann", "", 5), (visitor, WIN, 100))
    merge(old, "ann", visitor)
    assert stats(old, "ann")["series"]["paper"]["current_streak"] == 1
    found = stats(api, "ann")
    assert (figures(found), found["series"]["paper"]["current_streak"]) == ((1, 0, None), 0)


def test_a_disqualified_win_loses_its_best_time_and_can_be_reinstated(old, api, clock, paper):
    win_solo(old, clock, signed("ann"), 300)
    play_day(old, clock, "2031-05-12", ("ann", WIN, 100))
    rule(old, "paper-2031-05-12", id_of(old, "ann"), True)
    assert (figures(stats(old, "ann")), figures(stats(api, "ann"))) == ((2, 2, 100_000), (2, 1, 300_000))
    rule(api, "paper-2031-05-12", id_of(api, "ann"), False)
    found = stats(api, "ann")
    assert (figures(found), found["series"]["paper"]["current_streak"]) == ((2, 2, 100_000), 1)


def test_a_one_card_goal_on_a_live_board_loses_its_best_time(old, api, clock):
    attempt(old, clock, challenge(old, **FIRST_ACE), "ann", "AH>f", 0.678)
    assert (figures(stats(old, "ann")), figures(stats(api, "ann"))) == ((1, 1, 678), (1, 1, None))


def test_an_erased_players_trace_is_no_entrant_and_still_holds_their_attempt(old, api, clock, paper):
    play_day(old, clock, "2031-05-12", ("ann", WIN, 100), ("bob", WIN, 200), ("cat", WIN, 300))
    assert old.call("DELETE", "/v1/players/me", token=signed("cat")).status == 204
    finish_upgrade(api, clock)
    assert api.post("/v1/challenges/paper-2031-05-12/games", token=signed("cat")).problem == (409, "no_attempts_left")
    found = api.get("/v1/challenges/paper-2031-05-12", token=ADMIN_KEY)
    assert (found["entrants"], found["winners"]) == (2, 2)


def test_a_player_whose_profile_has_expired_can_still_be_ruled_on_and_voided(old, api, redis, clock, paper):
    play_day(old, clock, "2031-05-12", ("ann", WIN, 100))
    play_day(old, clock, "2031-05-13", ("ann", WIN, 100))
    play_day(old, clock, "2031-05-14", ("ann", WIN, 100))
    expire(redis, "player", ann_id := id_of(old, "ann"))
    finish_upgrade(api, clock)
    rule(api, TODAY, ann_id, True)
    organiser(api, "DELETE", "challenges/paper-2031-05-13")
    assert [one["won"] for one in api.get("/v1/series/paper/standings?period=all")["entries"]] == [1]


def test_a_player_who_is_erased_during_the_upgrade_is_not_brought_back(old, api, redis, clock):
    tell(old, redis, clock)
    player = me(old, signed("ann"))
    assert api.call("DELETE", "/v1/players/me", token=signed("ann")).status == 204
    finish_upgrade(api, clock)
    assert [key for key in keys_naming(redis, player["id"]) if ":notices:" not in key] == []
    assert "ann" not in names(api.get("/v1/series/paper/standings?period=all"))


def test_format_2s_kinds_of_due_items_are_finished(old, api, clock, paper, monkeypatch, format_2):
    def fail(*_):
        raise format_2("storage.store").StoreDown("down")

    play_day(old, clock, "2031-05-12", ("ann", WIN, 100), ("bob", WIN, 200))
    monkeypatch.setattr(format_2("standings.counter").Counter, "follow", fail)
    ruling = organiser(old, "PATCH", f"challenges/paper-2031-05-12/entries/{id_of(old, 'ann')}", {"disqualified": True})
    due = old.wiring.due
    due.put(recount := format_2("results.due").Item("", "recount", "paper-2031-05-12"), clock.now)
    clock.advance(20)
    api.settle()
    assert (ruling.status, names(api.get("/v1/series/paper/standings?period=all"))) == (503, ["bob"])
    clock.advance(120)
    assert (sum(due.backlog()), due.holds(recount)) == (0, False)


@pytest.mark.parametrize("missed", ["challenges.attempts.Attempts.count", "players.stats.Stats.count"])
def test_a_result_that_reached_only_the_board_or_only_the_counters_counts_once(
    make_old, api, clock, monkeypatch, format_2, missed
):
    def fail(*_):
        raise format_2("storage.store").StoreDown("down")

    module, kind, method = missed.rsplit(".", 2)
    monkeypatch.setattr(getattr(format_2(module), kind), method, fail)
    old = make_old()
    game = enter(old, challenge_id := challenge(old), signed("ann"))
    clock.advance(100)
    game.play(WIN)
    finish_upgrade(api, clock)
    api.settle()
    assert (figures(stats(api, "ann")), names(board(api, challenge_id))) == ((1, 1, 100_000), ["ann"])


def test_the_upgrade_waits_for_a_damaged_list_of_series_to_be_mended(old, api, redis, clock, paper):
    play_day(old, clock, "2031-05-12", ("ann", WIN, 100))
    sound = redis.set("k:series:{all}", "damaged", get=True, keepttl=True)
    with pytest.raises(Problem):
        finish_upgrade(api, clock)
    redis.set("k:series:{all}", sound, keepttl=True)
    finish_upgrade(api, clock)
    assert figures(stats(api, "ann")) == (1, 1, 100_000)


def test_a_new_store_is_done_at_once_and_then_nothing_is_checked(make_api, redis):
    api = make_api()
    token = guest(api)
    assert redis.getdel("k:upgrade:{3}").startswith(b"done")
    api.deal(token).play("draw resign")
    assert (me(api, token)["stats"]["played"], redis.keys("k:upgrade:*"), redis.keys("k:site:*")) == (1, [], [])
