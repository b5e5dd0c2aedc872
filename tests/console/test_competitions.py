"""Setting up series and tournaments, planning days, and ruling on results."""

from playwright.sync_api import expect

from tests.support.people import enter

from .site import MARKUP

EASY = {"goal": {"type": "cards", "count": 2}}


def test_a_series_is_created_and_saving_it_again_changes_nothing(site, console):
    console.open("edit-series")
    console.field("Name").fill("daily")
    console.press("Create the series")
    console.refuses(console.field("Name"), "already a series", "daily")
    console.field("Name").fill("lunch")
    console.field("Time limit, in minutes").fill("1.5")
    console.main.get_by_text("Saturday", exact=True).click()
    saturday = console.main.get_by_role("group", name="Saturday")
    console.field("Difficulty", saturday).select_option("hard")
    console.field("Move limit", saturday).fill("many")
    console.press("Create the series")
    console.refuses(console.field("Move limit", saturday), "whole number", "many")
    console.field("Move limit", saturday).fill("200")
    console.press("Create the series")
    console.shows("lunch is running.")
    made = site.get("/v1/series/lunch")
    assert (made["timezone"], made["time_limit_seconds"]) == ("Europe/Paris", 90)
    assert made["weekdays"] == {"saturday": {"difficulty": "hard", "move_limit": 200}}

    unusual = {"title": "Odd", "variant": "vegas", "rules": {"passes": None, "undo": True}, "move_limit": 300}
    unusual |= {"goal": {"type": "rank", "rank": "7", "count": 2}, "time_limit_seconds": 100, "opens_time": "06:30"}
    unusual["weekdays"] = {"monday": {"title": None, "move_limit": None, "difficulty": None, "rules": {"draw": 2}}}
    before = site.call("PUT", "/v1/series/lunch", unusual).json
    console.open("edit-series?name=lunch")
    console.press("Save")
    console.shows("Saved.")
    assert site.get("/v1/series/lunch").json == before


def test_a_day_is_previewed_planned_and_cleared(site, console):
    site.call("PUT", "/v1/series/daily", EASY)
    console.open("calendar")
    console.main.get_by_role("link", name="14 May 2031").focus()
    for key in ("ArrowDown", "ArrowLeft", "Enter"):
        console.page.keyboard.press(key)
    console.press("Preview")
    console.shows("Not saved yet.")
    seed = console.main.locator("code").inner_text()
    console.field("Title").fill("Gentle")
    console.press("Save the plan")
    console.shows("The planned deal")
    plan = site.get("/v1/series/daily/days/2031-05-20")
    assert (plan["title"], plan["seed"]) == ("Gentle", seed)
    expect(console.main.get_by_role("slider")).to_have_attribute("max", str(plan["par"]))

    console.press("Clear the plan")
    console.answer("Clear the plan")
    console.shows("Plan this day")
    assert site.get("/v1/series/daily/days?from=2031-05-20&days=1")["days"][0]["state"] == "unplanned"


def test_a_spreadsheet_is_previewed_before_it_changes_anything(site, console):
    site.call("PUT", "/v1/series/daily", EASY)
    sheet = "\ufeffDate;Title\r\n01/06/2031;Café\r\n\r\n02/06/2031;Second\r\n"
    console.open("upload?series=daily")
    console.field("Spreadsheet").set_input_files({"name": "june.csv", "mimeType": "text/csv", "buffer": sheet.encode()})
    console.press("Preview")
    expect(console.rows("Faults").locator("td:first-child")).to_have_text(["2", "4"])
    console.field("A date such as 03/04/2031 is").select_option("day-first")
    console.press("Preview")
    console.press("Plan 2 days")

    def titles():
        return [day["title"] for day in site.get("/v1/series/daily/days?from=2031-06-01&days=2")["days"]]

    assert titles() == [None, None]
    console.answer("Plan them")
    expect(console.main.get_by_role("link", name="Sunday, 1 June 2031")).to_contain_text("Café")
    assert titles() == ["Café", "Second"]


