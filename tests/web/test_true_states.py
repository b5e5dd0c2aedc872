"""What a screen says of a game's clock, score and outcome is what the server holds."""

import re

from playwright.sync_api import expect

from tests.support.people import challenge, enter, me, signed
from tests.support.servers import ADMIN_KEY, wait_until

from .board import Board, given
from .front_page import FrontPage
from .test_board_matches import join

LONG_NAME = "W" * 40
SET_HIDDEN = """(value) => {
  if (value) Object.defineProperty(document, "hidden", { value, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_dealing_pauses_a_game_under_way_and_leaves_no_trace_of_an_untouched_one(device, service):
    token = signed("dealer")
    front = FrontPage(device(), service, f"#seed=hello&player-token={token}")
    played = front.started(1)
    # The address now names this game, and not its seed.
    expect(front.button("New")).to_be_visible()
    front.stock.click()
    front.in_step(1)
    front.use("Deal")
    front.started(2)
    front.use("Deal")
    front.started(3)
    front.press("New")
    last = front.started(4)

    def games():
        return [(one["id"], one["paused"]) for one in service.get("/v1/players/me/games", token=token)["games"]]

    wait_until(lambda: games() == [(last["id"], False), (played["id"], True)])
    assert me(service, token)["stats"]["played"] == 0
    front.page.go_back()
    wait_until(lambda: front.address == {"game": last["id"]})
    front.page.go_back()
    expect(front.notice).to_contain_text("Paused")
    front.press("Resign")
    expect(front.element.locator(".curtain")).to_contain_text("Give up?")

    # Nor is one kept that is left for a challenge.
    front.use("Deal")
    wait_until(lambda: len(games()) == 2 and games()[0][0] not in (last["id"], played["id"]))
    expect(front.button("Hint")).to_be_visible()
    front.page.goto(f"{front.url}#challenge={challenge(service)}")
    expect(front.button("Start")).to_be_visible()
    wait_until(lambda: games() == [(played["id"], True)])


def test_the_clock_stops_while_nobody_can_see_a_game_of_their_own(timed_service, device, clock):
    api, token = timed_service, signed("sleeper")
    front = FrontPage(device(), api, f"#variant=classic&player-token={token}")
    page, path = front.page, f"/v1/games/{front.started(1)['id']}"

    def is_paused():
        # Playwright hands over requests only while it is being called.
        return page.evaluate("true") and api.get(path, token=token)["paused"]

    clock.advance(60)
    page.evaluate(SET_HIDDEN, True)
    wait_until(is_paused)
    clock.advance(3600)
    page.evaluate(SET_HIDDEN, False)
    wait_until(lambda: not is_paused())
    expect(front.figure("Time")).to_have_text(re.compile(r"^1:0\d$"))

    page.goto(f"{api.target}/blank")
    wait_until(is_paused)
    clock.advance(3600)
    page.goto(front.url)
    wait_until(lambda: not is_paused())
    expect(front.figure("Time")).to_have_text(re.compile(r"^1:0\d$"))
    expect(front.notice).to_have_count(0)

    # The player's own pause stays. A ranked attempt and a site's game are not even asked to stop.
    front.press("Pause")
    expect(front.notice).to_contain_text("The clock has stopped.")
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    attempt, sites = enter(api, challenge(api), token).created, api.deal().created
    for count, fragment in enumerate([f"game={attempt['id']}", f"game={sites['id']}&token={sites['token']}", None], 2):
        page.evaluate(SET_HIDDEN, True)
        page.evaluate(SET_HIDDEN, False)
        if fragment:
            page.goto(f"{front.url}#{fragment}")
            front.started(count)
    front.stock.click()
    assert (front.heard("move")[0]["game"]["paused"], {"pause", "resume"} & set(asked)) == (False, set())


def test_a_pause_reaches_a_watcher_and_offline_the_figures_stay_true(embed, service):
    game = service.deal(variant="windows", seed="hello")
    watching = f'game="{game.created["id"]}" watch-token="{game.created["watch_token"]}"'
    page = embed(given(game), before=f"<klondike-game {watching}></klondike-game>").page
    watcher, board = (Board(page, service, element) for element in page.locator("klondike-game").all())
    watcher.heard("start")
    board.press("Pause")
    expect(watcher.figure("Paused")).to_be_visible()
    board.press("Continue")
    expect(watcher.figure("Time")).to_be_visible()

    board.press("Pause")
    expect(board.figure("Paused")).to_be_visible()
    page.route("**/v1/**", lambda route: route.abort())
    page.evaluate("() => { WebSocket.prototype.send = function () { this.close(); }; }")
    board.press("Continue")
    expect(board.caption).to_have_text("The clock starts when the server answers.")
    board.press("Queen of hearts")
    expect(board.figure("Score")).to_have_text("5")
    expect(board.connection).to_contain_text("Reconnecting")
    board.press("Pause")
    expect(board.voice).to_contain_text("The clock cannot stop without the server.")
    page.unroute("**/v1/**")
    page.evaluate("dispatchEvent(new Event('online'))")
    assert board.in_step(1)["paused"] is False
    expect(board.figure("Time")).to_be_visible()
    expect(board.caption).to_have_text("Windows")


def test_a_board_leaves_anothers_game_alone_and_says_that_a_deal_cannot_be_won(embed, service):
    page = embed('seed="bench-7"', before='<klondike-game seed="bench-7"></klondike-game>').page
    other, board = (Board(page, service, element) for element in page.locator("klondike-game").all())
    for one in (other, board):
        one.heard("start")
    board.press("More")
    expect(board.notice).to_contain_text("How to play")
    expect(board.button("Unfinished games")).to_have_count(0)
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('A sandbox.')); }")
    board.press("Copy")
    expect(board.notice).to_contain_text("It is selected, for you to copy.")
    board.press("Can it still be won?", "Ask the solver")
    expect(board.notice).to_contain_text("This deal cannot be won.")


def test_a_match_bears_the_typed_name_and_is_listed_as_it_ended(device, service):
    front = FrontPage(device(phone=True), service, "#view=friends")
    front.started(1)
    front.field("Your name").fill("North")
    front.use("Invite a friend")
    assert front.started(2)["seats"][0]["player"]["name"] == "North"
    front.press("Cancel the match", "New match")
    join(service, front.heard("start", 3)[2], token=signed(LONG_NAME))
    front.resign()
    expect(front.notice).to_contain_text(LONG_NAME)
    assert front.notice.evaluate("(notice) => notice.scrollWidth <= notice.clientWidth")

    player = f"/v1/players/{front.started(2)['seats'][0]['player']['id']}"
    assert service.call("PATCH", player, {"name_locked": True}, token=ADMIN_KEY).status == 200
    front.field("Your name").evaluate(
        """(input) => {
          input.value = "South";
          [...document.querySelectorAll("#menu button")].find((one) => one.textContent === "Make a link").click();
        }"""
    )
    expect(front.section("Challenge a friend")).to_contain_text("The organiser has set your name")
    front.tab("My games")
    expect(front.section("Finished").get_by_role("link")).to_contain_text(["Lost", "The match was cancelled"])


def test_an_expired_sign_in_is_told_once_and_public_results_go_on(timed_service, device, clock):
    api = timed_service
    contest = challenge(api)
    enter(api, contest, signed("nameless", name=None)).play("resign")
    token = signed("brief", exp=clock() // 1000 + 600)
    front = FrontPage(device(), api, f"#results={contest}&lang=de&player-token={token}")
    front.started(1)
    names = front.page.get_by_role("rowheader")
    expect(names).to_have_text(["Spieler"])

    clock.advance(1200)
    enter(api, contest, signed("Later")).play("resign")
    front.page.evaluate("dispatchEvent(new Event('online'))")
    expect(names).to_have_count(2)
    expect(front.page.locator("#menu").get_by_text(re.compile("abgelaufen"))).to_have_count(1)
    front.tab("Meine Spiele")
    for name in ("Deine Statistik", "Herausforderungen", "Beendet", "Du"):
        expect(front.section(name).locator("p").first).to_have_text("Melde dich neu an, um das zu sehen.")
    expect(front.page.locator("#menu").get_by_text(re.compile("abgelaufen"))).to_have_count(1)


def test_a_player_who_is_skipped_as_stuck_is_told(timed_service, device, clock):
    api = timed_service
    match = api.post("/v1/matches", {"mode": "turns", "seed": "0", "idle_seconds": 600}).json
    friend = join(api, {"match": match, "invite": match["invite"]})
    friend.play("d")
    front = FrontPage(device(), api, f"#match={match['id']}&token={match['token']}")
    front.press("I'm stuck")
    expect(front.caption).to_have_text("Opponent to play · You count as stuck until either of you gets further")
    friend.play("d")
    expect(front.caption).to_contain_text("Your turn")
    clock.advance(601)
    expect(front.voice).to_contain_text("You are stuck, so your turn was skipped.")
