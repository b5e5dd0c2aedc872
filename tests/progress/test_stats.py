"""Which games count in which of a player's figures."""

import pytest

from tests.challenges.contests import FIRST_ACE, WIN, attempt, id_of, organiser, rule
from tests.progress.figures import ACE, DAY, calendar, merge, pick, solo, standings, stats, streaks, today
from tests.support.api import Seat
from tests.support.people import guest, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import winning_moves

VEGAS, VEGAS_WIN = {"variant": "vegas", "seed": "bench-9"}, winning_moves("vegas", "bench-9")


def match(api, host, other, creator=None, **fields):
    created = api.post("/v1/matches", fields, token=creator or signed(host))
    path = f"/v1/matches/{created['id']}"
    joined = api.post(f"{path}/join", {"invite": created["invite"]}, token=signed(other))
    return Seat(api, path, created.json), Seat(api, path, joined.json)


def test_a_one_card_goal_sets_no_best_time(api, clock):
    solo(api, clock, "a", ACE, seconds=0.678, **FIRST_ACE)
    attempt(api, clock, today(api), "a", ACE, seconds=2)
    assert pick(stats(api, "a"), "played", "won", "best_time_ms", "variants") == (2, 2, None, {})
    assert stats(api, "a")["series"]["aces"]["best_time_ms"] == 2000


@pytest.mark.parametrize("altered", [{"rules": {"passes": None, "thoughtful": True}}, {"rules": {"undo": True}}])
def test_altered_vegas_adds_nothing_to_the_balance(api, clock, altered):
    assert solo(api, clock, "a", VEGAS_WIN, **VEGAS, **altered)["score"] == 208
    assert pick(stats(api, "a"), "won", "vegas_balance", "best_time_ms", "variants") == (1, 0, None, {})
    solo(api, clock, "a", VEGAS_WIN, **VEGAS)
    assert pick(stats(api, "a"), "won", "vegas_balance", "best_time_ms") == (2, 208, 60_000)


def test_each_variant_has_its_own_figures(api, clock):
    solo(api, clock, "a", winning_moves("classic", "bench-1"), seconds=70, seed="bench-1")
    shortest = attempt(api, clock, today(api, "paper"), "a", WIN, seconds=90)["moves"]
    solo(api, clock, "a", "", **VEGAS)
    solo(api, clock, "a", winning_moves("classic", "bench-3"), seconds=1, seed="bench-3")
    solo(api, clock, "a", ACE)
    solo(api, clock, "a", WIN, seconds=80)
    assert stats(api, "a")["variants"] == {
        "classic": {
            "played": 5,
            "won": 4,
            "best_time_ms": 70_000,
            "fewest_moves": shortest,
            "best_score": None,
            "current_streak": 1,
            "longest_streak": 3,
        },
        "vegas": {
            "played": 1,
            "won": 0,
            "best_time_ms": None,
            "fewest_moves": None,
            "best_score": -52,
            "current_streak": 0,
            "longest_streak": 0,
        },
    }


def test_a_guests_games_go_after_the_accounts_in_a_variants_streak(api, clock):
    token = guest(api)
    for who, line in [(token, WIN), (token, WIN), (token, ACE), (token, WIN), ("a", ACE), ("a", WIN)]:
        solo(api, clock, who, line)
    merge(api, token, "a")
    assert pick(stats(api, "a")["variants"]["classic"], "played", "current_streak", "longest_streak") == (6, 1, 3)


def test_a_match_counts_for_both_seats_and_not_as_a_game(api):
    match(api, "a", "b")[1].play("resign")
    match(api, "b", "a")[0].play("resign")
    assert pick(stats(api, "a"), "matches", "played") == ({"played": 2, "won": 2}, 0)
    assert pick(stats(api, "b"), "matches", "played") == ({"played": 2, "won": 0}, 0)


def test_a_match_that_nobody_wins_is_played_by_both(api, clock):
    match(api, "a", "b", mode="race", idle_seconds=60)
    clock.advance(61)
    api.settle()
    assert stats(api, "a")["matches"] == stats(api, "b")["matches"] == {"played": 1, "won": 0}


def test_a_match_does_not_count_if_its_seats_are_shown_the_seed(api):
    match(api, "a", "b", seed="known")[1].play("resign")
    match(api, None, "b", creator=ADMIN_KEY, seed="known")[0].play("resign")
    assert (stats(api, "a")["matches"], stats(api, "b")["matches"]) == (
        {"played": 0, "won": 0},
        {"played": 1, "won": 1},
    )


@pytest.mark.parametrize("withdrawn", [False, True])
def test_an_invite_that_nobody_took_is_no_match(api, clock, withdrawn):
    created = api.post("/v1/matches", token=signed("a"))
    host = Seat(api, f"/v1/matches/{created['id']}", created.json)
    if withdrawn:
        assert host.play("resign").status == 200
    clock.advance(DAY + 1)
    api.settle()
    usage = organiser(api, "GET", "usage?days=2")["days"]
    assert [pick(day, "matches", "players") for day in usage] == [(0, 0), (0, 0)]
    assert stats(api, "a")["matches"] == {"played": 0, "won": 0}


def test_a_reset_starts_the_solo_figures_afresh_and_leaves_the_rest(api, clock):
    solo(api, clock, "a", VEGAS_WIN, **VEGAS)
    attempt(api, clock, today(api, "paper"), "a", WIN)
    match(api, "a", "b")[1].play("resign")
    api.post("/v1/players/me/offline-games", {"seed": "a"}, token=signed("a"))
    before = stats(api, "a")
    assert api.call("DELETE", "/v1/players/me/stats", token=signed("a")).status == 204
    afresh = {"played": 0, "won": 0, "best_time_ms": None, "vegas_balance": 0, "variants": {}}
    assert stats(api, "a") == before | afresh | {"offline": {"played": 0, "won": 0}}
    assert (calendar(api, "a", "paper"), standings(api, "paper")) == ({14: "won"}, [("a", 1, 1)])
    solo(api, clock, "a", WIN, seconds=500)
    assert pick(stats(api, "a"), "played", "won", "best_time_ms") == (1, 1, 500_000)


def test_a_ruling_after_a_reset_changes_only_the_series(api, clock):
    attempt(api, clock, day := today(api, "paper"), "a", WIN)
    api.call("DELETE", "/v1/players/me/stats", token=signed("a"))
    for disqualified, streak in ((True, (0, 0)), (False, (1, 1))):
        rule(api, day, id_of(api, "a"), disqualified)
        assert pick(stats(api, "a"), "played", "won", "best_time_ms", "variants") == (0, 0, None, {})
        assert streaks(api, "a", "paper") == streak


def test_a_reset_needs_a_players_token(api):
    assert api.call("DELETE", "/v1/players/me/stats").problem == (401, "unauthorized")


def test_a_streak_runs_on_into_the_first_games_of_a_guest_who_has_played_many(api, clock, monkeypatch):
    monkeypatch.setattr("klondike.results.journal._TRIMMED_EVERY", 2)
    token = guest(api)
    for who, line in [("a", WIN), *((token, line) for line in (WIN, WIN, ACE, WIN, ACE, ACE, WIN))]:
        solo(api, clock, who, line)
    merge(api, token, "a")
    assert pick(stats(api, "a")["variants"]["classic"], "played", "current_streak", "longest_streak") == (8, 1, 3)
