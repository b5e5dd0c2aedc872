"""The screens of Site and Players."""

import json

from playwright.sync_api import expect

from klondike.features.notices.wiring import sender_of
from tests.outbound.listener import eventually
from tests.sites.test_theme import GIF
from tests.support.people import guest, me, signed

from .site import MARKUP


def test_origins_and_sign_in(site, console):
    console.open("site")
    typed = "https://paper.example\npaper.example/games"
    console.field("Websites").fill(typed)
    console.press("Save")
    console.refuses(console.field("Websites"), "Line 2", typed)
    console.follow("Sign-in")
    console.answer("Cancel")
    console.field("Websites").fill("https://paper.example")
    console.press("Save")
    console.shows("Saved.")
    assert site.get("/v1/site")["origins"] == ["https://paper.example"]
    console.field("Names come from the log-in").check()
    with console.page.expect_response("**/v1/site"):
        console.press("Save")
    assert site.get("/v1/site")["names"] == "signed"

    console.follow("Sign-in")
    secret = "s" * 40
    console.field("A player's token").fill("Bearer " + signed("user-7", secret, iss="paper", aud="games"))
    console.press("Check the token")
    console.shows("Refused.")
    console.press("Add a provider")
    for label, text in {"Provider's address": "paper", "Audience": "games", "Shared secret": "short"}.items():
        console.field(label).fill(text)
    console.answer("Save")
    console.refuses(console.field("Shared secret"), "at least 32", "short")
    console.field("Shared secret").fill(secret)
    console.field("Other spellings").fill("old-paper\n")
    console.field("Show the names in its tokens").check()
    console.answer("Save")
    console.press("Check the token")
    console.shows("This token signs a player in.")
    (issuer,) = site.get("/v1/site")["issuers"]
    assert (issuer["aliases"], issuer["show_names"], issuer["audience_claim"]) == (["old-paper"], True, "aud")


def test_the_theme_shows_on_a_board_before_it_is_saved(site, console):
    site.call("PATCH", "/v1/site", {"theme": {"card_back": "#123456"}})
    console.open("theme")
    board = console.page.locator("klondike-game [part=board]")
    expect(board.locator("[data-card]").first).to_be_attached()
    console.field("Table").fill("#ffe")
    console.press("Save the theme")
    console.refuses(console.field("Table"), "Too pale", "#ffe")
    console.field("Table").fill("#20344f")
    console.field("Card backs").fill("")
    expect(board).to_have_css("--felt", "#20344f")
    expect(board).not_to_have_css("--back", "#123456")
    console.press("Save the theme")
    console.shows("Saved.")
    assert site.get("/v1/theme")["theme"] == {"felt": "#20344f"}
    console.shows(f'<script type="module" src="{site.url}/embed.js"></script>')

    console.field("Logo file").set_input_files({"name": "logo.png", "mimeType": "image/png", "buffer": b"<svg/>"})
    console.press("Upload")
    console.shows("This is not a PNG")
    console.field("Logo file").set_input_files({"name": "logo.gif", "mimeType": "image/gif", "buffer": GIF})
    console.press("Upload")
    expect(console.main.get_by_alt_text("Your logo")).to_have_js_property("naturalWidth", 1)
    address = site.url + site.get("/v1/theme")["logo_path"]
    console.page.goto(f"{site.url}/")
    expect(console.page.locator("h1 img")).to_have_attribute("src", address)
    expect(console.page.locator("klondike-game .logo").first).to_have_css("background-image", f'url("{address}")')


def test_a_failing_webhook_is_noticed_and_its_notice_resent(site, console, listener):
    listener.status = 500
    console.open("webhooks")
    console.press("Add a webhook")
    console.field("Address").fill(listener.url)
    console.answer("Add")
    expect(console.dialog).to_contain_text("whsec_")
    console.answer("I have kept it")
    console.press("Send a test")
    console.shows("Not delivered.")

    console.follow("Today")
    console.follow("A webhook is failing")
    listener.status = 200
    console.press("Resend")
    expect(console.rows("Deliveries")).to_contain_text("Delivered")
    first, second = listener.received
    assert first.headers["webhook-id"] == second.headers["webhook-id"]


def test_a_webhook_shows_what_is_failing_until_a_resend_works_and_what_was_lost(site, console, listener, clock):
    sender = sender_of(site.api.wiring.worker)

    def send():
        while sender.work():
            eventually(lambda: not sender.open_lanes)

    listener.status = 500
    hook = site.call("POST", "/v1/webhooks", {"url": listener.url})
    site.api.deal(site.key).play("resign")
    send()
    console.open(f"webhook?id={hook['id']}&show=failed")
    expect(console.rows("Deliveries")).to_contain_text("The endpoint answered 500.")
    console.press("Change")
    console.field("Headers").fill("X-Api-Key: a:b")
    console.answer("Save")
    console.shows("x-api-key")
    send()
    console.shows("Failing since")

    listener.status = 200
    console.press("Resend all that is undelivered")
    console.shows("on its way again")
    send()
    console.shows("No delivery is failing.")
    console.shows("Working")
    assert listener.received[-1].headers["x-api-key"] == "a:b"

    site.call("PATCH", f"/v1/webhooks/{hook['id']}", {"enabled": False})
    site.api.deal(site.key).play("resign")
    clock.advance(8 * 86_400)
    console.open(f"webhook?id={hook['id']}")
    console.shows("Notices that expired undelivered: 1")


def test_players_are_found_renamed_banned_exported_and_erased(site, console):
    for number in range(52):
        guest(site.api, f"Guest {number}")
    player_id = me(site.api, site.token("user/7", name=MARKUP))["id"]
    console.open("players?q=guest")
    console.shows("Showing the first 50.")
    console.press("Show more")
    expect(console.rows("Players")).to_have_count(52)
    for text in (player_id, "user%2F7", "<IMG"):
        console.open(f"players?q={text}")
        expect(console.rows("Players").get_by_role("link")).to_have_text([MARKUP])

    console.follow(MARKUP)
    console.press("Excuse a day")
    console.field("Day").fill("2031-05-13")
    console.answer("Excuse a day")
    console.shows("It is granted.")
    assert site.get("/v1/log")["entries"][0]["changes"] == {"series": "daily", "excuse": "2031-05-13"}
    console.press("Ban")
    expect(console.dialog.get_by_role("heading")).to_have_text(f"Ban {MARKUP}?")
    console.field("Reason").fill("Two accounts")
    console.answer("Ban")
    console.shows("This player is banned.")
    console.shows("Two accounts")
    console.press("Rename")
    console.field("Name").fill("Reader")
    console.answer("Rename")
    expect(console.main.get_by_role("heading", level=1)).to_have_text("Reader")
    exported = json.loads(console.download("Export"))["player"]
    assert (exported["name"], exported["banned"], exported["name_locked"]) == ("Reader", True, True)

    console.press("Erase")
    expect(console.dialog).to_contain_text("cannot be undone")
    console.page.keyboard.press("Enter")
    expect(console.dialog).to_have_count(0)
    assert site.get(f"/v1/players/{player_id}")["subject"] == "user/7"
    console.press("Erase")
    console.answer("Erase for good")
    console.shows("The player is erased.")
    left = site.get(f"/v1/players/{player_id}")
    assert (left["name"], left["subject"], left["banned"]) == ("Former player", None, True)
