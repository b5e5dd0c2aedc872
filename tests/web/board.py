"""Plays a <klondike-game> as a person would, and compares what it shows with what the server holds."""

from functools import cache, cached_property
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.servers import wait_until
from tests.support.vectors import ROOT

PATIENCE_MS = 90_000
# Small, because the tests draw in software.
WINDOW = {"width": 640, "height": 560}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

RECORDER = """
for (const type of ["start", "move", "end", "error", "step"]) {
  addEventListener(`klondike-${type}`, ({ target, detail }) => (target.heard ??= []).push({ type, ...detail }));
}"""

# A card counts as shown only if its picture lies exactly under its button.
_SHOWN = """({ shadowRoot: root }) => {
  const drawn = (button) => [...root.querySelectorAll(`[data-face="${button.dataset.card}"]`)].some((card) => {
    const [a, b] = [card, button].map((node) => node.getBoundingClientRect());
    return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1;
  });
  const cards = (pile) => [...pile.querySelectorAll("[data-card]")].filter(drawn).map(({ dataset }) => dataset.card);
  const piles = [...root.querySelectorAll("[data-pile][role=group]")];
  return Object.fromEntries(piles.map((pile) => [pile.dataset.pile, cards(pile)]));
}"""

_GRIPS = """({ shadowRoot: root }, selectors) => selectors.map((selector) => {
  const box = root.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + 5];
})"""

_WASTE_IS_KNOWN = """(board) => !board.shadowRoot.querySelector("[data-pile=waste] [aria-label='Hidden card']")"""


def node_package(name):
    folder = ROOT / "node_modules" / name
    return folder if folder.is_dir() else pytest.skip(f"{name} is not installed: run `npm ci`")


@cache
def _axe():
    return (node_package("axe-core") / "axe.min.js").read_text("utf-8")


def serious_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false }).then((all) => all.violations)")
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    return [(one["id"], [node["html"] for node in one["nodes"]]) for one in serious]


def attributes_of(link):
    """What a link to the service's page chooses, as an element's attributes."""
    return " ".join(f"{name}='{value}'" for name, value in parse_qsl(urlsplit(link).fragment))


def watched(game):
    return f'game="{game.created["id"]}" watch-token="{game.created["watch_token"]}"'


def given(game):
    return f'{watched(game)} token="{game.created["token"]}"'


def _expected(state):
    if "seats" in state:
        side = state["seats"][state["seat"] or 0]
        foundations = [[played["card"] for played in pile] for pile in state["foundations"]]
    else:
        side, foundations = state, [state["foundations"][suit] for suit in "CDHS"]
    tableau = {f"t{n}": pile["up"] for n, pile in enumerate(side["tableau"], 1)}
    return {"waste": side["waste"][-1:], **tableau, **{f"f{n}": pile[-1:] for n, pile in enumerate(foundations, 1)}}


class Board:
    def __init__(self, page, service, element=None):
        self.page = page
        self.service = service
        self.element = element or page.locator("klondike-game")
        self.stock = self.button("Stock", exact=False)
        self.notice = self.element.get_by_role("dialog")
        self.caption = self.element.locator(".caption")
        self.toast = self.element.locator(".toast")
        self.connection = self.element.locator(".offline")
        self.voice = self.element.get_by_role("status")

    @cached_property
    def _handle(self):
        """Quicker than the locator, but lost with a reload."""
        return self.element.element_handle()

    def reload(self):
        self.page.reload()
        vars(self).pop("_handle", None)

    def change(self, **attributes):
        pairs = [(name.replace("_", "-"), value) for name, value in attributes.items()]
        self.element.evaluate("(board, pairs) => pairs.forEach((pair) => board.setAttribute(...pair))", pairs)

    def hold_moves(self):
        """Requests to move get no further, until the test takes one from the function that this returns."""
        held = []
        # A socket that closes at each frame sends the library to HTTP, where requests can be held.
        self.element.evaluate("() => { WebSocket.prototype.send = function () { this.close(); }; }")
        self.page.route("**/moves", lambda route: held.append(route))
        # Playwright hands over requests only while it is being called.
        return lambda: wait_until(lambda: self.page.evaluate("true") and held).pop(0)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, name):
        """From the menu."""
        self.press("More")
        self.notice.get_by_role("button", name=name).click()

    def button(self, name, exact=True):
        return self.element.get_by_role("button", name=name, exact=exact)

    def figure(self, label):
        return self.element.locator(f".layout > .figures dt:text-is('{label}') + dd")

    def heard(self, kind, count=1):
        """The details of the element's events of one kind, once there are `count`."""

        def enough():
            events = self.element.evaluate("(board, kind) => board.heard?.filter(({ type }) => type === kind)", kind)
            return events if len(events or ()) >= count else None

        return wait_until(enough)

    def shown(self):
        return self.element.evaluate(_SHOWN)

    def on_server(self, tail=""):
        start = self.heard("start")[-1]
        path = f"/v1/games/{start['game']['id']}" if "game" in start else f"/v1/matches/{start['match']['id']}"
        return self.service.get(path + tail, token=start["watchToken"]).json

    def in_step(self, version):
        """Waits for the board to reach a version, checks that the server has just that, and returns it."""
        wait_until(lambda: self.element.evaluate("(board) => board.state?.version ?? -1") >= version)
        state, seat = self.on_server(), self.element.evaluate("(board) => board.state.seat")
        assert state["version"] == version
        wait_until(lambda: self.shown() == _expected({**state, "seat": seat}))
        return state

    def grips(self, *selectors):
        """A point near the top of each, once all are there."""
        return wait_until(lambda: all(found := self._handle.evaluate(_GRIPS, selectors)) and found)

    def drag(self, card, pile):
        start, end = self.grips(f"[data-card='{card}']", f"[data-pile={pile}] > :last-child")
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()

    def play(self, moves):
        """By mouse, and without waiting for the server unless a card is still face down."""
        for move in moves:
            if move["type"] == "move":
                self.drag(move["card"], "f1" if move["to"] == "foundation" else move["to"])
            else:
                # With passes limited, a draw waits until the card before it has been seen.
                wait_until(lambda: self._handle.evaluate(_WASTE_IS_KNOWN))
                self.page.mouse.click(*self.grips("[data-pile=stock] button")[0])

    def resign(self):
        self.button("Resign").click()
        self.button("Give up").click()
        expect(self.button("Resign")).to_have_count(0)
