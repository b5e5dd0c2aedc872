import pytest

from tests.challenges.contests import FIRST_ACE, WIN, attempt, deal_first_ace, id_of, organiser
from tests.support.people import board, challenge, enter, me, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import moves


@pytest.fixture
def backend():
    return "fakeredis"


def grant(api, game, key=None, **body):
    return organiser(api, "POST", f"games/{game.created['id']}/grants", body, key=key)


def picked(reply, *names):
    return tuple(reply[name] for name in names)


def test_hints_run_out_and_a_grant_adds_to_them_once(api, clock):
    game = api.deal(hint_limit=1, peek=False)
    assert picked(game.created, "hints_left", "undos_left", "peek") == (1, None, False)
    assert game.post("/hints", {"peek": True}).problem == (403, "forbidden")
    assert [game.post("/hints", key=key).status for key in ("a", "a", "b")] == [200, 200, 409]
    assert game.post("/hints").problem == (409, "no_hints_left")
    for _ in range(2):
        granted = grant(api, game, "advert", hints=2, undos=3)
        assert picked(granted, "hints_left", "hints_granted", "undos_left", "version") == (2, 2, None, 0)
        clock.advance(2 * 86_400)
    assert grant(api, game, "advert", hints=1).problem == (422, "idempotency_key_reused")
    assert grant(api, game, hints=5000).problem == (409, "limit_reached")
    assert [game.post("/hints").status for _ in range(3)] == [200, 200, 409]
    game.play("resign")
    assert grant(api, game, hints=1).problem == (409, "game_over")
    assert grant(api, game, "advert", hints=2, undos=3).status == 200
    assert picked(game.post("/retry"), "hints_left", "peek") == (1, False)


def test_undos_run_out_in_play_in_repeats_and_in_records(api):
    game = api.deal(seed="hello", undo_limit=1)
    refused = game.post("/moves", {"moves": moves("d d undo undo")}, key="first")
    assert picked(refused, "code", "reason", "applied") == ("illegal_move", "no_undos_left", 3)
    assert picked(refused["game"], "undos_left", "can_undo") == (0, False)
    assert picked(grant(api, game, undos=2), "undos_left", "undo_limit", "can_undo") == (2, 3, True)
    assert game.post("/moves", {"moves": moves("d d undo undo")}, key="first").json == refused.json
    assert game.play("undo")["game"]["undos_left"] == 1
    record = game.get("/record").json
    assert api.post("/v1/replays", record)["game"]["undos_left"] == 1
    assert api.post("/v1/replays", record | {"undo_limit": 1})["reason"] == "no_undos_left"


@pytest.mark.parametrize(
    ("deal", "body", "field"),
    [({"hints": False}, {"hints": 1}, "hints"), ({"variant": "vegas"}, {"undos": 1}, "undos"), ({}, {}, "hints")],
)
def test_a_grant_that_could_not_be_used_is_refused(api, deal, body, field):
    assert list(grant(api, api.deal(**deal), **body)["errors"]) == [field]


def test_a_ranked_games_grants_show_on_its_entry_its_record_and_its_notice(api, clock):
    contest = challenge(api, ADMIN_KEY, hint_limit=0, undo_limit=0)
    game = enter(api, contest, signed("a"))
    assert picked(game.created, "hints_allowed", "hints_left", "undos_left", "peek") == (True, 0, 0, False)
    grant(api, game, hints=1, undos=2)
    clock.advance(100)
    game.play([*moves("d undo"), *WIN])
    (entry,) = board(api, contest)["entries"]
    assert picked(entry, "won", "hints_granted", "undos_granted") == (True, 1, 2)
    record = organiser(api, "GET", f"challenges/{contest}/entries/{entry['player']['id']}/record").json
    assert picked(api.post("/v1/replays", record)["game"], "status", "undos_left") == ("won", 1)
    (notice,) = organiser(api, "GET", "results")["results"]
    assert picked(notice["data"]["game"], "hint_limit", "undo_limit", "undos_granted") == (1, 2, 2)


