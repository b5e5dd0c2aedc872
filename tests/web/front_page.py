"""Drives the service's front page."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from .board import Board

DESKTOP = {"width": 1040, "height": 640}


class FrontPage(Board):
    """`page` is a browser's tab, which is sent to this fragment of the service's page."""

    def __init__(self, page, service, fragment=""):
        super().__init__(page, service)
        self.url = f"{service.target}{service.prefix}/"
        self.load(fragment)

    def load(self, fragment=""):
        """As from a link on another site: the page loads anew, even if only its fragment differs."""
        self.page.goto("about:blank")
        self.page.goto(fragment if fragment.startswith("http") else self.url + fragment)
        expect(self.page.locator("#menu section").first).to_be_attached()

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).fragment))

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("link", name=name).click()

    def section(self, name):
        return self.page.locator("#menu").get_by_role("region", name=name, exact=True)

    def use(self, label):
        self.page.locator("#menu").get_by_role("button", name=label, exact=True).click()

    def field(self, label):
        return self.page.locator("#menu").get_by_label(label)

    def started(self, count):
        """The game or match of the board's start event of that number."""
        detail = self.heard("start", count)[count - 1]
        return detail.get("game") or detail["match"]

    def overflow(self):
        return self.page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
