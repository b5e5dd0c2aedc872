"""One browser, several people and several tabs."""

import re

from playwright.sync_api import expect

from tests.support.people import challenge, signed
from tests.support.servers import ADMIN_KEY, wait_until

from .board import Board
from .front_page import DESKTOP, FrontPage

EVERYTHING = "JSON.stringify([localStorage, sessionStorage])"


def test_a_guest_signs_in_and_out_while_another_tab_is_used(new_page, service):
    contest, token = challenge(service), signed("library-user")
    first = FrontPage(new_page(viewport=DESKTOP), service, f"#challenge={contest}")
    first.element.get_by_label("Your name").fill("Early Bird")
    first.press("Start")
    attempt = first.started(1)
    first.page.evaluate("(token) => { location.hash = `view=games&player-token=${token}` }", token)
    first.page.get_by_role("dialog").get_by_role("button", name="Continue").click()
    expect(first.section("You").get_by_role("button", name="Sign out")).to_be_visible()
    assert first.started(2)["id"] == attempt["id"]
    # This is what closing the tab would leave.
    assert not re.search("play_|watch_|guest_", first.page.evaluate("JSON.stringify(localStorage)"))

    second = FrontPage(first.page.context.new_page(), service, f"#challenge={contest}")
    expect(second.notice).to_contain_text("sign in again")
    expect(second.button("Start")).to_have_count(0)
    second.press("I am someone else")
    second.press("Start")
    others = second.started(1)
    second.page.close()

    first.page.reload()
    assert first.started(1)["id"] == attempt["id"]
    assert [game["id"] for game in service.get("/v1/players/me/games", token=token)["games"]] == [attempt["id"]]
    first.use("Sign out")
    expect(first.section("You")).to_contain_text("You play as \u2068Guest")
    left = first.page.evaluate(EVERYTHING)
    assert others["id"] in left
    traces = (attempt["id"], attempt["player"]["id"], token, "library-user", "Early Bird", "owner", "signed in")
    assert [trace for trace in traces if trace in left] == []


def test_a_signed_in_player_chooses_a_name_unless_it_is_locked(embed, service):
    token = signed("nameless")
    board = embed(f'challenge="{challenge(service)}" player-token="{token}"')
    board.element.get_by_label("Your name").fill("Chosen")
    board.press("Start")
    player = board.heard("start")[0]["game"]["player"]
    assert player["name"] == "Chosen"

    assert service.call("PATCH", f"/v1/players/{player['id']}", {"name": "Set"}, token=ADMIN_KEY).status == 200
    board.change(challenge=challenge(service))
    expect(board.button("Start")).to_be_visible()
    expect(board.element.get_by_label("Your name")).to_have_count(0)


def test_a_sandbox_offers_a_ranked_attempt_only_by_link(device, site, service):
    contest, page = challenge(service), device()
    inner = site(f'<klondike-game challenge="{contest}"></klondike-game>')
    page.goto(site(f'<iframe sandbox="allow-scripts" width="600" height="500" src="{inner}"></iframe>', script=None))
    board = Board(page, service, page.frame_locator("iframe").locator("klondike-game"))
    link = f"{service.target}/#challenge={contest}"
    expect(board.notice.get_by_role("link")).to_have_attribute("href", link)
    expect(board.notice.get_by_label("Or copy its link")).to_have_value(link)
    expect(board.button("Start")).to_have_count(0)


def test_a_guest_with_a_streak_gets_a_link_that_brings_them_back(timed_service, clock, new_page):
    service, terms = timed_service, {"winnable": False, "goal": {"type": "cards", "count": 1}}
    clock.set("2031-05-14T12:00:00Z")
    assert service.call("PUT", "/v1/series/kept", terms, token=ADMIN_KEY).status == 200
    assert service.call("PUT", "/v1/series/kept/days/2031-05-16", {"seed": "bench-2"}, token=ADMIN_KEY).status < 300
    clock.set("2031-05-16T12:00:00Z")
    page = new_page(viewport=DESKTOP)
    page.add_init_script("if (navigator.storage) navigator.storage.persist = async () => (window.persists = true)")
    front = FrontPage(page, service, "#series=kept")
    front.press("Start")
    front.started(1)
    clock.advance(5)
    front.press("Ace of hearts")
    assert page.evaluate("window.persists")
    front.notice.get_by_text("Keep your streak").click()
    expect(front.notice).not_to_contain_text("another attempt")
    link = front.notice.get_by_label("Save this link").input_value()

    page.evaluate("localStorage.clear()")
    front.load(link)
    expect(front.notice).to_contain_text("Rank 1 of 1")


def test_a_list_that_comes_after_the_sign_out_leaves_no_token_behind(device, service):
    token = signed("leaver")
    game = service.post("/v1/games", token=token)
    front, held = FrontPage(device(), service, f"#player-token={token}"), []
    front.started(1)
    front.page.route("**/me/games?status=open*", lambda route: held.append(route))
    front.tab("My games")
    wait_until(lambda: front.page.evaluate("true") and held)
    # The button would also reload the page, a moment later.
    front.page.evaluate("import('./page/player.js').then(({ signOut }) => signOut())")
    held[0].continue_()
    expect(front.section("Under way").locator(".live > *")).to_have_count(1)
    assert game["token"] not in front.page.evaluate(EVERYTHING)
