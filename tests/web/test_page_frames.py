"""The files and pages that the service serves, `/play` in someone's iframe, oEmbed, and the API's page."""

import re
import struct
from html import unescape
from urllib.parse import urlencode

import pytest
import requests
from playwright.sync_api import expect

from klondike.web import assets
from tests.support.people import challenge
from tests.support.servers import ADMIN_KEY, wait_until

from .board import Board

HEAR = "window.posts = []; addEventListener('message', ({ data }) => posts.push(data))"
FRAME = """(src) => document.body.append(Object.assign(document.createElement("iframe"),
  { sandbox: "allow-scripts", src, width: 560, height: 440 }))"""
PROXY = {"X-Forwarded-Prefix": "/cards", "X-Forwarded-Proto": "https", "Host": "paper.example"}


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def news(api):
    settings = {"title": "<b>News</b>", "origins": ["https://*.paper.example", "null"]}
    assert api.call("PUT", "/v1/sites/news", settings, token=ADMIN_KEY).status == 201
    return api.at_site("news")


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("/", "text/html"), ("/play", "text/html"), ("/embed.js", "text/javascript"), ("/board/table.css", "text/css")],
)
def test_files_have_their_type_and_are_revalidated(service, path, media_type):
    first = requests.get(service.target + path, timeout=60)
    assert first.headers["Content-Type"] == f"{media_type}; charset=utf-8"
    assert (first.headers["Cache-Control"], first.headers["Content-Encoding"]) == ("no-cache", "gzip")
    assert first.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert service.get(path, headers={"Accept-Encoding": "identity"}).text == first.text
    assert service.get(path, headers={"If-None-Match": first.headers["ETag"]}).status == 304


def test_only_what_a_browser_needs_is_served(api):
    paths = ("/board/types.d.ts", "/routes.py", "/board/", "/play.html", "/console/", "/console/index.html")
    assert {api.get(path).status for path in paths} == {404}
    assert api.get("/play/?seed=a%20b").headers["Location"] == "../play?seed=a%20b"


def test_a_sites_origins_say_who_may_frame_its_pages(api, news):
    for path in ("/", "/play", "/docs"):
        assert "frame-ancestors" not in api.get(path).headers.get("Content-Security-Policy", "")
        policy = news.get(path).headers["Content-Security-Policy"]
        assert policy.endswith("frame-ancestors 'self' https://*.paper.example")
    assert "img-src 'self' https:;" in news.get("/").headers["Content-Security-Policy"]
    assert news.get("/page/play.js", headers={"Origin": "null"}).headers["Access-Control-Allow-Origin"] == "null"


def test_the_boards_policy_names_its_origin_for_webkits_sandbox(api):
    def policy(headers):
        return api.get("/play", headers=headers).headers["Content-Security-Policy"]

    for directive in ("script-src", "style-src", "connect-src wss://paper.example"):
        assert f"{directive} 'self' https://paper.example;" in policy(PROXY)
    assert policy(PROXY | {"X-Forwarded-Host": "a; script-src *"}) == policy(PROXY)


def test_nobody_may_frame_the_console(make_api, monkeypatch, tmp_path):
    (tmp_path / "console").mkdir()
    (tmp_path / "console" / "index.html").write_text("<title>Console</title>")
    (tmp_path / "console" / "main.js").write_text("export {};")
    monkeypatch.setattr(assets, "STATIC", tmp_path)
    api = make_api()
    assert api.get("/admin").text == "<title>Console</title>"
    assert api.get("/admin").headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")
    assert api.get("/admin/").headers["Location"] == "../admin"
    assert api.get("/console/main.js").text == "export {};"


def test_oembed_is_discovered_under_a_site_behind_a_proxy(news):
    base = "https://paper.example/cards/sites/news"
    page = news.get("/play?" + urlencode({"variant": "vegas", "seed": '"><x'}), headers=PROXY).text
    assert "<b>" not in page
    link = unescape(re.search(r'type="application/json\+oembed" href="(.+?)"', page)[1])
    assert link.startswith(f"{base}/oembed?")

    found = news.get(link.removeprefix(base) + "&maxwidth=500&maxheight=5000", headers=PROXY)
    assert (found["version"], found["type"], found["width"], found["height"]) == ("1.0", "rich", 500, 600)
    assert (found["title"], found["provider_url"]) == ("<b>News</b>", f"{base}/")
    assert found["html"].startswith(f'<iframe src="{base}/play?variant=vegas&amp;seed=%22%3E%3Cx" width="500"')
    assert found["html"].count("<") == 2


def preview_of(page):
    return {name: unescape(text) for name, text in re.findall(r'property="og:(\w+)" content="(.*?)"', page.text)}


