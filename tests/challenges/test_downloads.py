"""Workbooks, and plans that are downloaded and uploaded again."""

import base64
import io
from datetime import datetime, timedelta

import pytest
from python_calamine import CalamineWorkbook

from klondike.features.challenges.assessor import Assessed, Assessor
from klondike.features.rankings.workbooks import workbook_bytes
from tests.challenges.contests import FIRST_ACE, attempt, organiser

pytestmark = pytest.mark.parametrize("backend", ["fakeredis"])
DAYS = "series/paper/days"


def rows_in(data):
    return CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python()


def previewed(api, file):
    reply = organiser(api, "POST", "series/paper/plan-previews", {"file": base64.b64encode(file).decode()})
    assert reply["faults"] == []
    return reply["rows"]


def test_a_workbook_has_ids_as_text_and_times_as_times(api, clock):
    subject = "812345678901234567"
    cup = organiser(api, "POST", "tournaments", {"title": "Coupe d'été", "rounds": [{**FIRST_ACE, "title": "Final"}]})
    [round_id] = cup["round_ids"]
    attempt(api, clock, round_id, subject, "AH>f", 75)
    board = organiser(api, "GET", f"challenges/{round_id}/leaderboard.xlsx")
    winner = dict(zip(*rows_in(board.content), strict=True))
    assert (winner["subject"], winner["elapsed"]) == (subject, timedelta(seconds=75))
    assert winner["finished_at (UTC)"] == datetime(2031, 5, 14, 12, 1, 15)
    assert f'"Final-{round_id}-leaderboard.xlsx"' in board.headers["Content-Disposition"]
    public = api.get(f"/v1/tournaments/{cup['id']}/standings?format=xlsx")
    assert rows_in(public.content)[0] == ["rank", "player_id", "name", "played", "won", "cards", "elapsed"]
    assert public.headers["Content-Disposition"].endswith("Coupe-d-%C3%A9t%C3%A9-standings.xlsx")


def test_a_ladders_standings_are_a_workbook_too(api):
    organiser(api, "PUT", "ladders/club", {})
    file = organiser(api, "GET", "ladders/club/standings.xlsx")
    assert rows_in(file.content)[0][:4] == ["rank", "player_id", "name", "rating"]
    assert 'club-standings.xlsx"' in file.headers["Content-Disposition"]


def test_any_text_stays_text_in_a_workbook(backend):
    names = ["=1+1", "007", "<r>&</r>", "http://example.com", "{=A1}", "_x0041_"]
    assert rows_in(workbook_bytes(["name"], [[name] for name in names]))[1:] == [[name] for name in names]


def test_a_downloaded_plan_uploads_with_no_change(api, monkeypatch):
    monkeypatch.setattr(Assessor, "_assess", lambda self, deal, *rest: Assessed(deal))  # Verdicts do not matter here.
    organiser(api, "PUT", "series/paper", {"winnable": False, "goal": FIRST_ACE["goal"], "move_limit": 1})
    texts = ["=1", "-", "n/a", "(none)", "'007", "'Tis", "a;-b", "42.0", "007", "1.2E+11", "#REF!", 'Zoë, "Z"']
    plans = [{"title": text, "seed": text} for text in texts]
    plans += [{}, {"title": None, "difficulty": None, "rules": {}}, {"number": {"program": "kpat", "value": "1"}}]
    plans += [
        {"variant": "vegas", "rules": {"passes": None, "undo": True}, "attempts": 2, **FIRST_ACE, "move_limit": None}
    ]
    for day, plan in enumerate(plans, start=15):
        assert organiser(api, "PUT", f"{DAYS}/2031-05-{day}", plan).status == 200
    for ending in "csv", "xlsx":
        file = organiser(api, "GET", f"{DAYS}.{ending}")
        assert f'"paper-plan-2031-05-14-to-2031-06-13.{ending}"' in file.headers["Content-Disposition"]
        assert [(row["action"], row["changes"]) for row in previewed(api, file.content)] == [("same", [])] * 31


def test_a_months_file_serves_all_month(api, clock):
    organiser(api, "PUT", "series/paper", {"goal": FIRST_ACE["goal"]})
    for day in 15, 16, 17:
        before = organiser(api, "PUT", f"{DAYS}/2031-05-{day}", {"title": "Typo", "difficulty": "easy"})
    organiser(api, "PUT", "series/paper", {"variant": "vegas", "rank_by": "score"})
    clock.advance(86_400)
    api.get("/v1/series/paper/today")
    file = b"date,title,difficulty\n2031-05-15,Replaced since,\n2031-05-16,,\n2031-05-17,Mended,easy"
    opened, blank, mended = previewed(api, file)
    assert (opened["action"], blank["action"], mended["changes"]) == ("skip", "same", ["title: Mended (was Typo)"])
    after = organiser(api, "PUT", f"{DAYS}/2031-05-17", mended["plan"])
    assert after.json == before.json | {"title": "Mended", "given": {"title": "Mended", "difficulty": "easy"}}
    assert list(organiser(api, "PUT", f"{DAYS}/2031-05-17", {"keep_deal": True})["errors"]) == ["keep_deal"]


def test_a_day_is_stored_with_the_par_that_its_preview_gave(api, monkeypatch):
    organiser(api, "PUT", "series/paper", {})
    [row] = previewed(api, b"date,seed,goal\n2031-05-20,bench-2,6 cards")
    monkeypatch.delattr(Assessor, "_assess")  # No second search can differ.
    assert organiser(api, "PUT", f"{DAYS}/2031-05-20", row["plan"])["par"] == row["par"] > 5