def test_limits_come_from_the_plan_then_the_weekday_then_the_series(api, clock):
    terms = {"winnable": False, "hint_limit": 3, "undo_limit": 3, "peek": False}
    organiser(api, "PUT", "series/paper", {"winnable": False})
    organiser(api, "PUT", "series/paper/days/2031-05-16", {"hint_limit": 1})
    organiser(api, "PUT", "series/paper", terms | {"weekdays": {"thursday": {"hint_limit": None, "undo_limit": 0}}})
    for day, left in [(14, (3, 3)), (15, (None, 0)), (16, (1, 3))]:
        assert picked(enter(api, f"paper-2031-05-{day}", signed("a")).created, "hints_left", "undos_left") == left
        clock.advance(86_400)
    practice = enter(api, "paper-2031-05-14", signed("a"), practice=True).created
    assert picked(practice, "hints_left", "undos_left", "peek") == (3, 3, False)


def test_a_ladders_games_have_its_limits(api):
    organiser(api, "PUT", "ladders/strict", {"winnable": False, "hint_limit": 2, "undo_limit": 1})
    game = api.post("/v1/ladders/strict/games", token=signed("a"))
    assert picked(game, "hints_left", "undos_left") == (2, 1)
    refused = organiser(api, "POST", f"players/{id_of(api, 'a')}/grants", {"challenge_id": game["challenge_id"]})
    assert list(refused["errors"]) == ["challenge_id"]


def test_a_granted_attempt_is_ranked_and_logged(api, clock):
    contest, path = challenge(api, ADMIN_KEY, **FIRST_ACE), f"players/{id_of(api, 'a')}/grants"
    for _ in range(2):
        assert organiser(api, "POST", path, {"challenge_id": contest, "attempts": 1}, key="k")["attempts_left"] == 2
    assert api.get(f"/v1/challenges/{contest}")["entrants"] == 0
    for line, left in [("", 1), ("AH>f", 0)]:
        attempt(api, clock, contest, "a", line)
        assert api.get(f"/v1/challenges/{contest}", token=signed("a"))["attempts_left"] == left
    assert api.post(f"/v1/challenges/{contest}/games", token=signed("a")).problem == (409, "no_attempts_left")
    assert [entry["won"] for entry in board(api, contest)["entries"]] == [True]
    assert organiser(api, "GET", "log")["entries"][0]["changes"] == {"challenge_id": contest, "attempts": 1}
    clock.advance(86_400)
    assert organiser(api, "POST", path, {"challenge_id": contest}).problem == (409, "challenge_not_open")


def test_an_excused_day_mends_a_streak(api, clock, monkeypatch):
    deal_first_ace(monkeypatch)
    organiser(api, "PUT", "series/aces", {"winnable": False, "goal": FIRST_ACE["goal"]})
    attempt(api, clock, "aces-2031-05-14", "a", "AH>f")
    clock.advance(2 * 86_400)
    attempt(api, clock, "aces-2031-05-16", "a", "AH>f")
    path = f"players/{id_of(api, 'a')}/grants"
    assert organiser(api, "POST", path, {"series": "aces", "excuse": "2031-05-15"}).status == 200
    assert me(api, signed("a"))["stats"]["series"]["aces"]["current_streak"] == 2
    for body in ({"series": "aces"}, {"series": "aces", "excuse": "2020-01-01"}):
        assert list(organiser(api, "POST", path, body)["errors"]) == ["excuse"]
    assert organiser(api, "POST", path, {"series": "none", "excuse": "2031-05-15"}).status == 404


def test_a_deal_is_graded_as_it_was_chosen(api):
    game = api.deal(signed("a"), variant="turn-one", difficulty="easy")
    seed = game.play("resign")["game"]["seed"]
    (notice,) = organiser(api, "GET", "results")["results"]
    for shown in (game.created, notice["data"]["game"]):
        assert picked(shown, "winnable", "difficulty") == (True, "easy")
    graded = api.post("/v1/grades", {"variant": "turn-one", "seed": seed, "budget_ms": 10_000})
    assert graded.json == {"verdict": "winnable", "difficulty": "easy"}
    assert api.post("/v1/grades", {"seed": "bench-7"}).json == {"verdict": "unwinnable", "difficulty": None}
    assert list(api.post("/v1/grades", {})["errors"]) == ["seed"]
