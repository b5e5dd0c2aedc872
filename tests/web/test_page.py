"""The front page: its addresses, its menu, and the player's games."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.people import challenge, me, signed
from tests.support.servers import need
from tests.support.vectors import ROOT

from .board import node_package, serious_findings
from .front_page import DESKTOP, FrontPage

STATIC = ROOT / "service" / "klondike" / "web"
MARKUP = "<img src=x onerror=f()>"


@pytest.fixture
def front(device, service):
    def open_page(fragment="", phone=False):
        page = device(phone)
        if not phone:
            page.set_viewport_size(DESKTOP)
        return FrontPage(page, service, fragment)

    return open_page


def test_every_string_that_the_pages_name_exists():
    def keys(table):
        return json.loads((STATIC / "languages" / table / "en.json").read_text("utf-8")).keys()

    for folder, shared in (("page", keys("board") | keys("extras")), ("leaderboard", keys("board"))):
        source = "".join(file.read_text("utf-8") for file in (STATIC / folder).rglob("*.js"))
        named = set(re.findall(r'\bt\(\s*"([\w.]+)"', source))
        assert len(named) > 10
        assert named - keys(folder) - shared == set()
        assert keys(folder) & shared == set()


def test_every_game_has_an_address_and_dealing_destroys_none(front, service):
    front = front("#variant=vegas&seed=hello")
    page, first = front.page, front.started(1)
    front.stock.click()
    front.in_step(1)
    assert front.address == {"game": first["id"]}
    variant, cards = front.section("New game").get_by_label("Variant"), front.field("Cards")
    expect(variant).to_have_value("vegas")

    variant.select_option("thoughtful")
    cards.select_option("winnable")
    front.use("Deal")
    second = front.started(2)
    assert (second["variant"], front.address) == ("thoughtful", {"game": second["id"]})
    expect(front.stock).to_be_focused()
    assert serious_findings(page) == []
    front.stock.click()
    front.in_step(1)

    page.go_back()
    assert (front.started(3)["id"], front.started(3)["moves"]) == (first["id"], 1)
    expect(variant).to_have_value("vegas")
    expect(cards).to_have_value("random")

    front.load()
    assert front.started(1)["id"] == first["id"]
    front.resign()
    front.press("New game")
    assert front.started(2)["tableau"] != first["tableau"]

    front.tab("My games")
    expect(front.section("Under way").get_by_role("link")).to_have_count(2)
    front.section("Finished").get_by_role("link", name="Vegas Lost · 1 move").click()
    assert front.started(3)["id"] == first["id"]
    front.press("Replay")
    expect(front.figure("Replay")).to_have_text("0 of 1")

    watched = service.deal().created
    page.goto(f"{front.url}#game={watched['id']}&watch-token={watched['watch_token']}")
    assert front.started(4)["id"] == watched["id"]
    expect(front.button("Resign")).to_have_count(0)


def test_a_deal_from_elsewhere_is_played_or_solved(front, service):
    front = front()
    front.started(1)
    form = front.section("A deal from elsewhere")
    deck = service.post("/v1/deals", {"count": 1})["deals"][0]["deck"]
    front.field("The deal").fill(" ".join([deck[1], *deck[1:]]))
    front.use("Play it")
    expect(form.get_by_role("alert")).to_contain_text(deck[0])
    expect(form.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    front.field("The deal").fill(" ".join(deck))
    front.use("Play it")
    assert front.started(2)["tableau"] == service.deal(deck=deck).created["tableau"]

    front.field("Source").select_option("pysolfc")
    front.field("Number or seed").fill("#12,345")
    form.get_by_label("Variant").select_option("turn-one")
    front.use("Watch it solved")
    expect(front.figure("Replay")).to_have_text(re.compile(r"0 of \d{2,}"))
    front.press("Close")
    assert front.started(3)["id"] == front.started(2)["id"]
    expect(form.get_by_label("Variant")).to_have_value("turn-one")

    front.field("Source").select_option("text")
    front.field("The deal").fill(
        re.search(r"```text\n(.*?)```", (ROOT / "docs" / "imports.md").read_text(), re.DOTALL)[1]
    )
    front.use("Watch it solved")
    expect(front.caption).to_have_text("The solver's win · Turn one")
    front.element.evaluate("(board) => board.seek(99)")
    assert [front.shown()[f"f{n}"] for n in (1, 2, 3, 4)] == [["KC"], ["KD"], ["KH"], ["KS"]]


def test_a_signed_in_player_finds_every_game_on_a_second_device(front, service):
    token = signed("traveller")
    games = [service.post("/v1/games", token=token) for _ in range(9)]
    match = service.post("/v1/matches", token=token)
    challenge(service, token, title=MARKUP)
    front = front(f"#view=games&player-token={token}", phone=True)
    assert front.started(1)["id"] == games[-1]["id"]
    assert "player-token" not in front.address
    expect(front.section("Challenges").get_by_role("link")).to_contain_text(f"{MARKUP}Made by you")

    under_way = front.section("Under way").get_by_role("link")
    expect(under_way).to_have_count(8)
    front.use("Show more")
    expect(under_way).to_have_count(10)
    assert serious_findings(front.page) == []
    front.section("Under way").get_by_role("link", name="Waiting for an opponent").click()
    expect(front.element.get_by_label("Invite link")).to_have_value(re.compile(match["invite"]))

    front.page.reload()
    expect(front.section("You")).to_contain_text("traveller")
    front.use("Sign out")
    expect(front.section("You")).to_contain_text("Save a name")
    left_behind = front.page.evaluate("JSON.stringify(localStorage)")
    assert [one["id"] for one in (*games, match) if one["token"] in left_behind] == []


def test_friends_share_a_challenge_a_group_and_a_match(front, service):
    host = front("#view=friends")
    under_way = host.started(1)
    host.field("Your name").fill("North")
    host.field("Name of a new group").fill(MARKUP)
    host.use("Create")
    friend = front(host.field("Invite link").input_value(), phone=True)
    expect(friend.section(MARKUP)).to_contain_text("1 member")
    friend.field("Your name").fill("South")
    friend.use("Join the group")
    expect(friend.section("Members").get_by_role("listitem")).to_have_text(["North", "South"])
    assert "join" not in friend.address
    assert serious_findings(friend.page) == []

    # The name field is empty now, and that renames nobody.
    host.tab("Friends")
    host.use("Make a link")
    friend.load(host.field("Challenge link").input_value())
    assert host.address["game"] == under_way["id"]
    host.use("Play this challenge")
    for player in (host, friend):
        player.press("Start")
        expect(player.button("Resign")).to_be_visible()
    assert host.shown() == friend.shown()
    host.tab("Friends")
    host.use("Invite a friend")
    host.press("Keep playing")
    host.resign()
    friend.resign()
    friend.field("Ranked among").select_option(label=MARKUP)
    ranked = friend.section("Results").get_by_role("rowheader")
    expect(ranked).to_have_count(2)
    assert sorted(ranked.all_text_contents()) == ["North", "South"]

    host.use("Invite a friend")
    waiting = host.started(3)
    host.use("Invite a friend")
    assert host.started(4)["id"] == waiting["id"] == host.address["match"]

    # A link may hand the guest to another device, but not behind the back of whoever plays there.
    host.tab("My games")
    host.section("You").get_by_text("Play on another device").click()
    link = host.field("Open this link there").input_value()
    friend.page.goto(link)
    friend.page.get_by_role("dialog", name="This browser then forgets").get_by_role("button", name="Continue").click()
    expect(friend.section("You")).to_contain_text("North")
    expect(friend.section("Under way")).to_contain_text("Waiting for an opponent")
    assert me(service, link.partition("player-token=")[2])["name"] == "North"


def test_every_language_fits_the_narrowest_phone_and_the_choice_is_kept(front):
    front = front("#view=friends", phone=True)
    page = front.page
    page.set_viewport_size({"width": 320, "height": 560})
    page.emulate_media(color_scheme="dark")
    for language in ("de", "fr", "es", "pt", "ja", "ar"):
        page.locator("[name=language]").select_option(language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert front.overflow() == 0, language
    front.load("#view=daily")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page).to_have_title("سوليتير كلوندايك")
    expect(page.locator("#settings")).to_contain_text("نموذج لغوي")
    expect(page.get_by_role("timer")).to_be_in_viewport()
    assert (front.overflow(), serious_findings(page)) == (0, [])

    page.set_viewport_size({"width": 640, "height": 280})
    assert front.element.evaluate("(board) => board.offsetTop + board.offsetHeight") <= 280


def test_the_typescript_example_has_no_casts_and_wins(service):
    npm = need("npm")
    node_package("openapi-typescript")
    assert not re.search(r"\bas \w|\bany\b|@ts-|\w!\W", (ROOT / "examples" / "play.ts").read_text())
    run = subprocess.run([npm, "run", "example", "--", service.target], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"^won in \d+ moves$", run.stdout, re.MULTILINE)
