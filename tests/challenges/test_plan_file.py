import io
import zipfile
from datetime import date, timedelta

import pytest
import xlsxwriter

from klondike.engine import Goal, InvalidInput
from klondike.engine.cards import NAMES, RANKS
from klondike.features.series.plan_csv import plan_cells
from klondike.features.series.plan_csv.goal_text import goal_in_words, read_goal
from klondike.features.series.plan_csv.plan_file import BadPlan, read_plan

PLAN = """date,title,seed,variant,difficulty,goal,move_limit,hints,draw
2031-03-04,"Sevens, twice",007,classic,,two sevens,120,no,2
2031-03-03,Café Monday,,turn-one,easy,20 cards,,yes,
2031-03-15,,,,any,,none,,
"""
DAYS = {
    date(2031, 3, 3): {
        "title": "Café Monday",
        "variant": "turn-one",
        "difficulty": "easy",
        "goal": {"type": "cards", "count": 20},
        "hints": True,
    },
    date(2031, 3, 4): {
        "title": "Sevens, twice",
        "seed": "007",
        "variant": "classic",
        "goal": {"type": "rank", "rank": "7", "count": 2},
        "move_limit": 120,
        "hints": False,
        "rules": {"draw": 2},
    },
    date(2031, 3, 15): {"difficulty": None, "move_limit": None},
}


def separated_by(delimiter):
    return PLAN.replace(",", delimiter).replace(f'"Sevens{delimiter} twice"', "Sevens, twice")


def faults(text):
    with pytest.raises(BadPlan) as refusal:
        read_plan(text if isinstance(text, bytes) else text.encode())
    return refusal.value.faults


@pytest.mark.parametrize(
    "text",
    [
        PLAN,
        separated_by(";"),
        separated_by("\t"),
        "\ufeff" + PLAN.replace("\n", "\r\n"),
        PLAN.replace("date,title", " DATE , Title").replace("move_limit", "Move limit"),
        "March 2031, by date\n\n" + separated_by(";").replace("\n", "\n;;;\n\n"),
        PLAN.replace("turn-one", "Turn One").replace("yes", "TRUE").replace("120", "120.0"),
        PLAN.replace("draw\n", "draw,Notes\n").replace(",2\n", ",2,ask the desk\n"),
    ],
)
def test_a_plan_reads_alike_however_it_was_saved(text):
    assert [(day.date, day.body) for day in read_plan(text.encode())] == list(DAYS.items())


@pytest.mark.parametrize(
    "text",
    [
        "2031/3/14",
        "14/03/2031",
        "3/14/2031",
        "14.03.2031",
        "14-Mar-2031",
        "14-Mar-31",
        "Friday, March 14th, 2031",
        "2031-03-14 0:00",
    ],
)
def test_dates_that_can_mean_one_day(text):
    assert read_plan(f'date\n"{text}"'.encode())[0].date == date(2031, 3, 14)


def test_an_ambiguous_date_is_refused_unless_the_order_is_given():
    text = "date\n04/04/2031\n03/04/2031\n"
    assert list(map(str, faults(text))) == [
        "Line 3: date: '03/04/2031' could be 4 March (2031-03-04) or 3 April (2031-04-03). "
        "Write it with the year first."
    ]
    assert read_plan(text.encode(), "day-first")[0].date == date(2031, 4, 3)


def test_a_deck_is_read_into_card_names():
    cards = " ".join(NAMES).replace("T", "10").lower()
    assert read_plan(f"date,deck\n2031-03-04,{cards}".encode())[0].body == {"deck": list(NAMES)}


def test_every_fault_is_given_with_its_line():
    rows = [
        ('2031-03-01,"Two\nlines",,,,,', None),
        ("2031-03-01,,,,,,", "already planned on line 2"),
        ("2031-02-30,,,,,,", "is not a date"),
        ("14/03/31,,,,,,", "year in full"),
        ("Monday 2031-03-04,,,,,,", "is a Tuesday"),
        (",No date,,,,,", "has no date"),
        ("2031-03-05,,1.23457E+15,,,,", "rounded"),
        ("2031-03-06,,hello,,easy,,", "leave out either"),
        ("2031-03-07,,,classic,,400 points,", "needs vegas or windows"),
        ("2031-03-08,,,,,53 cards,", "from 1 to 52"),
        ("2031-03-09,,,,,,1.000", "could be 1 or 1000"),
        ("2031-03-10,,#REF!,,,,", "formula failed"),
        ("2031-03-11,,,,,,,stray", "under no heading"),
        ("2031-03-12,,,spider,,,", "is not one of classic"),
    ]
    found = faults("\n".join(["date,title,seed,variant,difficulty,goal,move_limit", *[row for row, _ in rows]]))
    assert [fault.line for fault in found] == list(range(4, 17))
    assert all(cause in fault.detail for fault, (_, cause) in zip(found, rows[1:], strict=True))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "column called date"),
        ("date,title\n", 1, "No day"),
        ("date,dificulty\n2031-03-04,easy", 1, "'dificulty' is not a column"),
        ("date,title,Title\n2031-03-04,a,b", 1, "2 columns called title"),
        ("2031-03-03,Lost\ndate,title\n2031-03-04,a", 1, "above the header"),
        ('date,title\n2031-03-04,"Open\n2031-03-05,b\n', 2, "Close its quotes"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1, "not UTF-8, UTF-16 or Windows-1252"),
        (b"PK\x03\x04 cut short", 1, "cannot be read as a workbook"),
        ("date\n13/03/2031\n03/14/2031\n03/04/2031", 4, "could be 4 March"),
        pytest.param("date\n" + "\n" * 1_000_000, 1, "too large", id="large"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(text, line, cause):
    [fault] = faults(text)
    assert (fault.line, cause in fault.detail) == (line, True)


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("Win", Goal()),
        ("20  Cards", Goal("cards", count=20)),
        ("2 7s", Goal("rank", rank="7", count=2)),
        ("three 10's", Goal("rank", rank="T", count=3)),
        ("all aces", Goal("rank", rank="A", count=4)),
        ("a king", Goal("rank", rank="K", count=1)),
        ("Q♥", Goal("card", card="QH")),
        ("7S", Goal("card", card="7S")),
        ("The Ten of Clubs", Goal("card", card="TC")),
        ("score 400", Goal("score", points=400)),
        ('{"type": "cards", "count": 5}', Goal("cards", count=5)),
    ],
)
def test_goals_as_an_editor_types_them(text, goal):
    assert read_goal(text) == goal


