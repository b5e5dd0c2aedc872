"""A site as a script reaches it, and its console as a person works it."""

from typing import NamedTuple

from playwright.sync_api import expect

from tests.support.api import Api
from tests.support.people import enter, signed
from tests.support.vectors import winning_moves

WINDOW = {"width": 1000, "height": 640}
MARKUP = "<img src=x onerror=a()>&amp;"


class Site(NamedTuple):
    api: Api
    url: str
    key: str
    secret: str = ""

    def call(self, method, path, body=None):
        reply = self.api.call(method, path, body, token=self.key)
        assert reply.status < 400, reply.text
        return reply

    def get(self, path):
        return self.call("GET", path)

    def token(self, subject, **claims):
        return signed(subject, self.secret, **claims)

    def attempt(self, challenge_id, subject, clock=None, **claims):
        """With a clock, a win on `bench-2` that is sent all at once. Without, a loss. Returns the player's id."""
        seat = enter(self.api, challenge_id, self.token(subject, **claims))
        if clock:
            clock.advance(60)
        seat.play(winning_moves("classic", "bench-2") if clock else [{"type": "resign"}])
        return seat.created["player"]["id"]


class Console:
    def __init__(self, page):
        self.page = page
        self.main = page.get_by_role("main")
        self.dialog = page.get_by_role("dialog")

    def open(self, address):
        self.page.evaluate(
            """(address) => new Promise((shown) => {
              new MutationObserver(shown).observe(document.querySelector("main"), { childList: true });
              if (location.hash === address) dispatchEvent(new Event("console-redraw"));
              else location.hash = address;
            }).then(() => {})""",
            f"#/{address}",
        )

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()

    def press(self, name):
        self.main.get_by_role("button", name=name, exact=True).click()

    def answer(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def field(self, label, within=None):
        return (within or self.page).get_by_label(label, exact=True).locator("visible=true").first

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def refuses(self, field, message, typed):
        """The error is beside the field, which has the focus and what was typed."""
        expect(field.locator("xpath=../../*[@class='error']")).to_contain_text(message)
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(field).to_be_focused()
        expect(field).to_have_value(typed)

    def download(self, button):
        with self.page.expect_download() as started:
            self.press(button)
        return started.value.path().read_bytes()

    def rows(self, table):
        return self.main.get_by_role("table", name=table, exact=True).locator("tbody tr")
