"""What only a browser can show: its six connections, hidden pages, sandboxes, and the example app in flight mode."""

import json
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.api import Api
from tests.support.people import me
from tests.support.servers import wait_until
from tests.support.vectors import ROOT, winning_moves

from .conftest import PATIENCE_MS

APP = ROOT / "examples" / "offline-app"
WATCH = """async ([service, games]) => {
  const { Klondike, pageStorage } = await import(`${service}/client/index.js`);
  window.sockets = [];
  window.frames_sent = [];
  class Spy extends WebSocket {
    constructor(url) { sockets.push(super(url)); }
    send(text) { frames_sent.push(JSON.parse(text)); super.send(text); }
  }
  window.client = new Klondike(service, { storage: pageStorage, WebSocket: Spy });
  window.sessions = await Promise.all(games.map((game) => client.open(game)));
}"""
OPEN_STREAMS = "frames_sent.reduce((count, { op }) => count + (op === 'follow') - (op === 'unfollow'), 0)"
DEAL_AND_DRAW = """async () => {
  const game = await client.deal();
  game.play({ type: "draw" });
  await game.settled();
  game.close();
  return (await client.open({ game: game.id })).state.version;
}"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def service(running):
    return Api(running["SERVICE"])


@pytest.fixture(scope="module")
def site(service):
    """Another origin, with the example app at /app/ and blank pages elsewhere. `answers` turns it off."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if not server.answers:
                return
            name = self.path.removeprefix("/app/") or "index.html"
            text = (APP / name).read_text() if self.path.startswith("/app/") else "<!doctype html><body>"
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/html")
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(text.replace("http://127.0.0.1:8000", service.target).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.url = True, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(browser, site):
    with browser.new_context(viewport={"width": 390, "height": 780}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.goto(site.url)
        yield page
        assert faults == []


def watch(frame, service, games):
    seats = [{"game": game.created["id"], "token": game.created["watch_token"]} for game in games]
    frame.evaluate(WATCH, [service.target, seats])


def add_frame(page, **attributes):
    add = """attributes => new Promise((onload) => document.body.append(
      Object.assign(document.createElement("iframe"), { src: "/", onload, ...attributes })))"""
    page.evaluate(add, attributes)
    return page.frames[-1]


@pytest.mark.parametrize("layout", ["one page", "a policy against sockets", "frames", "a sandbox"])
def test_eight_live_games_leave_room_for_a_move(page, service, layout):
    games = [service.deal() for _ in range(8)]
    if layout == "a policy against sockets":
        page.set_content('<meta http-equiv="Content-Security-Policy" content="connect-src http:">')
    if layout == "frames":
        frames = [add_frame(page) for _ in range(4)]
    else:
        frames = [add_frame(page, sandbox="allow-scripts") if layout == "a sandbox" else page.main_frame]
    for number, frame in enumerate(frames):
        watch(frame, service, games[number :: len(frames)])
    for game in games:
        game.play("d")
    for frame in frames:
        frame.wait_for_function("sessions.every(({ state }) => state.version === 1)")
    assert frames[-1].evaluate(DEAL_AND_DRAW) == 1
    if layout == "a policy against sockets":
        assert page.evaluate("frames_sent") == []
    else:
        for frame in frames:
            frame.wait_for_function(f"{OPEN_STREAMS} === sessions.length")
            assert frame.evaluate("sockets.filter(({ readyState }) => readyState === 1).length") == 1


def test_a_hidden_page_closes_its_stream_and_resumes_where_it_was(page, service):
    game = service.deal()
    watch(page, service, [game])
    page.evaluate("() => { window.heard = []; sessions[0].on('advance', ({ events }) => heard.push(...events)); }")
    game.play("d")
    page.wait_for_function(f"heard.length === 1 && {OPEN_STREAMS} === 1")
    page.evaluate(SET_HIDDEN, True)
    page.wait_for_function(f"{OPEN_STREAMS} === 0")
    game.play("d undo")
    page.evaluate(SET_HIDDEN, False)
    page.wait_for_function(f"heard.length === 3 && {OPEN_STREAMS} === 1")
    assert page.evaluate("heard.map(({ type }) => type)") == ["drew", "drew", "undone"]
    assert page.evaluate("frames_sent.at(-1).since") == 1


def test_the_example_app_plays_in_flight_mode_and_syncs_afterwards(page, service, site):
    def stored(name):
        return json.loads(page.evaluate("key => localStorage.getItem(key)", f"klondike {service.target}/ {name}"))

    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{site.url}/app/")
    pack, figures = page.locator("#pack"), page.locator("#figures")
    expect(pack).to_have_text("Winnable deals: 5 · To hand in: 0 · Won 0 of 0")
    expect(figures).to_contain_text("Moves 0")
    page.evaluate("async () => { await navigator.serviceWorker.ready; }")
    wait_until(lambda: page.evaluate("async () => Boolean(await caches.match('./'))"))
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

    page.context.set_offline(True)
    site.answers = False
    page.reload()
    for _ in range(3):
        page.get_by_role("button", name="Stock").click()
    page.get_by_role("button", name="Undo").click()
    page.reload()
    expect(figures).to_contain_text("Moves 2")
    page.get_by_role("button", name="New game").click()
    expect(pack).to_contain_text("Winnable deals: 4 · To hand in: 1")

    # The pack's deals are random, so a known game, one card from its end, takes the place of this one.
    name, moves = 'offline pack {"variant":"turn-one"}', winning_moves("classic", "bench-1")
    nearly_won = stored(name) | {"current": {"seed": "bench-1", "moves": moves[:-1]}}
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"klondike {service.target}/ {name}", json.dumps(nearly_won)],
    )
    page.reload()
    page.locator(f"#{moves[-1]['card']}").click()
    expect(page.get_by_role("status")).to_have_text("You won!")
    expect(pack).to_have_text("Winnable deals: 4 · To hand in: 2 · Offline")

    site.answers = True
    page.context.set_offline(False)
    expect(pack).to_have_text("Winnable deals: 5 · To hand in: 0 · Won 1 of 2")
    assert me(service, stored("guest")["token"])["stats"]["offline"] == {"played": 2, "won": 1}
