"""The organiser's commands, against a real instance."""

import json
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from klondike.cli import main
from tests.challenges.contests import rows_of
from tests.support.api import Api
from tests.support.people import board, challenge, enter, me, names, signed
from tests.support.servers import ADMIN_KEY, Instance, free_port


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    with Instance(tmp_path_factory.mktemp("commands"), path="") as running:
        yield running


@pytest.fixture
def run(instance):
    environment = {"KLONDIKE_URL": instance.url, "KLONDIKE_ADMIN_KEY": ADMIN_KEY}
    return lambda line, typed=None: CliRunner().invoke(main, line, typed, env=environment)


def test_a_series_is_changed_in_part_and_retired(run):
    run("series set paper --variant vegas --timezone Europe/Paris --difficulty easy --no-guests")
    changed = json.loads(run("""series set paper --attempts 3 --rules '{"draw": 2}' --difficulty any""").output)
    assert changed.items() >= {"timezone": "Europe/Paris", "attempts": 3, "guests": False, "difficulty": None}.items()
    assert (changed["rules"]["draw"], changed["rules"]["scoring"]) == (2, "vegas")
    assert json.loads(run("series set paper --variant classic").output)["rules"]["scoring"] == "none"
    run("series retire paper")
    retired = {one["name"]: one["retired"] for one in json.loads(run("series list").output)}
    assert (retired["daily"], retired["paper"]) == (False, True)


def test_weekdays_and_goals_are_changed_in_part(run):
    run("series set week --no-winnable --goal 'two sevens' --move-limit 80")
    run("""series set week --weekdays '{"Monday": {"attempts": 2}, "friday": {}}'""")
    changed = json.loads(run("""series set week --move-limit none --weekdays '{"friday": null}'""").output)
    assert (changed["goal"]["rank"], changed["move_limit"], changed["weekdays"]) == (
        "7",
        None,
        {"monday": {"attempts": 2}},
    )


def test_a_spreadsheet_is_shown_before_it_is_planned_and_a_bad_one_changes_nothing(run, tmp_path):
    first, second = (date.today() + timedelta(days) for days in (3, 4))
    run("series set month --no-winnable --goal '1 card'")

    def plan(rows, options="", typed=None):
        (tmp_path / "plan.csv").write_bytes("\r\n".join(["\ufeffOur month;;", "Date;TITLE;Seed", *rows]).encode())
        return run(f"series plan month {tmp_path}/plan.csv {options}", typed).output

    def titles():
        return [line[12:] for line in run(f"series days month --from {first} --days 2").output.splitlines()]

    unplanned, rows = titles(), [f"{first};One;bench-2", ";;", f"{second};Two;bench-2"]
    assert f"{first}  add      title: One; seed: bench-2; winnable" in plan(rows, typed="n")
    assert "2001-01-01  skip     it has opened or passed" in plan([*rows, "2001-01-01;Old;"], "--dry-run")
    assert "Line 6: date: '03/04/2031' could be" in plan([*rows, "03/04/2031;Which;"], "--yes")
    assert "Nothing was changed." in plan(rows, "--dry-run")
    assert titles() == unplanned

    assert "Planned 2 days." in plan(rows, typed="y")
    again = plan([rows[0], f"{second};Second;bench-2"], "--yes")
    assert (f"{first}  same" in again, "title: Second (was Two)" in again, "Planned 1 day." in again) == (True,) * 3
    assert json.loads(run(f"series day show month {second}").output)["par"] == 1
    run(f"series download month -o {tmp_path}/plan.xlsx")
    assert run(f"series plan month {tmp_path}/plan.xlsx").output.count("  same") == 31
    run(f"series day clear month {first}")
    assert [title.split(",")[0] for title in titles()] == ["unplanned  classic", "planned    Second"]


def test_a_tournament_is_run_from_start_to_finish(instance, run):
    cup = json.loads(run("tournament create Cup --rounds 2 --round-hours 2 --attempts 3 --move-limit 1").output)
    first, second = cup["rounds"]
    assert (first["closes_at"], second["title"], second["attempts"]) == (second["opens_at"], "Round 2", 3)
    renamed = json.loads(run(f"tournament set-round {cup['id']} {second['id']} --title Final").output)
    assert renamed == second | {"title": "Final"}
    player_id = enter(Api(instance.url), first["id"], signed("Zoë")).play("resign")["game"]["player"]["id"]

    def subjects(line):
        return [row["subject"] for row in rows_of(run(line).output)]

    assert subjects(f"challenge board {first['id']}") == subjects(f"tournament standings {cup['id']}") == ["Zoë"]
    run(f"entry disqualify {first['id']} {player_id} --reason 'Staff may not enter.'")
    assert json.loads(run(f"entry list {first['id']} --show unranked").output)[0]["reason"] == "Staff may not enter."
    assert len(json.loads(run(f"entry record {first['id']} {player_id}").output)["times"]) == 1
    assert subjects(f"tournament standings {cup['id']}") == subjects("series standings daily --period all") == []
    assert [run(f"challenge void {second['id']}", typed).exit_code for typed in "ny"] == [1, 0]
    assert [one["voided"] for one in json.loads(run("challenge list --status scheduled").output)] == [True]


def test_entries_and_players_are_moderated(instance, run):
    api = Api(instance.url)
    challenge_id, player_id = challenge(api), me(api, signed("a"))["id"]
    enter(api, challenge_id, signed("a")).play("resign")
    for line, expected in [
        (f"player rename {player_id} 'Ω mega'", ["Ω mega"]),
        (f"entry disqualify {challenge_id} {player_id}", []),
        (f"entry reinstate {challenge_id} {player_id}", ["Ω mega"]),
        (f"player ban {player_id}", []),
        (f"player unban {player_id}", ["Ω mega"]),
    ]:
        assert (run(line).exit_code, names(board(api, challenge_id))) == (0, expected)


def test_mistakes_get_a_plain_message(run):
    assert "not an IANA time zone" in run("series set paper --timezone Paris").output
    assert "organiser's key" in run("series list --key wrong").output
    assert "no such player" in run("player ban nobody").output
    assert "No klondike answers" in run(f"series list --url 127.0.0.1:{free_port()}").output
