"""Every screen, on a tablet, with axe-core."""

from playwright.sync_api import expect

from tests.web.board import serious_findings

from .site import MARKUP

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}


def test_every_screen_fits_a_tablet_and_is_accessible(site, console_of, clock, listener):
    site.call("PUT", "/v1/series/daily", {"variant": "classic", "goal": {"type": "cards", "count": 2}})
    for date in ("2031-05-14", "2031-05-15"):
        site.call("PUT", f"/v1/series/daily/days/{date}", {"seed": "bench-2", "title": MARKUP})
    day = site.get("/v1/series/daily/today")["id"]
    site.attempt(day, "first", name="W" * 40)
    cup = site.call("POST", "/v1/tournaments", {"title": MARKUP, "rounds": [{"seed": "bench-2"}]})
    player = site.attempt(cup["rounds"][0]["id"], "second", clock, name=MARKUP)
    hook = site.call("POST", "/v1/webhooks", {"url": listener.url})["id"]
    site.call("POST", f"/v1/webhooks/{hook}/test")
    site.api.settle()

    console = console_of(site, **TABLET)
    figures = console.main.locator(".figures dd")
    expect(figures).to_have_text(["1", "1", "0%", "11 h 59 min"])
    screens = [
        "today",
        "calendar",
        "day?date=2031-05-14",
        "day?date=2031-05-15",
        "upload",
        "results",
        f"board?id={day}",
    ]
    screens += [f"entry?challenge={cup['rounds'][0]['id']}&player={player}", "standings", "series", "edit-series"]
    screens += ["tournaments", f"tournament?id={cup['id']}", "new-tournament", "players", f"player?id={player}"]
    screens += ["site", "members", "sign-in", "webhooks", f"webhook?id={hook}", "keys", "theme", "log", "usage"]
    for number, screen in enumerate(screens):
        console.page.emulate_media(color_scheme=("dark", "light")[number % 2])
        console.open(screen)
        expect(heading := console.main.get_by_role("heading", level=1)).to_be_focused()
        assert heading.inner_text() != "This cannot be shown", screen
        assert console.page.evaluate("document.documentElement.scrollWidth") <= 768, screen
        assert console.main.locator("img").count() == 0, screen
        assert serious_findings(console.page) == [], screen
    expect(console.main.locator("tbody tr").first.locator("td")).to_have_text(
        ["Wednesday, 14 May 2031", "2", "2", "1", "0", "–"]
    )
