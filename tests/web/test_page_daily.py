"""The daily's home, tournaments, and <klondike-leaderboard>."""

import re

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound

from tests.support.api import Api
from tests.support.people import challenge, enter, guest, signed
from tests.support.servers import ADMIN_KEY

from .board import serious_findings
from .front_page import DESKTOP, FrontPage

MARKUP = "<img src=x onerror=f()>"
LONG_NAME = "W" * 40
LOGO = "https://pictures.example/logo.svg"


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def proxy(api, timed_service):
    """The address of the service as a proxy has it: under /cards, and nowhere else."""
    service = api.target.wsgi_app

    def forward(environ, start_response):
        if environ["SERVER_NAME"] == "localhost" and environ["SERVER_PORT"] == "80":  # the test's own calls
            return service(environ, start_response)
        if not environ["PATH_INFO"].startswith("/cards/"):
            return NotFound()(environ, start_response)
        environ |= {"PATH_INFO": environ["PATH_INFO"].removeprefix("/cards"), "HTTP_X_FORWARDED_PREFIX": "/cards"}
        return service(environ, start_response)

    api.target.wsgi_app = forward
    return f"{timed_service.target}/cards"


def test_the_dailys_home_crosses_midnight_on_a_site_behind_a_proxy(api, clock, proxy, device):
    clock.set("2031-05-31T23:59:00Z")
    settings = {"title": "The Paper", "theme": {"logo_url": LOGO}}
    key = api.call("PUT", "/v1/sites/paper", settings, token=ADMIN_KEY)["admin_key"]
    site = api.at_site("paper")
    terms = {"winnable": False, "time_limit_seconds": 600, "goal": {"type": "cards", "count": 20}, "move_limit": 90}
    assert site.call("PUT", "/v1/series/daily", terms, token=key).status == 200
    rival = enter(site, "daily-2031-05-31", guest(site, LONG_NAME))
    clock.advance(1)
    rival.play("d resign")

    page = device()
    page.set_viewport_size(DESKTOP)
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    page.route(LOGO, lambda route: route.fulfill(body=picture, content_type="image/svg+xml"))
    front = FrontPage(page, Api(proxy, "/sites/paper"), "#series=daily")
    today, standings = front.section("Today's challenge"), front.section("Standings")
    for text in ("May 31, 2031", "Goal: 20 cards", "At most 90 moves"):
        expect(today).to_contain_text(text)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[01]:\d\d$"))
    expect(page.get_by_role("heading", level=1)).to_have_text("The Paper")
    expect(page.locator("h1 img")).to_have_js_property("naturalWidth", 9)
    front.element.get_by_label("Your name").fill(MARKUP)
    front.press("Start")
    front.resign()
    expect(standings.get_by_role("rowheader")).to_have_text([MARKUP, LONG_NAME])
    assert standings.get_by_role("rowheader").last.evaluate("(cell) => cell.scrollWidth <= cell.clientWidth")
    expect(front.section("Your days")).to_contain_text("Played1")
    expect(today.get_by_role("button", name="Play today's deal")).to_have_count(0)

    # The page learns the time, and is then left alone as the day ends.
    clock.set("2031-05-31T23:59:59Z")
    with page.expect_response("**/players/me"):
        page.evaluate("dispatchEvent(new Event('online'))")
    clock.set("2031-06-01T00:20:00Z")
    expect(today).to_contain_text("June 1, 2031")
    expect(standings).to_contain_text("No results yet.")
    front.use("All time")
    expect(standings.get_by_role("rowheader")).to_have_count(2)
    front.use("Play today's deal")
    expect(front.notice).to_contain_text("You have 1 attempt left")

    front.section("Yesterday's best").get_by_role("link", name=re.compile(f"Replay .*{LONG_NAME}")).click()
    expect(front.figure("Replay")).to_have_text("0 of 1")
    expect(front.caption).to_contain_text(LONG_NAME)
    assert front.address["results"] == "daily-2031-05-31"
    front.tab("Daily")
    front.use("Previous month")
    day = front.section("Past days").get_by_role("link", name="May 31, 2031, Played")
    expect(day).to_be_visible()
    assert serious_findings(page) == []
    assert day.bounding_box()["height"] >= 44
    day.click()
    expect(front.button("Practise")).to_be_visible()
    front.use("Practise")
    expect(front.notice).to_contain_text("This is practice")
    front.press("Start")
    expect(front.caption).to_contain_text("Practice · Daily challenge of May 31, 2031 · Classic")
    expect(front.button("Hint")).to_be_visible()


def test_a_tournament_leads_to_its_rounds_and_adds_them_up(device, service):
    rounds = [{"seed": "one", "title": "Heat"}, {"seed": "two"}]
    cup = service.post("/v1/tournaments", {"title": "Winter Cup", "rounds": rounds}, token=ADMIN_KEY)
    enter(service, cup["rounds"][0]["id"], signed("Rival")).play("resign")
    front = FrontPage(device(), service, "#view=daily")
    front.section("Tournaments").get_by_role("link", name="Winter Cup").click()
    assert front.address["tournament"] == cup["id"]
    front.section("Winter Cup").get_by_role("link", name="Round 2").click()
    front.use("Play this challenge")
    front.press("Start")
    expect(front.caption).to_have_text(re.compile("Winter Cup. · Round 2 · Classic"))
    front.resign()
    front.page.get_by_role("link", name="All rounds").click()
    expect(front.section("Winter Cup")).to_contain_text("Round 2Played")
    expect(front.section("Standings").get_by_role("rowheader")).to_have_count(2)


def test_a_leaderboard_loads_on_demand_pages_and_refreshes(device, site, service):
    contest, page = challenge(service), device()
    for name in ("A", "B", MARKUP):
        enter(service, contest, signed(name)).play("resign")
    page.goto(site(""))
    assert page.evaluate("Boolean(customElements.get('klondike-leaderboard'))")
    assert not page.evaluate("performance.getEntriesByType('resource').some(({ name }) => name.includes('view.js'))")

    attributes = f'challenge="{contest}" limit="2" player-token="{signed("Late")}"'
    page.goto(site(f"<klondike-leaderboard {attributes}></klondike-leaderboard>"))
    table = page.locator("klondike-leaderboard")
    expect(table).to_contain_text("1–2 of 3")
    shown = table.get_by_role("rowheader").all_text_contents()
    table.get_by_role("button", name="Next").click()
    expect(table.get_by_role("rowheader")).to_have_text(sorted({"A", "B", MARKUP} - set(shown)))

    enter(service, contest, signed("Late")).play("resign")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table).to_contain_text("of 4")
    expect(table.locator("[aria-current]")).to_contain_text("Late")
    expect(table.get_by_role("button", name="Next")).to_be_focused()
    assert serious_findings(page) == []

    page.evaluate("document.documentElement.lang = 'de'")
    expect(table.get_by_role("table", name="Rangliste")).to_be_visible()
    table.evaluate("(table) => table.setAttribute('challenge', 'gone')")
    expect(table.get_by_role("alert")).not_to_be_empty()
    expect(table.get_by_role("table")).to_have_count(0)
