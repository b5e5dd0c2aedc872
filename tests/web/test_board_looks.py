"""The board at every size, in a site's colours, and what it costs to load."""

import gzip
import json
import re

import requests
from playwright.sync_api import expect

from tests.support.people import challenge
from tests.support.servers import ADMIN_KEY, wait_until
from tests.support.vectors import ROOT, winning_moves

from .board import Board, given, serious_findings

STATIC = ROOT / "service" / "klondike" / "web"
FULL_SCREEN = '<style nonce="site">body { margin: 0 } klondike-game { height: 100vh }</style>'

ARRANGE = """async (url) => {
  const { arrange, rankSize } = await import(url);
  const pile = (count, card) => Array(count).fill({ card, down: !card });
  const sizes = [[320, 380], [360, 498], [512, 236], [512, 316], [894, 678], [1500, 400], [2400, 1300]];
  const kinds = [false, true].flatMap((double) => [false, true].map((leftHanded) => ({ double, leftHanded })));
  const piles = new Proxy({}, { get: () => [...pile(6, null), ...pile(13, "AS")] });
  const position = { piles, fans: { waste: 3, "rival-waste": 3 }, rules: { draw: 3 } };
  return sizes.flatMap((size) => kinds.map(({ double, leftHanded }) => {
    const table = arrange({ ...position, double }, ...size, leftHanded);
    const [card, next] = table.cards.t7.slice(-2);
    return { ...table, showing: next.y - card.y, rank: (rankSize(card, next) || 14) * card.width / 100 };
  }));
}"""

BACK = """(back) =>
  [getComputedStyle(back, "::before").backgroundColor, getComputedStyle(back, "::after").backgroundImage]"""

COUNT_SOUNDS = """() => {
  const { stop } = AudioScheduledSourceNode.prototype;
  window.sounded = 0;
  AudioScheduledSourceNode.prototype.stop = function (when) { window.sounded++; stop.call(this, when); };
}"""

OVERFLOWING = """({ shadowRoot: root }) => [...root.querySelectorAll("dt, dd, button, .card")].filter((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((node) => node.outerHTML)"""


def test_the_longest_piles_can_be_read_and_nothing_leaves_a_small_screen(embed, service):
    game = service.deal(variant="vegas", seed="bench-9")
    game.post("/moves", {"moves": winning_moves("vegas", "bench-9")[:70]})
    board = embed(f'{given(game)} lang="de"', before=FULL_SCREEN)
    board.heard("start")
    for width, height in [(320, 480), (640, 360), (640, 236)]:
        board.page.set_viewport_size({"width": width, "height": height})
        board.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert board.element.evaluate(OVERFLOWING) == []

    tables = board.page.evaluate(ARRANGE, f"{service.target}/board/geometry.js")
    assert len(tables) == 28
    for table in tables:
        assert 6 <= table["rank"] <= table["showing"] - 1, (table["width"], table["height"])
        for box in (box for pile in table["cards"].values() for box in pile):
            assert 0 <= box["x"] <= table["width"] - box["width"]
            assert 0 <= box["y"] <= table["height"] - box["height"]


def test_a_site_has_its_logo_and_card_back_and_the_player_their_options(device, site, service):
    key = service.call("PUT", "/v1/sites/looks", {}, token=ADMIN_KEY)["admin_key"]
    pictures = {"logo_url": "https://site.example/logo.svg", "card_back_url": "https://site.example/back.svg"}
    body = {"theme": {**pictures, "felt": "#20344f"}}
    patched = requests.patch(
        f"{service.target}/sites/looks/v1/site", json=body, headers={"Authorization": f"Bearer {key}"}, timeout=60
    )
    assert patched.ok, patched.text
    page, drawn = device(), set()

    def picture(route):
        drawn.add(route.request.url)
        route.fulfill(content_type="image/svg+xml", body='<svg xmlns="http://www.w3.org/2000/svg"/>')

    page.route("https://site.example/**", picture)
    page.emulate_media(color_scheme="dark")
    page.goto(site('<klondike-game seed="hello" four-colour></klondike-game>', script="/sites/looks/embed.js"))
    board = Board(page, service)
    expect(board.element.locator(".board")).to_have_css("background-color", "rgb(32, 52, 79)")

    def inks():
        cards = [board.element.locator(f"[data-face='{card}'] svg") for card in ("3C", "KD", "5H", "JS")]
        return {card.evaluate("(face) => getComputedStyle(face).color") for card in cards}

    def stock_is_left():
        stock, foundation = board.grips("[data-pile=stock] button", "[data-pile=f1] button")
        return stock[0] < foundation[0]

    assert (len(inks()), stock_is_left()) == (4, True)
    board.press("More")
    board.element.get_by_label("Four-colour deck").uncheck()
    board.element.get_by_label("Left-handed layout").check()
    board.element.get_by_label("Standard").focus()
    page.keyboard.press("ArrowRight")
    assert serious_findings(page) == []
    assert drawn == set(pictures.values())
    board.reload()
    assert (len(inks()), stock_is_left()) == (2, False)
    wait_until(lambda: board.element.locator(".back").first.evaluate(BACK) == ["rgb(99, 64, 154)", "none"])


def test_sounds_are_made_on_demand_until_they_are_turned_off(embed):
    board = embed('seed="hello" muted')
    board.heard("start")
    board.page.evaluate(COUNT_SOUNDS)
    board.stock.click()
    board.in_step(1)
    assert "sounds.js" not in board.page.evaluate(
        "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    )

    board.element.evaluate("(board) => board.removeAttribute('muted')")
    # The first may be dropped as too late.
    wait_until(lambda: board.press("Undo") or board.stock.click() or board.page.evaluate("sounded"))
    board.press("More")
    board.element.get_by_label("Sounds").uncheck()
    board.reload()
    board.page.evaluate(COUNT_SOUNDS)
    board.press("Queen of hearts", "More")
    expect(board.element.get_by_label("Sounds")).not_to_be_checked()
    assert board.page.evaluate("sounded") == 0


def test_nothing_is_used_that_safari_16_4_lacks():
    newer = r"light-dark\(|:dir\(|^\s+&|AbortSignal\.any|withResolvers|\.groupBy|URL\.canParse|fromAsync|Promise\.try"
    files = [STATIC / "embed.js", *(file for name in ("board", "languages") for file in (STATIC / name).glob("*.*"))]
    assert len(files) > 30
    assert [file.name for file in files if re.search(newer, file.read_text("utf-8"), re.MULTILINE)] == []


def test_a_board_loads_under_80_kb_in_its_largest_language(embed, service):
    languages = (STATIC / "languages" / "board").glob("*.json")
    largest = max(languages, key=lambda file: len(gzip.compress(file.read_bytes()))).stem
    board = embed(f'challenge="{challenge(service)}" lang="{largest}"')
    expect(board.notice.get_by_role("textbox")).to_be_visible()
    urls = board.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    files = {url for url in urls if "/v1/" not in url and url.startswith(service.target)}
    sizes = [int(requests.get(url, timeout=60).headers["Content-Length"]) for url in files]
    print(f"{len(files)} files, {sum(sizes)} bytes")
    assert f"{service.target}/board/entering.js" in files
    assert sum(sizes) < 80_000

    # What has been loaded by now must do without the strings that come later.
    later = json.loads((STATIC / "languages" / "extras" / "en.json").read_text("utf-8"))
    sources = (STATIC / url.removeprefix(f"{service.target}/") for url in files if not url.endswith("describe.js"))
    assert {key for file in sources for key in re.findall(r'\bt\(\s*"([\w.]+)"', file.read_text("utf-8"))}.isdisjoint(
        later
    )
