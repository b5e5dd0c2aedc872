"""A ladder, from setting it up to ruling on one of its races."""

from playwright.sync_api import expect

from tests.web.board import serious_findings

from .site import MARKUP


def test_a_moderator_reads_a_ladder_and_is_offered_no_way_to_set_one_up(site, console_of):
    member = site.call("POST", "/v1/site/members", {"name": "Desk", "role": "moderator"})
    console = console_of(site._replace(key=member["key"]))
    for screen, shown in (("ladders", "quick"), ("ladder?name=quick", "Nobody has finished a rated race yet.")):
        console.open(screen)
        console.shows(shown)
        expect(console.main.locator("a[href*='edit-ladder']")).to_have_count(0)
    console.open("edit-ladder?name=quick")
    console.shows("This screen is not part of your role")
    expect(console.main.get_by_role("button", name="Retire")).to_have_count(0)


def test_a_ladder_is_set_up_and_a_ruling_on_its_race_moves_the_standings(site, console):
    console.follow("Ladders")
    console.follow("New ladder")
    console.field("Name").fill("quick")
    console.field("Proved winnable").select_option("false")
    console.press("Create the ladder")
    console.refuses(console.field("Name"), "There is already a ladder", "quick")
    console.field("Name").fill("sprint")
    console.field("Time limit, in minutes").fill("3")
    console.press("Create the ladder")
    console.shows("Nobody has finished a rated race yet.")
    ladder = site.get("/v1/ladders/sprint")
    assert (ladder["seats"], ladder["time_limit_seconds"], ladder["scouting"]) == (2, 180, "blocked")

    for number, name in enumerate(("First", MARKUP)):
        token = site.token(f"racer-{number}", name=name)
        game = site.api.call("POST", "/v1/ladders/sprint/games", token=token, address=f"192.0.2.{number + 1}")
        site.api.post(f"/v1/games/{game['id']}/moves", {"moves": [{"type": "resign"}]}, token=game["token"])
    console.follow("Races")
    console.follow(game["challenge_id"])
    console.follow("First")
    console.press("Disqualify")
    console.field("Reason").fill("Played by a program.")
    console.answer("Disqualify")
    console.shows("Disqualified. Reason: Played by a program.")
    console.open(f"board?id={game['challenge_id']}")
    console.follow("sprint")
    console.follow("Standings")
    expect(console.rows("Standings")).to_contain_text([MARKUP, "First"])
    expect(console.rows("Standings").first.locator("td").last).to_have_text("1")
    assert serious_findings(console.page) == []

    console.follow("Edit")
    console.press("Retire")
    console.answer("Retire")
    expect(console.rows("Ladders").last).to_contain_text("Retired")