@pytest.mark.parametrize("text", ["20", "7s", "sevens", "five aces", "{", ""])
def test_an_unclear_goal_is_refused(text):
    with pytest.raises(InvalidInput):
        read_goal(text)


def test_every_goal_reads_back_from_its_words():
    goals = [Goal(), Goal("cards", count=1), Goal("score", points=-2), *[Goal("card", card=name) for name in NAMES]]
    goals += [Goal("rank", rank=rank, count=count) for rank in RANKS for count in (1, 4)]
    assert [read_goal(goal_in_words(goal)) for goal in goals] == goals


def days_from_2031(count):
    return "".join(f"{date(2031, 1, 1) + timedelta(ahead)},Day\n" for ahead in range(count))


def test_a_header_padded_to_a_spreadsheets_width_adds_no_work_for_each_row(monkeypatch):
    looked_at, plain = [], plan_cells.plain
    monkeypatch.setattr(plan_cells, "plain", lambda name: looked_at.append(name) or plain(name))
    assert len(read_plan(f"date,title{',' * 16_382}\n{days_from_2031(400)}".encode())) == 400
    assert len(looked_at) < 4000


@pytest.mark.parametrize(
    ("text", "count", "last"),
    [
        ("date\n" + "x\n" * 170_000, 1, "over 1,000 rows"),
        ("date,title\n" + days_from_2031(401), 1, "at most 400 days"),
        ("date\n" + "x\n" * 900, 101, "More faults follow"),
        ("date" + ",x" * 16_383 + "\n2031-01-01", 101, "More faults follow"),
        ("date\n2031-01-01" + ",x" * 16_383, 101, "More faults follow"),
    ],
    ids=["rows", "days", "bad rows", "bad headings", "bad cells"],
)
def test_a_huge_file_gets_a_short_answer_that_says_what_it_leaves_out(text, count, last):
    found = faults(text)
    assert len(found) == count
    assert last in found[-1].detail


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["Fête d’été – Zoë", "é", "½ € × ÷", "!!!???###", "ÀÉÎÕÜ"])
def test_a_title_is_the_same_in_each_encoding(encoding, title):
    assert read_plan(f"date,title\n2031-01-05,{title}".encode(encoding))[0].body == {"title": title}


def test_other_rows_settle_the_order_of_a_date():
    assert [str(day.date) for day in read_plan(b"date\n11.02.2031\n13.02.2031")] == ["2031-02-11", "2031-02-13"]
    assert [str(day.date) for day in read_plan(b"date\n2/11/2031\n2/13/2031")] == ["2031-02-11", "2031-02-13"]


@pytest.mark.parametrize(
    "seed", ["42.0", "1,234,567", "1 234", "1.23457e+11", "1,2E+11", "812345678901234000", "3-Apr", "4/3/2031", "TRUE"]
)
def test_a_seed_that_a_spreadsheet_has_rewritten_is_refused_unless_it_is_marked(seed):
    [fault] = faults(f'date,seed\n2031-01-05,"{seed}"')
    assert "a spreadsheet has" in fault.detail
    assert read_plan(f'date,seed\n2031-01-05,"\'{seed}"'.encode())[0].body == {"seed": seed}


def workbook(*sheets):
    """Each sheet gives its cells by their addresses."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "d-mmm-yy"}) as book:
        for cells in sheets:
            sheet = book.add_worksheet()
            for address, value in cells.items():
                sheet.write(address, *value if isinstance(value, tuple) else [value])
    return file.getvalue()


HEADER = {"B2": "Date", "C2": "Title", "D2": "Seed"}


def test_a_workbook_is_read_from_the_sheet_that_has_a_plan():
    data = workbook({"A1": "Read me"}, HEADER | {"B4": date(2031, 1, 5), "C4": "Fête", "D4": 42})
    assert read_plan(data) == [(4, date(2031, 1, 5), {"title": "Fête", "seed": "42"})]
    assert "'Sheet1' and 'Sheet2' both" in faults(workbook(HEADER, HEADER))[0].detail


def test_a_workbook_hides_no_rewritten_seed_or_failed_formula():
    seeds = [812345678901234567, date(2031, 4, 3), True, ("=Z9", None, "#REF!")]
    cells = {f"B{line}": date(2031, 1, line) for line in range(3, 7)}
    found = faults(workbook(HEADER | cells | {f"D{line}": seed for line, seed in enumerate(seeds, start=3)}))
    assert [(fault.line, fault.detail[:5]) for fault in found] == [(line, "seed:") for line in range(3, 7)]


def test_a_small_workbook_that_expands_hugely_is_refused():
    padded = io.BytesIO(workbook(HEADER))
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive, archive.open("padding", "w") as part:
        for _ in range(140):
            part.write(bytes(2**20))
    for data in padded.getvalue(), workbook(HEADER | {"XFD1048576": "x"}):
        assert "holds far more than a plan" in faults(data)[0].detail
