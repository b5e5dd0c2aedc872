import pytest

from tests.challenges.contests import FIRST_ACE, attempt, id_of, organiser, rule
from tests.support.people import names, signed


def create(api, rounds, **fields):
    return organiser(api, "POST", "tournaments", {"title": "Cup", "rounds": rounds, **fields})


def test_a_tournament_adds_up_its_rounds_and_follows_rulings_and_voiding(api, clock):
    cup = create(api, [FIRST_ACE, {**FIRST_ACE, "opens_at": "2031-05-15T12:00:00Z"}])
    first, second = (one["id"] for one in cup["rounds"])
    path = f"/v1/tournaments/{cup['id']}"
    assert [(one["status"], one["seed"]) for one in api.get(path)["rounds"]] == [("open", None), ("scheduled", None)]
    attempt(api, clock, first, "a", "AH>f", 10)
    attempt(api, clock, first, "b", "AH>f", 20)
    clock.advance(86_400)
    attempt(api, clock, second, "b", "AH>f", 20)
    reply = api.get(f"{path}/standings", token=signed("b"))
    assert (names(reply), reply["me"]["won"], reply["me"]["elapsed_ms"]) == (["b", "a"], 2, 40_000)

    organiser(api, "DELETE", f"challenges/{second}")
    assert names(api.get(f"{path}/standings")) == ["a", "b"]
    rule(api, first, id_of(api, "a"), True)
    assert names(api.get(f"{path}/standings")) == ["b"]
    api.call("DELETE", "/v1/players/me", token=signed("b"))
    assert api.get(f"{path}/standings")["total"] == 0


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_a_tournament_is_listed_changed_and_extended(api, clock):
    full = create(api, [{}] * 31)
    clock.advance(1)
    body = {"title": "Cup", "rounds": [{}], "listed": False}
    hidden, again = (organiser(api, "POST", "tournaments", body, key="once") for _ in range(2))
    assert hidden.json == again.json
    assert [one["id"] for one in api.get("/v1/tournaments")["tournaments"]] == [full["id"]]
    assert [one["id"] for one in organiser(api, "GET", "tournaments")["tournaments"]] == [hidden["id"], full["id"]]

    path = f"tournaments/{full['id']}"
    assert organiser(api, "PATCH", path, {"title": "Winter Cup"})["title"] == "Winter Cup"
    assert organiser(api, "POST", f"{path}/rounds", {}).problem == (409, "limit_reached")
    organiser(api, "DELETE", f"challenges/{full['round_ids'][0]}")
    added = organiser(api, "POST", f"{path}/rounds", {"closes_at": "2031-06-01T00:00:00Z"})
    assert (added["tournament"], api.get(f"/v1/{path}")["closes_at"]) == (full["id"], "2031-06-01T00:00:00Z")


@pytest.mark.parametrize("backend", ["fakeredis"])
@pytest.mark.parametrize(
    ("rounds", "field"),
    [
        ([], "rounds"),
        (None, "rounds"),
        ([{}] * 32, "rounds"),
        ([{}, 7], "rounds.1"),
        ([{}, {"attempts": 0}], "rounds.1.attempts"),
        ([{}, {"closes_at": "2001-01-01T00:00:00Z"}], "rounds.1.closes_at"),
    ],
)
def test_a_bad_round_is_named_and_nothing_is_created(api, rounds, field):
    assert list(create(api, rounds)["errors"]) == [field]
    assert organiser(api, "GET", "challenges")["challenges"] == []


def on(day, **fields):
    return {**FIRST_ACE, "opens_at": f"2031-05-{day}T12:00:00Z", **fields}


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_rounds_are_in_order_and_a_deal_of_ones_own_can_be_proved(api):
    assert list(create(api, [on(16), on(15)])["errors"]) == ["rounds.1.opens_at"]
    hopeless = on(16, winnable=True, goal={"type": "cards", "count": 5}, move_limit=4)
    assert list(create(api, [on(15), hopeless])["errors"]) == ["rounds.1.seed"]
    cup = create(api, [on(15, winnable=True), on(17)])
    assert (cup["rounds"][0]["winnable"], cup["rounds"][0]["par"]) == (True, 1)
    assert organiser(api, "POST", f"tournaments/{cup['id']}/rounds", on(16))["round"] == 2
    rounds = organiser(api, "PATCH", f"tournaments/{cup['id']}", {"title": "Plate"})["rounds"]
    named = [(one["tournament_title"], one["round"], one["opens_at"][8:10]) for one in rounds]
    assert named == [("Plate", 1, "15"), ("Plate", 2, "16"), ("Plate", 3, "17")]


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_a_round_is_previewed_and_changed_and_its_tournament_deleted_until_it_opens(api, clock):
    assert organiser(api, "POST", "round-previews", on(20))["par"] == 1
    cup, spare = create(api, [on(20, seed="other")]), create(api, [on(20)])
    [round_id], path = cup["round_ids"], f"tournaments/{cup['id']}"
    assert organiser(api, "GET", f"tournaments/{spare['id']}/rounds/{round_id}").status == 404
    assert organiser(api, "DELETE", f"tournaments/{spare['id']}").status == 204
    assert [one["id"] for one in organiser(api, "GET", "challenges")["challenges"]] == [round_id]
    assert [one["id"] for one in organiser(api, "GET", "tournaments")["tournaments"]] == [cup["id"]]

    assert organiser(api, "PUT", f"{path}/rounds/{round_id}", on(15, title="Sooner"))["seed"] is None
    plan = organiser(api, "GET", f"{path}/rounds/{round_id}")
    assert (plan["title"], plan["seed"], api.get(f"/v1/{path}")["closes_at"]) == (
        "Sooner",
        "bench-2",
        plan["closes_at"],
    )
    clock.advance(86_400)
    assert attempt(api, clock, round_id, "a", plan["solution"])["end_reason"] == "goal_reached"
    for method, tail in ("GET", f"/rounds/{round_id}"), ("PUT", f"/rounds/{round_id}"), ("DELETE", ""):
        assert organiser(api, method, path + tail).problem == (409, "round_already_open")
