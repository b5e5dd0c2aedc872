import base64

import pytest

from klondike.features.challenges.assessor import Assessor
from tests.challenges.contests import FIRST_ACE, attempt, deal_first_ace, organiser
from tests.support.people import me, signed
from tests.support.servers import ADMIN_KEY

TOMORROW = "series/paper/days/2031-05-15"


on_one_store = pytest.mark.parametrize("backend", ["fakeredis"])


def put_series(api, **fields):
    return organiser(api, "PUT", "series/paper", fields)


def today(api):
    return api.get("/v1/series/paper/today")


def test_a_planned_day_is_secret_and_then_opens_as_planned(api, clock):
    put_series(api, title="The Daily")
    plan = organiser(api, "PUT", TOMORROW, {**FIRST_ACE, "title": "Ace day", "attempts": 2})
    assert (plan["verdict"], plan["par"], plan["seed"], len(plan["solution"])) == ("winnable", 1, "bench-2", 1)
    assert organiser(api, "GET", TOMORROW).json == plan.json

    for token in (None, signed("a")):
        assert api.get(f"/v1/{TOMORROW}", token=token).status == 401
        assert api.get("/v1/challenges/paper-2031-05-15", token=token).status == 404
    assert (
        "Ace day"
        not in api.get("/v1/series/paper").text + api.get("/v1/series/paper/challenges?before=2031-06-01").text
    )

    put_series(api, title="The Daily", variant="vegas", rank_by="score", guests=False, attempts=9)
    clock.advance(86_400)
    expected = {"title": "Ace day", "par": 1, "seed": None, "variant": "classic", "rank_by": "time", "attempts": 2}
    assert today(api).json.items() >= (expected | {"guests": False, "dealt_by": "creator"}).items()
    assert attempt(api, clock, plan["id"], "a", plan["solution"])["end_reason"] == "goal_reached"
    for method in ("PUT", "DELETE"):
        assert organiser(api, method, TOMORROW, {}).problem == (409, "day_already_open")


@on_one_store
def test_a_plan_is_previewed_replaced_and_cleared(api, clock):
    put_series(api, winnable=False, title="Usual")

    def calendar():
        days = organiser(api, "GET", "series/paper/days?from=2031-05-13&days=3")["days"]
        return [(day["state"], day["title"]) for day in days]

    assert organiser(api, "POST", f"{TOMORROW}/preview", FIRST_ACE)["par"] == 1
    assert calendar() == [("past", "Usual"), ("unplanned", "Usual"), ("unplanned", "Usual")]
    for title in ("One", "Two"):
        assert organiser(api, "PUT", TOMORROW, {**FIRST_ACE, "title": title})["given"] == {**FIRST_ACE, "title": title}
    today(api)
    assert calendar() == [("past", "Usual"), ("opened", "Usual"), ("planned", "Two")]
    assert [organiser(api, method, TOMORROW).status for method in ("DELETE", "DELETE", "GET")] == [204, 204, 404]
    clock.advance(86_400)
    assert (today(api)["title"], today(api)["goal"]) == ("Usual", {"type": "win"})


@on_one_store
def test_a_deal_that_is_out_of_reach_is_refused_by_name_in_a_winnable_series(api):
    put_series(api)
    hopeless = {"seed": "bench-2", "goal": {"type": "cards", "count": 5}, "move_limit": 4}
    assert "'bench-2' is unwinnable" in organiser(api, "PUT", TOMORROW, hopeless)["errors"]["seed"][0]
    assert organiser(api, "GET", TOMORROW).status == 404
    allowed = organiser(api, "PUT", TOMORROW, {**hopeless, "winnable": False})
    assert (allowed["verdict"], allowed["par"], allowed["solution"]) == ("unwinnable", None, None)


@on_one_store
def test_the_server_can_choose_a_planned_deal(api, clock):
    put_series(api, variant="turn-one")
    plan = organiser(api, "PUT", TOMORROW, {})
    record = {"variant": "turn-one", "seed": plan["seed"], "moves": plan["solution"]}
    assert (api.post("/v1/replays", record)["game"]["status"], plan["par"]) == ("won", len(plan["solution"]))
    clock.advance(86_400)
    assert (today(api)["par"], today(api)["difficulty"]) == (plan["par"], plan["difficulty"])


def test_a_plan_that_arrives_while_the_day_is_being_dealt_is_the_one_that_opens(api, monkeypatch):
    put_series(api, winnable=False)
    to_play = Assessor.to_play

    def planned_meanwhile(*arguments):
        assert organiser(api, "PUT", "series/paper/days/2031-05-14", {**FIRST_ACE, "title": "Late"}).status == 200
        return to_play(*arguments)

    monkeypatch.setattr(Assessor, "to_play", planned_meanwhile)
    assert today(api)["title"] == "Late"


@on_one_store
@pytest.mark.parametrize(
    ("date", "body", "field"),
    [
        ("15-05-2031", {}, "date"),
        ("2051-05-15", {}, "date"),
        ("2031-05-15", {"rank_by": "score"}, "rank_by"),
        ("2031-05-15", {"goal": {"type": "score", "points": 10}}, "goal"),
        ("2031-05-15", {"seed": "a", "difficulty": "easy"}, "difficulty"),
        ("2031-05-15", {"rules": {"reshuffle": True}}, "rules"),
        ("2031-05-15", {"title": "two\nlines"}, "title"),
    ],
)
def test_a_bad_plan_is_refused_by_field(api, date, body, field):
    put_series(api)
    assert list(organiser(api, "PUT", f"series/paper/days/{date}", body)["errors"]) == [field]


