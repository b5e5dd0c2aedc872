from datetime import UTC, datetime

import pytest

from tests.challenges.contests import FIRST_ACE, attempt, deal_first_ace, organiser

DAY = 86_400


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture(autouse=True)
def series(api, monkeypatch):
    deal_first_ace(monkeypatch)
    organiser(api, "PUT", "series/aces", {"winnable": False, "goal": FIRST_ACE["goal"]})


def wins(api, query="period=all"):
    return {one["player"]["name"]: one["won"] for one in api.get(f"/v1/series/aces/standings?{query}")["entries"]}


def win_today(api, clock, who):
    attempt(api, clock, f"aces-{datetime.fromtimestamp(clock() / 1000, UTC).date()}", who, "AH>f")


def test_old_days_are_summed_without_the_voided_and_those_who_left_are_dropped(make_api, clock):
    api = make_api(standings_ttl=10 * DAY, challenge_ttl=DAY)
    for who in ("stays", "leaves"):
        win_today(api, clock, who)
    clock.advance(DAY)
    win_today(api, clock, "stays")
    organiser(api, "DELETE", "challenges/aces-2031-05-15")
    for days, expected in [(40, {"stays": 2, "leaves": 1}), (10, {"stays": 3, "leaves": 1}), (40, {"stays": 4})]:
        clock.advance(days * DAY)
        win_today(api, clock, "stays")
        api.settle()
        assert wins(api) == expected


def test_a_shorter_lifetime_applies_to_what_is_stored(api, make_api, clock):
    win_today(api, clock, "a")
    clock.advance(16 * DAY)
    shorter = make_api(standings_ttl=10 * DAY)
    assert wins(api, "period=week&date=2031-05-14") == {"a": 1}
    assert wins(shorter, "period=week&date=2031-05-14") == {}
    assert wins(shorter, "period=month&date=2031-05-14") == {"a": 1}