def test_a_flagged_win_is_examined_ruled_on_and_logged(site, console, clock):
    challenge_id = site.call("POST", "/v1/challenges", {"seed": "bench-2", "title": "Prize"})["id"]
    site.attempt(challenge_id, "honest")
    site.attempt(challenge_id, "script", clock, name=MARKUP)

    def ranked():
        return [entry["player"]["name"] for entry in site.get(f"/v1/challenges/{challenge_id}/leaderboard")["entries"]]

    console.press("Refresh")
    console.follow("1 flagged entry")
    console.follow(MARKUP)
    console.shows("hidden cards before being shown them")
    expect(slider := console.main.get_by_role("slider")).to_have_value("0")
    plot = console.main.get_by_role("img", name="161 moves in 1 request")
    plot.click(position={"x": plot.bounding_box()["width"] - 2, "y": 50})
    expect(slider).to_have_value("161")

    console.press("Disqualify")
    console.answer("Disqualify")
    console.refuses(console.field("Reason"), "Fill this in.", "")
    console.field("Reason").fill("Played by a program.")
    console.answer("Disqualify")
    console.shows("Disqualified. Reason: Played by a program.")
    assert ranked() == ["honest"]
    console.press("Reinstate")
    console.field("Reason").fill("Appeal upheld.")
    console.answer("Reinstate")
    console.shows("This entry stands.")
    assert ranked() == [MARKUP, "honest"]

    console.follow("Prize")
    assert (
        console.download("Download CSV").decode()
        == site.get(f"/v1/challenges/{challenge_id}/leaderboard?format=csv").text
    )
    console.press("Void")
    expect(console.dialog).to_contain_text("its 2 entrants will count in no standings")
    console.answer("Void it")
    console.shows("This challenge is voided.")
    console.follow("Log")
    expect(console.rows("Changes")).to_contain_text(["Void a challenge", "Appeal upheld.", "Disqualify an entry"])


def test_a_tournament_is_created_in_the_organisers_own_time_zone(site, console):
    console.open("new-tournament")
    console.field("Tournament's title").fill("Spring Cup")
    console.field("Proved winnable").select_option("false")
    console.field("Opens").fill("2031-06-01T09:00")
    console.press("Add a round")
    console.press("Add a round")
    second = console.main.get_by_role("region", name="Round 2")
    second.get_by_role("button", name="Remove this round").click()
    console.field("Closes", second).fill("2031-06-02T09:00")
    console.press("Create the tournament")
    console.answer("Create")
    console.refuses(console.field("Closes", second), "Must be after", "2031-06-02T09:00")
    console.field("Closes", second).fill("")
    console.press("Create the tournament")
    console.answer("Create")
    expect(console.rows("Rounds")).to_have_count(2)

    console.follow("Add a round")
    console.press("Add the round")
    expect(console.rows("Rounds")).to_have_count(3)
    console.press("Edit")
    console.field("Listed").uncheck()
    console.answer("Save")
    console.shows("It is unlisted.")
    (listed,) = site.get("/v1/tournaments")["tournaments"]
    opening = [one["opens_at"][:16] for one in site.get(f"/v1/tournaments/{listed['id']}")["rounds"]]
    assert opening == ["2031-06-01T07:00", "2031-06-03T07:00", "2031-06-04T07:00"]


def test_a_day_that_nobody_opened_is_voided(site, console):
    for date in ("2031-05-12", "2031-05-20"):
        console.open(f"day?series=daily&date={date}")
        console.press("Void")
        console.answer("Void it")
        console.shows("This day is voided.")
    days = site.get("/v1/series/daily/days?from=2031-05-01")["days"]
    assert [day["date"] for day in days if day["voided"]] == ["2031-05-12", "2031-05-20"]


def test_a_closed_tournament_says_when_its_standings_are_final(site, console, clock):
    rounds = [{"closes_at": "2031-05-14T12:10:00Z"}]
    cup = site.call("POST", "/v1/tournaments", {"title": "Cup", "rounds": rounds})
    enter(site.api, cup["round_ids"][0], site.token("late"))
    clock.advance(900)
    console.open(f"tournament?id={cup['id']}")
    console.shows("not final: 1 attempt from before the close may still count")
    with console.page.expect_download() as started:
        console.press("Download CSV")
    assert started.value.suggested_filename == "Cup-standings-provisional.csv"
    clock.advance(3600)
    site.api.settle()
    console.open(f"tournament?id={cup['id']}")
    console.shows("These standings are final.")
