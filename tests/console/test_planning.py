"""What is planned stays as the editor saw it: days, uploads and rounds."""

from playwright.sync_api import expect

from tests.challenges.contests import FIRST_ACE

EASY = {"goal": FIRST_ACE["goal"]}


def test_a_planned_day_keeps_its_rules_and_an_upload_says_how_far_it_got(site, console):
    site.call("PUT", "/v1/series/daily", {**EASY, "variant": "turn-one"})
    before = site.call("PUT", "/v1/series/daily/days/2031-05-20", {"title": "Typo"})
    site.call("PUT", "/v1/series/daily", {**EASY, "variant": "classic"})
    console.open("day?date=2031-05-20")
    expect(console.field("Variant").locator(":checked")).to_contain_text("Draw one")
    console.field("Title").fill("Mended")
    console.press("Save the plan")
    console.shows("The day is planned.")
    after = site.get("/v1/series/daily/days/2031-05-20")
    assert after.json == before.json | {"title": "Mended", "given": {"title": "Mended"}}

    def upload(name, data):
        console.field("Spreadsheet").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
        console.press("Preview")

    console.open("upload")
    upload("plan.xlsx", console.download("Download for Excel"))
    console.shows("The file changes no day.")
    upload("june.csv", b"date,seed\n2031-06-01,bench-2\n2031-06-02,bench-2")
    console.page.route("**/days/2031-06-02", lambda route: route.fulfill(status=403, json={"code": "forbidden"}))
    console.press("Plan 2 days")
    console.answer("Plan them")
    console.shows("Planned 1 of 2 days.")
    console.answer("Cancel")
    console.shows("Planning stopped after 1 day. Line 3 was not confirmed.")
    expect(console.main).not_to_contain_text("Nothing has changed yet")
    expect(console.rows("Preview").first.locator("td").last).to_have_text(
        str(site.get("/v1/series/daily/days/2031-06-01")["par"])
    )

    console.page.set_viewport_size({"width": 360, "height": 640})
    console.open("calendar")
    sunday = console.main.get_by_role("link", name="Sunday, 18 May 2031").bounding_box()
    assert 0 <= sunday["x"] < sunday["x"] + sunday["width"] <= 360


def test_a_round_stays_proved_is_changed_before_it_opens_and_has_a_name(site, console):
    console.open("new-tournament")
    console.field("Tournament's title").fill("Cup")
    console.field("Opens").fill("2031-06-01T09:00")
    console.field("Goal").select_option("cards")
    console.field("How many cards").fill("1")
    console.field("Deal").select_option("seed")
    console.field("Code word").fill("bench-2")
    console.press("Add a round")
    console.field("Opens", second := console.main.get_by_role("region", name="Round 2")).fill("2031-05-30T09:00")
    console.press("Create the tournament")
    expect(console.dialog.locator("tbody tr")).to_contain_text(["1 Jun 2031, 09:00", "30 May 2031, 09:00"])
    console.answer("Create")
    console.refuses(console.field("Opens", second), "before round 1", "2031-05-30T09:00")
    console.field("Opens", second).fill("2031-06-02T09:00")
    console.press("Create the tournament")
    console.answer("Create")

    console.rows("Rounds").last.get_by_role("button", name="Void").click()
    expect(console.dialog).to_contain_text("Void Cup, round 2?")
    console.answer("Cancel")
    console.follow("Preview or change")
    console.shows("The planned deal")
    console.field("Title").fill("Opener")
    console.press("Preview")
    console.shows("Not saved yet.")
    console.press("Save the round")
    console.shows("Round 1: Opener")
    rounds = site.get("/v1/challenges")["challenges"]
    assert [(one["title"], one["winnable"]) for one in rounds] == [(None, True), ("Opener", True)]
    console.press("Delete")
    console.answer("Delete it")
    console.shows("There are no tournaments yet.")
