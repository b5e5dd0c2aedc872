"""The front page, the files behind it, and the example client."""

import re
import subprocess

import pytest
import requests
from playwright.sync_api import expect

from tests.support.servers import need
from tests.support.vectors import ROOT

from .board import PHONE, node_package, serious_findings

MARKUP = "<img src=x onerror=f()>"


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("/", "text/html"), ("/embed.js", "text/javascript"), ("/board/table.css", "text/css")],
)
def test_files_have_their_type_and_are_revalidated(service, path, media_type):
    first = requests.get(service.target + path, timeout=60)
    assert first.headers["Content-Type"] == f"{media_type}; charset=utf-8"
    assert (first.headers["Cache-Control"], first.headers["Content-Encoding"]) == ("no-cache", "gzip")
    assert first.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert service.get(path, headers={"Accept-Encoding": "identity"}).text == first.text
    assert service.get(path, headers={"If-None-Match": first.headers["ETag"]}).status == 304


def test_only_what_a_browser_needs_is_served(service):
    assert {service.get(path).status for path in ("/board/types.d.ts", "/routes.py", "/board/")} == {404}


def test_the_page_deals_any_variant_and_replays_what_was_played(visit, service):
    board = visit(service.target, viewport={"width": 1100, "height": 720})
    page = board.page
    expect(page.locator("#embed code")).to_contain_text(f'src="{service.target}/embed.js"')
    assert page.get_by_role("link", name="REST API").evaluate("(link) => link.href") == f"{service.target}/docs"
    expect(page.locator("[name=variant] option")).to_have_count(len(service.get("/v1/variants")["variants"]))
    board.heard("start")
    page.locator("[name=variant]").select_option("thoughtful")
    page.locator("[name=deal]").select_option("winnable")
    page.get_by_role("button", name="Deal", exact=True).click()
    assert board.heard("start", 2)[1]["game"]["variant"] == "thoughtful"
    expect(board.stock).to_be_focused()
    board.stock.click()
    board.in_step(1)
    assert serious_findings(page) == []

    board.resign()
    page.get_by_role("button", name="Thoughtful lost").click()
    expect(board.figure("Replay")).to_have_text("0 of 1")
    page.get_by_role("button", name="Watch the solver").click()
    expect(board.figure("Replay")).to_have_text(re.compile(r"0 of \d{2,}"))


def test_todays_challenge_ranks_a_guest_whose_name_stays_text(visit, service):
    board = visit(service.target, color_scheme="dark", **PHONE)
    daily = board.page.get_by_role("region", name="Today's challenge")
    daily.get_by_role("button", name="Play today's deal").click()
    name = board.element.get_by_label("Your name")
    name.fill("x" * 500)
    board.button("Start").click()
    expect(board.element.get_by_role("alert")).to_contain_text("name")
    name.fill(MARKUP)
    board.button("Start").click()
    board.stock.click()
    expect(board.button("Hint")).to_have_count(0)
    board.resign()

    expect(daily.get_by_role("rowheader")).to_have_text(MARKUP)
    expect(daily.locator("img")).to_have_count(0)
    expect(daily).to_contain_text("Streak 0 days")
    expect(daily.get_by_label("Your result, to share")).to_have_value(re.compile("^Klondike daily"))
    expect(board.button("Try again")).to_have_count(0)
    assert serious_findings(board.page) == []


def test_a_link_challenges_a_friend_to_the_same_deal(visit, service):
    host = visit(service.target)
    host.page.get_by_label("Your name").fill("North")
    host.page.get_by_role("button", name="Make a link").click()
    friend = visit(host.page.get_by_label("Challenge link").input_value())
    friend.element.get_by_label("Your name").fill("South")
    for board in (host, friend):
        board.button("Start").click()
        expect(board.button("Resign")).to_be_visible()
    assert host.shown() == friend.shown()
    host.resign()
    friend.resign()
    expect(friend.page.locator("#friend tbody th")).to_have_count(2)
    assert sorted(friend.page.locator("#friend tbody th").all_text_contents()) == ["North", "South"]


def test_two_browsers_race_for_one_foundation(visit, embed):
    # In this deal seat 0 shows AC and 2H, and seat 1 shows AD.
    host = embed('match-mode="race" seed="0"')
    friend = visit(host.element.get_by_label("Invite link").input_value(), **PHONE)
    friend.button("Join the match").click()
    for board in (host, friend):
        board.in_step(1)

    late = []
    friend.page.route("**/moves", lambda route: late.append(route), times=1)
    friend.button("Ace of diamonds").tap()
    assert friend.shown()["f1"] == ["AD"]
    host.button("Ace of clubs").click()
    expect(friend.voice).to_contain_text("Opponent: Ace of clubs to the foundation.")
    late[0].continue_()
    for board in (friend, host):
        assert [seat["cards"] for seat in board.in_step(3)["seats"]] == [1, 1]
    assert serious_findings(friend.page) == []

    friend.page.reload()
    friend.resign()
    expect(host.notice).to_contain_text("You won!")
    expect(friend.notice).to_contain_text("Opponent won")


def test_a_match_in_turns_passes_the_turn(visit, service):
    host = visit(service.target)
    host.page.get_by_label("Mode").select_option("turns")
    host.page.get_by_role("button", name="Invite a friend").click()
    link = host.element.get_by_label("Invite link").input_value()
    friend = visit(link)
    friend.button("Join the match").click()
    first, second = (friend, host) if friend.in_step(1)["turn"] else (host, friend)
    expect(second.caption).to_have_text("Opponent to play")
    second.stock.click()
    expect(second.voice).to_contain_text("It is your opponent's turn.")
    first.stock.click()
    expect(second.caption).to_have_text("Your turn")
    second.in_step(2)


def test_the_typescript_example_has_no_casts_and_wins(service):
    npm = need("npm")
    node_package("openapi-typescript")
    assert not re.search(r"\bas \w|\bany\b|@ts-|\w!\W", (ROOT / "examples" / "play.ts").read_text())
    run = subprocess.run([npm, "run", "example", "--", service.target], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"^won in \d+ moves$", run.stdout, re.MULTILINE)
