"""A player's days in a series, and voiding any of them."""

import pytest

from tests.challenges.contests import attempt, organiser
from tests.progress.figures import ACE, DAY, calendar, pick, practise, standings, stats, streaks, today, void, win_days
from tests.support.people import enter, signed


def test_the_calendar_has_each_day_with_a_result_in_its_own_month(api, clock):
    clock.set("2031-05-28T12:00:00Z")
    win_days(api, clock, "a", 1)
    attempt(api, clock, today(api), "a")
    clock.advance(2 * DAY)
    win_days(api, clock, "a", 2)
    enter(api, today(api), signed("a"))
    assert list(calendar(api, "a").items()) == [(28, "won"), (29, "played"), (31, "won")]
    assert (calendar(api, "a", month="2031-06"), calendar(api, "a", month="2030-05")) == ({1: "won"}, {})
    assert calendar(api, "a", "paper") == calendar(api, "b") == {}


def test_a_day_won_as_practice_is_made_up_and_adds_to_nothing(api, clock):
    win_days(api, clock, "a", 1)
    attempt(api, clock, today(api), "a")
    for _ in range(4):
        clock.advance(DAY)
        today(api)
    before = stats(api, "a")
    for day in (14, 15, 16):
        practise(api, f"aces-2031-05-{day}", "a").play(ACE)
    practise(api, "aces-2031-05-17", "a").play("resign")
    peeked = practise(api, "aces-2031-05-18", "a")
    assert peeked.post("/hints", {"peek": True}).status == 200
    peeked.play(ACE)
    for _ in ("before the days expire", "and after"):
        assert calendar(api, "a") == {14: "won", 15: "made_up", 16: "made_up"}
        assert (stats(api, "a"), standings(api)) == (before, [("a", 2, 1)])
        clock.advance(20 * DAY)


@pytest.mark.parametrize("month", ["2031-13", "2031", "May", "2031-05-14", "0000-01"])
def test_a_month_that_is_none_is_refused(api, month):
    assert api.get(f"/v1/players/me/series/aces/days?month={month}", token=signed("a")).status == 422


def test_the_calendar_needs_a_series_and_a_player(api):
    assert api.get("/v1/players/me/series/none/days?month=2031-05", token=signed("a")).problem == (404, "not_found")
    assert api.get("/v1/players/me/series/aces/days?month=2031-05").problem == (401, "unauthorized")


def test_voiding_a_past_day_that_nobody_opened_mends_the_streak(api, clock):
    win_days(api, clock, "a", 2)
    clock.advance(DAY)
    win_days(api, clock, "a", 1)
    assert streaks(api, "a") == (1, 2)
    for _ in range(2):
        void(api, "aces-2031-05-16")
    assert (streaks(api, "a"), calendar(api, "a")) == ((3, 3), {14: "won", 15: "won", 16: "voided", 17: "won"})
    assert (calendar(api, "b"), calendar(api, "b", "paper")) == ({16: "voided"}, {})


def test_a_day_that_is_voided_beforehand_admits_nobody_and_breaks_no_streak(api, clock):
    void(api, "aces-2031-05-15")
    win_days(api, clock, "a", 1)
    assert api.get("/v1/series/aces/today")["voided"]
    assert api.post("/v1/challenges/aces-2031-05-15/games", token=signed("a")).problem == (409, "challenge_not_open")
    clock.advance(DAY)
    assert streaks(api, "a") == (1, 1)
    win_days(api, clock, "a", 1)
    assert (streaks(api, "a"), calendar(api, "a")) == ((2, 2), {14: "won", 15: "voided", 16: "won"})


@pytest.mark.parametrize("days_later", [0, 30])
def test_a_voided_day_leaves_standings_and_streak_even_after_it_has_expired(api, clock, days_later):
    win_days(api, clock, "a", 1)
    attempt(api, clock, today(api), "b", ACE)
    win_days(api, clock, "a", 2)
    clock.advance(days_later * DAY)
    assert api.get("/v1/challenges/aces-2031-05-15").status == (404 if days_later else 200)
    void(api, "aces-2031-05-15")
    api.settle()
    for period in ("all", "week", "month"):
        assert standings(api, query=f"period={period}&date=2031-05-15") == [("a", 2, 2)]
    assert (streaks(api, "a")[1], streaks(api, "b")[1], calendar(api, "a")[15]) == (2, 0, "voided")
    assert pick(stats(api, "a"), "played", "won") == (3, 3)


def test_only_the_organiser_voids_a_day_and_only_a_real_one(api):
    assert api.call("DELETE", "/v1/challenges/aces-2031-05-20", token=signed("a")).status in (403, 404)
    for challenge_id in ("none-2031-05-20", "aces-2031-02-30"):
        assert organiser(api, "DELETE", f"challenges/{challenge_id}").problem == (404, "not_found")
    assert calendar(api, "a") == {}