def test_a_shared_link_has_a_title_and_a_picture_for_a_crawler(api, news):
    daily = preview_of(news.get("/?series=daily&preview=de", headers=PROXY))
    assert daily["title"] == "Herausforderung des Tages · <b>News</b>"
    assert daily["description"].startswith("Jeden Tag ein Spiel")
    assert daily["image"] == "https://paper.example/cards/sites/news/page/preview.png"
    picture = api.target.test_client().get("/sites/news/page/preview.png", headers={"Accept-Encoding": "gzip"})
    assert (picture.mimetype, struct.unpack(">II", picture.data[16:24])) == ("image/png", (1200, 630))

    title = '"><script>$site'
    contest = challenge(api, title=title)
    page = api.get(f"/?challenge={contest}")
    assert preview_of(page)["title"] == f"{title} · Klondike solitaire"
    assert "<script>" not in page.text
    assert "bench-2" not in page.text

    api.call("DELETE", f"/v1/challenges/{contest}", token=ADMIN_KEY)
    plain = ["/", "/play", f"/?challenge={contest}", "/?challenge=%7B%00", "/?series=none&preview=../x"]
    assert {preview_of(api.get(path))["title"] for path in plain} == {"Klondike solitaire"}


def test_oembed_describes_only_its_own_board(api):
    def ask(**query):
        return api.get(f"/oembed?{urlencode(query)}")

    own = "http://localhost/play"
    assert 'src="http://localhost/play#game=a&amp;x=&quot;&gt;"' in ask(url=f'{own}#game=a&x=">')["html"]
    others = ["http://other.example/play", "http://localhost/", "http://localhost/sites/news/play", "javascript:/play"]
    assert {ask(url=url).problem for url in others} == {(404, "not_found")}
    assert {ask(**query)["code"] for query in ({}, {"url": "http://["}, {"url": own, "maxwidth": "-1"})} == {
        "invalid_request"
    }
    assert ask(url=own, format="xml").status == 501


def test_the_board_plays_in_a_bare_sandbox_and_tells_its_parent(device, service):
    page = device()
    # Another origin than the service's, with no policy of its own.
    page.goto(f"{service.target.replace('127.0.0.1', 'localhost')}/healthz")
    page.evaluate(HEAR)
    game = service.deal(seed="hello").created
    page.evaluate(FRAME, f"{service.target}/play?game={game['id']}&lang=de#token={game['token']}#?secret=wordpress")
    board = Board(page, service, page.frame_locator("iframe").locator("klondike-game"))
    board.press("Herz Dame")
    expect(board.figure("Züge")).to_have_text("1")
    assert board.element.evaluate("(board) => [origin, board.offsetHeight]") == ["null", 440]
    assert page.frames[1].title() == "Klondike-Patience"
    board.press("Aufgeben")
    board.notice.get_by_role("button", name="Aufgeben").click()
    wait_until(lambda: page.evaluate("posts.at(-1).type") == "klondike-end")
    posts = page.evaluate("posts.splice(0)")
    assert [post["type"] for post in posts[:2]] == ["klondike-start", "klondike-move"]
    assert (posts[-1]["detail"]["game"]["id"], posts[-1]["detail"]["game"]["status"]) == (game["id"], "lost")

    page.locator("iframe").evaluate("(frame, src) => frame.src = src", f"{service.target}/play?token=play_x")
    (refusal,) = wait_until(lambda: page.evaluate("posts"))
    assert refusal["type"] == "klondike-error"
    assert refusal["detail"]["message"].startswith("Put token after #")


def test_the_api_page_names_its_own_host_takes_a_token_and_ends_a_stream(device, service):
    page, game = device(), service.deal().created
    # Swagger UI draws only the routes in view, and on a busy machine may fail to scroll to a linked one.
    page.set_viewport_size({"width": 1200, "height": 6000})
    page.goto(f"{service.target}/docs#/Games/streamGame")
    expect(page.locator(".info")).to_contain_text(f"{service.target}/v1/games")
    expect(page.locator(".info")).to_contain_text("press Authorize and paste the token")
    expect(page.get_by_role("button", name="Try it out")).to_be_visible()
    page.locator(".scheme-container .authorize").click()
    credential = page.locator(".auth-container", has_text="gameToken")
    credential.locator("input").fill(game["token"])
    credential.locator(".authorize").click()
    credential.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_placeholder("game_id").fill(game["id"])
    page.get_by_role("button", name="Execute").click()
    answer = page.locator(".live-responses-table")
    expect(answer).to_contain_text("stopped listening after 3 seconds")
    expect(answer).to_contain_text(game["id"])
