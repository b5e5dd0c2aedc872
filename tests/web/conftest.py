"""One instance, one browser, and a second origin that stands for someone's site."""

import threading
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import ThreadingMixIn
from urllib.parse import urljoin
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import Api
from tests.support.servers import Instance, need

from .board import PATIENCE_MS, PHONE, RECORDER, WINDOW, Board


@pytest.fixture(scope="package")
def service(tmp_path_factory):
    with Instance(tmp_path_factory.mktemp("web"), rate_limits="off") as instance:
        yield Api(instance.url)


@pytest.fixture(scope="package")
def browser():
    program = need("chromium-headless-shell")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="package")
def site(service):
    """Publishes a page under a policy that allows nothing but the service, and returns its address."""
    pages = {}
    policy = f"default-src 'none'; script-src {service.target}; frame-src 'self'; "
    policy += f"connect-src {service.target} {service.target.replace('http', 'ws')}; "
    policy += "img-src https:; style-src 'nonce-site'; require-trusted-types-for 'script'; trusted-types 'none'"

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Security-Policy", policy)
            self.end_headers()
            self.wfile.write(pages.get(self.path, "").encode())

        def log_message(self, *_):
            pass

    def publish(markup, script="/embed.js"):
        path = f"/{len(pages)}"
        loading = f'<script type="module" src="{service.target}{script}"></script>' if script else ""
        pages[path] = f'<!doctype html><html lang="en"><title>A site</title>{loading}{markup}'
        return f"http://127.0.0.1:{server.server_port}{path}"

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield publish
        server.shutdown()


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def timed_service(api, clock):
    """A service that lives by the test's `clock`, and has an empty page at /blank. Ask for it before any page."""

    def app(environ, start_response):
        if environ["PATH_INFO"] == "/blank":
            start_response("200 OK", [("Content-Type", "text/html")])
            return [b""]
        date = ("Date", formatdate(clock() / 1000, usegmt=True))
        return api.target(environ, lambda status, headers, *more: start_response(status, [*headers, date], *more))

    class Server(ThreadingMixIn, WSGIServer):
        daemon_threads = True
        request_queue_size = 64

    class Quiet(WSGIRequestHandler):
        def log_message(self, *_):
            pass

    with make_server("127.0.0.1", 0, app, Server, Quiet) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield Api(f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


def _is_breach(line):
    # Chromium itself asks for the icon of a page that makes a sound.
    return "Content Security Policy" in line and "/favicon.ico" not in line


def _open_page(browser, faults, options):
    context = browser.new_context(**{"viewport": WINDOW, "reduced_motion": "reduce", **options})
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(RECORDER)
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("console", lambda line: _is_breach(line.text) and faults.append(line.text))
    return page


@pytest.fixture
def new_page(browser):
    """Each page has storage of its own. A script error or a breach of policy fails the test."""
    pages, faults = [], []

    def open_page(**options):
        pages.append(_open_page(browser, faults, options))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture(scope="package")
def spare_pages():
    """Idle pages, by whether they are a phone's, and the faults of any of them."""
    return {False: [], True: []}, []


@pytest.fixture
def device(browser, spare_pages):
    """Like `new_page`, but a page is wiped and used again, which saves starting its processes."""
    (spares, faults), taken = spare_pages, []

    def take(phone=False):
        page = spares[phone].pop() if spares[phone] else _open_page(browser, faults, PHONE if phone else {})
        taken.append((page, phone))
        return page

    yield take
    for page, phone in taken:
        page.unroute_all(behavior="ignoreErrors")
        page.context.set_offline(False)
        if page.url.startswith("http"):
            # An empty page of the same origin, so that no board writes after the wipe.
            page.goto(urljoin(page.url, "/blank"))
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.emulate_media(reduced_motion="reduce", color_scheme="light")
        page.set_viewport_size(PHONE["viewport"] if phone else WINDOW)
        spares[phone].append(page)
    found, faults[:] = list(faults), []
    assert found == []


@pytest.fixture
def visit(new_page, service):
    def open_board(url, **options):
        page = new_page(**options)
        page.goto(url)
        return Board(page, service)

    return open_board


@pytest.fixture
def embed(device, site, service):
    """A board on someone's site: on a new device, or on that of another board."""

    def open_board(attributes, on=None, phone=False, before=""):
        page = on.page if on else device(phone)
        page.goto(site(f"{before}<klondike-game {attributes}></klondike-game>"))
        return Board(page, service)

    return open_board
