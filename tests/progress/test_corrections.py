"""A merge, a ruling, a ban or an erasure reaches every figure."""

import pytest

from tests.challenges.contests import WIN, attempt, id_of, organiser, rule
from tests.progress.figures import ACE, DAY, calendar, merge, pick, solo, standings, stats, streaks, today, win_days
from tests.support.people import board, challenge, enter, guest, names, signed
from tests.support.vectors import winning_moves


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_guests_second_try_rescues_no_streak(api, clock, days_later):
    win_days(api, clock, "a", 1)
    day, token = today(api), guest(api)
    attempt(api, clock, day, "a")
    attempt(api, clock, day, token, ACE, seconds=5)
    clock.advance(days_later * DAY)
    merge(api, token, "a")
    assert names(board(api, day)) == (["Guest", "a"] if days_later else ["a"])
    assert (standings(api), calendar(api, "a")) == ([("a", 2, 1)], {14: "won", 15: "played"})
    assert pick(stats(api, "a"), "played", "won") == (2, 1)
    series = stats(api, "a")["series"]["aces"]
    assert pick(series, "played", "won", "best_time_ms", "longest_streak") == (2, 1, 60_000, 1)


def test_waiting_for_the_day_to_expire_rescues_no_streak_either(api, clock):
    win_days(api, clock, "a", 1)
    attempt(api, clock, today(api), "a")
    attempt(api, clock, today(api), token := guest(api), ACE)
    clock.advance(10 * DAY)
    merge(api, token, "a")
    assert (standings(api), calendar(api, "a")) == ([("a", 2, 1)], {14: "won", 15: "played"})
    assert (streaks(api, "a"), pick(stats(api, "a"), "played", "won")) == ((0, 1), (3, 2))


def test_a_guests_days_join_the_accounts_streak(api, clock):
    token = guest(api)
    guest_id = id_of(api, token)
    for who in ("a", token, "a"):
        win_days(api, clock, who, 1)
    merge(api, token, "a")
    assert (streaks(api, "a"), standings(api)) == ((3, 3), [("a", 3, 3)])
    assert pick(organiser(api, "GET", f"players/{guest_id}")["stats"], "played", "series") == (0, {})


def test_erasing_a_merged_guest_takes_only_what_a_board_shows_under_their_id(api, clock):
    token = guest(api)
    guest_id = id_of(api, token)
    win_days(api, clock, token, 1)
    attempt(api, clock, today(api), token, ACE)
    solo(api, clock, token, WIN)
    merge(api, token, "a")
    organiser(api, "DELETE", f"players/{guest_id}")
    assert [names(board(api, f"aces-2031-05-{day}")) for day in (14, 15)] == [[], ["a"]]
    assert (calendar(api, "a"), standings(api), stats(api, "a")["won"]) == ({15: "won"}, [("a", 1, 1)], 2)


def test_of_two_guests_on_a_public_board_the_first_to_be_merged_counts(api, clock):
    winner, loser = guest(api), guest(api)
    attempt(api, clock, today(api), winner, ACE)
    attempt(api, clock, today(api), loser)
    clock.advance(DAY)
    merge(api, loser, "a")
    merge(api, winner, "a")
    assert (standings(api), calendar(api, "a"), stats(api, "a")["played"]) == ([("a", 1, 0)], {14: "played"}, 1)


def test_an_attempt_that_ends_after_its_guest_was_merged_is_the_accounts(api, clock):
    game = enter(api, today(api), token := guest(api))
    merge(api, token, "a")
    clock.advance(60)
    game.play(ACE)
    assert (streaks(api, "a"), standings(api), stats(api, "a")["won"]) == ((1, 1), [("a", 1, 1)], 1)


def test_a_disqualified_win_is_only_played_until_it_is_reinstated(api, clock):
    for seconds in (90, 30, 80):
        attempt(api, clock, today(api, "paper"), "a", WIN, seconds)
        clock.advance(DAY)
    before = stats(api, "a")
    assert (before["best_time_ms"], streaks(api, "a", "paper")) == (30_000, (3, 3))

    rule(api, "paper-2031-05-15", id_of(api, "a"), True)
    after = stats(api, "a")
    for figures in (after, after["series"]["paper"], after["variants"]["classic"]):
        assert pick(figures, "played", "won", "best_time_ms") == (3, 2, 80_000)
    assert (
        streaks(api, "a", "paper") == pick(after["variants"]["classic"], "current_streak", "longest_streak") == (1, 1)
    )
    assert (calendar(api, "a", "paper")[15], standings(api, "paper")) == ("played", [("a", 2, 2)])

    rule(api, "paper-2031-05-15", id_of(api, "a"), False)
    assert (stats(api, "a"), calendar(api, "a", "paper")[15]) == (before, "won")
    assert standings(api, "paper") == [("a", 3, 3)]


def test_a_ruling_finds_its_place_among_later_solo_games(api, clock):
    vegas, line = {"variant": "vegas", "seed": "bench-9"}, winning_moves("vegas", "bench-9")
    challenge_id = challenge(api, **vegas)
    solo(api, clock, "a", line, **vegas)
    attempt(api, clock, challenge_id, "a", line)
    for _ in range(2):
        solo(api, clock, "a", line, **vegas)
    for disqualified, balance, streak in ((True, 3 * 208, 2), (False, 4 * 208, 4)):
        rule(api, challenge_id, id_of(api, "a"), disqualified)
        figures = stats(api, "a")
        assert (figures["vegas_balance"], figures["variants"]["vegas"]["longest_streak"]) == (balance, streak)


def test_a_suspect_win_keeps_the_streak_and_is_ranked_only_once_reinstated(api, clock):
    attempt(api, clock, day := today(api, "paper"), "a", WIN, seconds=1)
    assert (pick(stats(api, "a"), "won", "best_time_ms"), streaks(api, "a", "paper")) == ((1, None), (1, 1))
    assert (names(board(api, day)), standings(api, "paper")) == ([], [])
    rule(api, day, id_of(api, "a"), False)
    assert (names(board(api, day)), standings(api, "paper")) == (["a"], [("a", 1, 1)])


def test_banning_a_merged_guest_bans_the_account_and_leaves_its_stats(api, clock):
    token = guest(api)
    guest_id = id_of(api, token)
    win_days(api, clock, token, 1)
    merge(api, token, "a")
    before = stats(api, "a")
    organiser(api, "PATCH", f"players/{guest_id}", {"banned": True})
    assert organiser(api, "GET", f"players/{id_of(api, 'a')}")["banned"]
    assert (names(board(api, "aces-2031-05-14")), standings(api), stats(api, "a")) == ([], [], before)


def test_an_erased_player_leaves_the_win_rate_and_gets_no_new_attempt(api, clock):
    day = today(api)
    for who in "abc":
        attempt(api, clock, day, who, ACE)
    api.call("DELETE", "/v1/players/me", token=signed("c"))
    assert api.post(f"/v1/challenges/{day}/games", token=signed("c")).problem == (409, "no_attempts_left")
    assert pick(api.get(f"/v1/challenges/{day}"), "entrants", "winners", "win_rate") == (2, 2, 1)
    assert (pick(stats(api, "c"), "played", "series"), calendar(api, "c")) == ((0, {}), {})
