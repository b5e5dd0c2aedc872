import pytest

from klondike.features.rankings.writer import RankingWriter
from klondike.features.standings import contests
from tests.challenges.contests import FIRST_ACE, attempt, deal_first_ace, id_of, organiser, rows_of, rule
from tests.support.people import board, guest, names, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming

on_one_store = pytest.mark.parametrize("backend", ["fakeredis"])


@pytest.fixture
def play(api, clock, monkeypatch):
    """Plays a day of the series `paper` at noon, and returns its id."""
    deal_first_ace(monkeypatch)
    organiser(api, "PUT", "series/paper", {"winnable": False, "goal": FIRST_ACE["goal"]})

    def play_day(date, *attempts):
        clock.set(f"{date}T12:00:00Z")
        for who, won, seconds in attempts:
            attempt(api, clock, f"paper-{date}", who, "AH>f" if won else "", seconds)
        return f"paper-{date}"

    return play_day


def standings(api, query="period=all", **options):
    return api.get(f"/v1/series/paper/standings?{query}", **options)


def sums(reply):
    return [(one["player"]["name"], one["played"], one["won"], one["elapsed_ms"] // 1000) for one in reply["entries"]]


def expire_challenges(redis):
    for key in redis.scan_iter("k:challenge:*"):
        redis.delete(key)


def test_weeks_months_and_all_time_add_up_ranked_entries(api, play):
    play("2031-12-28", ("a", True, 50), ("b", True, 40))
    play("2031-12-31", ("a", True, 30), ("b", False, 1))
    play("2032-01-01", ("a", False, 20), ("b", True, 10), ("c", True, 5))
    week = standings(api, "", token=signed("a"))
    assert (week["from"], week["to"], week["me"]["rank"]) == ("2031-12-29", "2032-01-04", 3)
    assert sums(week) == [("c", 1, 1, 5), ("b", 2, 1, 11), ("a", 2, 1, 50)]
    assert sums(standings(api, "period=month&date=2031-12-01")) == [("a", 2, 2, 80), ("b", 2, 1, 41)]
    assert sums(standings(api)) == [("b", 3, 2, 51), ("a", 3, 2, 100), ("c", 1, 1, 5)]
    assert standings(api, "date=2031-01-01")["total"] == 0

    around = standings(api, "period=all&around=me&limit=1", token=signed("a"))
    assert (names(around), around["has_more"]) == (["a"], True)
    rows = rows_of(standings(api, "period=all&format=csv", token=ADMIN_KEY).text)
    assert [(row["subject"], row["cards"]) for row in rows] == [("b", "2"), ("a", "2"), ("c", "1")]
    assert "subject" not in standings(api, "format=csv").text


def test_standings_outlive_their_challenges_and_still_follow_merges_bans_and_erasure(api, play, redis):
    visitor = guest(api, "visitor")
    visitor_id, player_id = id_of(api, visitor), id_of(api, "a")
    play("2031-05-14", (visitor, True, 10), ("a", False, 20), ("b", True, 30))
    play("2031-05-15", (visitor, True, 40))
    expire_challenges(redis)
    assert sums(standings(api)) == [("visitor", 2, 2, 50), ("b", 1, 1, 30), ("a", 1, 0, 20)]

    api.post("/v1/players/me/merge", {"guest_token": visitor}, token=signed("a"))
    merged = [("b", 1, 1, 30), ("visitor", 2, 1, 60)]
    assert sums(standings(api)) == sums(standings(api, "period=week")) == merged
    for banned, expected in [(True, merged[:1]), (False, merged)]:
        organiser(api, "PATCH", f"players/{player_id}", {"banned": banned})
        assert sums(standings(api, "period=month")) == expected
    assert len(api.get("/v1/players/me/export", token=signed("a"))["standings"]) == 2

    api.call("DELETE", "/v1/players/me", token=signed("a"))
    assert sums(standings(api)) == merged[:1]
    assert [key for key in keys_naming(redis, player_id, visitor_id) if "notice" not in key] == []


@on_one_store
def test_the_settler_finishes_voiding_a_large_board(api, play, monkeypatch):
    monkeypatch.setattr(contests, "_RECOUNTED_AT_ONCE", 2)
    play("2031-05-14", ("a", True, 10))
    leaked = play("2031-05-15", *((who, True, 10) for who in "abcde"))
    organiser(api, "DELETE", f"challenges/{leaked}")
    assert standings(api)["total"] > 1
    api.settle()
    assert sums(standings(api)) == [("a", 1, 1, 10)]


@on_one_store
def test_a_slow_count_cannot_undo_a_ruling(api, play, monkeypatch):
    commit = RankingWriter._commit

    def overtaken(*arguments):
        monkeypatch.setattr(RankingWriter, "_commit", commit)
        rule(api, "paper-2031-05-14", id_of(api, "a"), True)
        return commit(*arguments)

    monkeypatch.setattr(RankingWriter, "_commit", overtaken)
    play("2031-05-14", ("a", True, 10))
    assert standings(api)["total"] == 0


@on_one_store
def test_any_board_ranks_within_a_list_of_players(api, play):
    day = play("2031-05-14", ("a", True, 10), ("b", True, 20), ("c", True, 30))
    query = f"players={id_of(api, 'c')},{id_of(api, 'b').upper()},{'a' * 16}"
    for read in (
        lambda **options: standings(api, query, **options),
        lambda **options: board(api, day, query, **options),
    ):
        reply = read(token=signed("c"))
        assert (names(reply), reply["total"], reply["me"]["rank"]) == (["b", "c"], 2, 2)
        assert read(token=signed("a"))["me"]["rank"] is None
    too_many = ",".join(f"{number:016b}".replace("0", "a").replace("1", "b") for number in range(201))
    for wrong in ("players=bob", f"players={too_many}", f"{query}&group=x"):
        assert list(standings(api, wrong)["errors"]) == ["players"]
    assert standings(api, "group=none").status == api.get("/v1/series/none/standings").status == 404
