from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from tests.support.people import enter, me, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import secret_seed, win


def put(api, name="paper", **fields):
    return api.call("PUT", f"/v1/series/{name}", fields, token=ADMIN_KEY)


def today(api, name="paper"):
    return api.get(f"/v1/series/{name}/today")


def test_the_daily_deal_needs_no_set_up_and_racing_instances_agree_on_it(make_api, redis):
    # Not in the threads: Werkzeug builds routes with `ast`, which is not thread-safe in Python 3.11.
    instances = [make_api() for _ in range(4)]

    def first_game(number, api):
        return enter(api, today(api, "daily")["id"], signed(f"p{number}"))

    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(first_game, range(4), instances))
    assert len({secret_seed(redis, game) for game in games}) == 1
    win(redis, games[0])
    expected = {
        "id": "daily-2031-05-14",
        "variant": "turn-one",
        "seed": None,
        "rank_suspect": False,
        "dealt_by": "server",
    }
    assert today(games[0].api, "daily").json.items() >= expected.items()


def test_the_deal_does_not_follow_from_the_date_and_tomorrows_cannot_be_seen(api, redis):
    seeds = set()
    for _ in range(2):
        redis.flushall()
        seeds.add(secret_seed(redis, enter(api, "daily-2031-05-14", signed("a"))))
    assert len(seeds) == 2
    assert api.get("/v1/challenges/daily-2031-05-15").status == 404
    assert api.post("/v1/challenges/daily-2031-05-15/games", token=signed("a")).status == 404


@pytest.mark.parametrize(
    ("zone", "now", "date", "opens_at", "hours"),
    [
        ("Europe/Paris", "2032-03-27T23:30:00Z", "2032-03-28", "2032-03-27T23:00:00Z", 23),
        ("america/new york", "2031-11-03T04:30:00Z", "2031-11-02", "2031-11-02T04:00:00Z", 25),
        ("America/Havana", "2032-03-14T12:00:00Z", "2032-03-14", "2032-03-14T05:00:00Z", 23),
        ("Pacific/Kiritimati", "2031-05-14T10:00:00Z", "2031-05-15", "2031-05-14T10:00:00Z", 24),
    ],
)
def test_the_day_is_that_of_the_series_time_zone(api, clock, zone, now, date, opens_at, hours):
    clock.set(now)
    put(api, timezone=zone, winnable=False)
    day = today(api)
    assert (day["id"], day["opens_at"]) == (f"paper-{date}", opens_at)
    assert datetime.fromisoformat(day["closes_at"]) - datetime.fromisoformat(opens_at) == timedelta(hours=hours)


def test_streaks_count_challenge_dates_even_across_midnight(api, redis, clock):
    put(api, variant="turn-one", timezone="Europe/Paris")

    def streaks():
        series = me(api, signed("a"))["stats"]["series"]["paper"]
        return series["current_streak"], series["longest_streak"]

    def win_at(start, seconds):
        clock.set(start)
        game = enter(api, today(api)["id"], signed("a"))
        clock.advance(seconds)
        win(redis, game)

    win_at("2031-10-24T23:59:00+02:00", 300)
    win_at("2031-10-25T00:10:00+02:00", 300)
    clock.set("2031-10-26T23:59:00+01:00")
    assert streaks() == (2, 2)
    clock.advance(60)
    assert streaks() == (0, 2)
    win_at("2031-10-27T12:00:00+01:00", 200)
    assert streaks() == (1, 2)
    assert me(api, signed("a"))["stats"]["series"]["paper"]["best_time_ms"] == 200_000

    past = api.get("/v1/series/paper/challenges")["challenges"]
    assert [(day["date"], day["winners"], bool(day["seed"])) for day in past] == [
        ("2031-10-25", 1, True),
        ("2031-10-24", 1, True),
    ]
    assert enter(api, past[0]["id"], signed("b"), practice=True).created["seed"] == past[0]["seed"]
    assert len(api.get("/v1/series/paper/challenges?before=2031-10-25")["challenges"]) == 1


def test_a_change_affects_only_days_not_yet_opened(api, clock):
    put(api, variant="vegas", winnable=False)
    opened = today(api).json
    put(api, variant="bicycle", winnable=False, timezone="Pacific/Kiritimati", attempts=2)
    assert today(api).json == opened
    clock.advance(12 * 3600)
    assert (today(api)["id"], today(api)["variant"], today(api)["attempts"]) == ("paper-2031-05-15", "bicycle", 2)


def test_a_retired_series_finishes_its_day_and_opens_no_more(api, clock):
    opened = today(api, "daily")["id"]
    assert api.call("DELETE", "/v1/series/daily", token=ADMIN_KEY).status == 204
    assert today(api, "daily")["id"] == opened
    clock.advance(86_400)
    assert today(api, "daily").status == 404
    assert [(one["name"], one["retired"]) for one in api.get("/v1/series", token=ADMIN_KEY)["series"]] == [
        ("daily", True)
    ]
    assert put(api, "Daily", winnable=False)["rank_suspect"] is False
    assert today(api, "daily")["id"] == "daily-2031-05-15"


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_refusals(api, make_api):
    for fields in ({"timezone": "Mars/Olympus"}, {"timezone": "../etc/passwd"}, {"seed": "x"}, {"rank_by": "score"}):
        assert list(put(api, **fields)["errors"]) == list(fields)
    assert list(put(api, "a{b}")["errors"]) == ["name"]
    assert today(api, "none").status == 404
    assert api.call("PUT", "/v1/series/x", token=signed("a")).status == put(make_api(admin_key=None)).status == 401


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_series_that_open_together_renew_their_list_only_once(api, redis, clock):
    for name in "abc":
        assert api.call("PUT", f"/v1/series/{name}", {"winnable": False}, token=ADMIN_KEY).status == 200
    clock.advance(2 * 86_400)
    stored = [redis.get("k:series:{all}")]
    for name in "abc":
        assert api.get(f"/v1/series/{name}/today").status == 200
        stored.append(redis.get("k:series:{all}"))
        clock.advance(1)
    assert stored[0] != stored[1] == stored[2] == stored[3]