@on_one_store
def test_each_weekday_can_have_its_own_deal_and_terms(api, clock):
    weekdays = {"thursday": {"variant": "vegas", "rank_by": "score", "move_limit": None}, "friday": {"attempts": 3}}
    assert put_series(api, winnable=False, move_limit=90, rules={"draw": 2}, weekdays=weekdays)["weekdays"] == weekdays
    seen = []
    for _ in range(3):
        day = today(api)
        seen.append((day["variant"], day["rules"]["draw"], day["move_limit"], day["attempts"]))
        clock.advance(86_400)
    assert seen == [("classic", 2, 90, 1), ("vegas", 1, None, 1), ("classic", 2, 90, 3)]
    assert list(put_series(api, weekdays={"monday": {"rank_by": "score"}})["errors"]) == ["weekdays.monday.rank_by"]
    assert list(put_series(api, weekdays={"monday": {"seed": "a"}})["errors"]) == ["weekdays.monday.seed"]


@on_one_store
@pytest.mark.parametrize(
    ("now", "opens_time", "date", "opens_at", "closes_at"),
    [
        ("2031-05-14T03:59:59Z", "6:00", "2031-05-13", "2031-05-13T04:00:00Z", "2031-05-14T04:00:00Z"),
        ("2031-05-14T04:00:00Z", "06:00", "2031-05-14", "2031-05-14T04:00:00Z", "2031-05-15T04:00:00Z"),
        # The clocks skip 02:30 on the 28th.
        ("2032-03-28T01:15:00Z", "02:30", "2032-03-27", "2032-03-27T01:30:00Z", "2032-03-28T01:30:00Z"),
    ],
)
def test_a_day_runs_from_one_opening_time_to_the_next(api, clock, now, opens_time, date, opens_at, closes_at):
    clock.set(now)
    put_series(api, winnable=False, timezone="Europe/Paris", opens_time=opens_time)
    assert today(api).json.items() >= {"date": date, "opens_at": opens_at, "closes_at": closes_at}.items()
    assert list(put_series(api, opens_time="24:00")["errors"]) == ["opens_time"]


@on_one_store
@pytest.mark.parametrize("played_the_voided_day", [False, True])
def test_a_voided_day_neither_breaks_a_streak_nor_adds_to_it(api, clock, monkeypatch, played_the_voided_day):
    deal_first_ace(monkeypatch)
    put_series(api, winnable=False, goal=FIRST_ACE["goal"])

    def streaks():
        stats = me(api, signed("a"))["stats"]["series"]["paper"]
        return stats["current_streak"], stats["longest_streak"]

    attempt(api, clock, today(api)["id"], "a", "AH>f")
    clock.advance(86_400)
    leaked = today(api)["id"]
    if played_the_voided_day:
        attempt(api, clock, leaked, "a", "AH>f")
    assert api.call("DELETE", f"/v1/challenges/{leaked}", token=ADMIN_KEY).status == 204
    clock.advance(86_400)
    assert streaks() == (1, 1)
    attempt(api, clock, today(api)["id"], "a", "AH>f")
    assert streaks() == (2, 2)


@on_one_store
def test_new_days_of_the_daily_rank_scouting_lower(api):
    assert api.get("/v1/series/daily")["scouting"] == "ranked_lower"
    assert organiser(api, "PUT", "series/daily", {"winnable": False})["scouting"] == "ranked_lower"
    assert api.get("/v1/series/daily/today")["scouting"] == "ranked_lower"
    assert put_series(api)["scouting"] == "allowed"


@on_one_store
def test_a_spreadsheet_is_checked_against_its_series_by_line(api):
    put_series(api)
    rows = [
        "date,seed,goal,move_limit,rank_by,title",
        "2031-05-15,bench-2,1 card,,,",
        "2031-05-16,bench-2,5 cards,4,,",
        "2031-05-17,,,,score,",
        f"2031-05-18,,,,,{'long' * 26}",
        "2031-05-19,,,,,Fine",
    ]
    file = base64.b64encode("\n".join(rows).encode()).decode()
    checked = organiser(api, "POST", "series/paper/plan-previews", {"file": file})
    assert [(row["line"], row["verdict"]) for row in checked["rows"]] == [(2, "winnable"), (6, None)]
    assert [(one["line"], one["message"].split(":")[0]) for one in checked["faults"]] == [
        (3, "seed"),
        (4, "rank_by"),
        (5, "title"),
    ]
    assert organiser(api, "GET", TOMORROW).status == 404
    assert list(organiser(api, "POST", "series/paper/plan-previews", {"file": "date,title"})["errors"]) == ["file"]


@on_one_store
def test_a_series_is_refused_a_goal_that_no_deal_could_meet(api, monkeypatch):
    monkeypatch.setattr("klondike.features.challenges.assessor._SEARCH_MS", 50)
    hopeless = {"goal": {"type": "cards", "count": 5}, "move_limit": 4}
    assert list(put_series(api, weekdays={"friday": hopeless})["errors"]) == ["weekdays.friday.goal"]
    assert put_series(api, winnable=False, **hopeless).status == 200
