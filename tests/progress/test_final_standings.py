"""Standings say when they can no longer change by play."""

from tests.challenges.contests import FIRST_ACE, organiser
from tests.progress.figures import ACE, pick, today
from tests.support.people import enter, signed


def state(api, path):
    return pick(api.get(f"/v1/{path}"), "pending", "final", "total")


def test_a_tournament_is_final_only_once_its_last_attempt_is_counted(api, clock):
    rounds = [{"closes_at": f"2031-05-14T{hour}:00:00Z", **FIRST_ACE} for hour in (13, 15)]
    cup = organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": rounds})
    path = f"tournaments/{cup['id']}/standings"
    clock.set("2031-05-14T14:50:00Z")
    winner, _ = (enter(api, cup["round_ids"][1], signed(who)) for who in "ab")
    assert state(api, path) == (0, False, 0)
    clock.set("2031-05-14T15:10:00Z")
    assert state(api, path) == (2, False, 0)
    winner.play(ACE)
    assert state(api, path) == (1, False, 1)
    clock.set("2031-05-14T16:00:00Z")
    assert state(api, path) == (1, False, 1)
    api.settle()
    assert state(api, path) == (0, True, 2)
    clock.set("2031-07-01T00:00:00Z")
    assert state(api, path) == (0, True, 2)


def test_a_week_is_final_once_its_last_day_is_public_and_all_time_never_is(api, clock):
    week, month, ever = (f"series/aces/standings?period={one}&date=2031-05-18" for one in ("week", "month", "all"))
    clock.set("2031-05-18T23:50:00Z")
    game = enter(api, today(api), signed("a"))
    assert state(api, week) == (0, False, 0)
    clock.set("2031-05-19T00:10:00Z")
    assert state(api, week) == state(api, month) == state(api, ever) == (1, False, 0)
    assert state(api, "series/aces/standings?period=week") == (0, False, 0)
    game.play(ACE)
    assert state(api, week) == (0, False, 1)
    clock.set("2031-05-19T01:00:00Z")
    assert (state(api, week), state(api, month)) == ((0, True, 1), (0, False, 1))
    clock.set("2031-07-01T00:00:00Z")
    assert (state(api, month), state(api, ever)) == ((0, True, 1), (0, False, 1))
