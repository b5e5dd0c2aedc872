"""The element on someone else's site. In the deal `hello`, the piles show JS 3C 5H 6H QH KC KD."""

import re

from playwright.sync_api import expect

from tests.support.people import challenge, signed
from tests.support.servers import wait_until
from tests.support.vectors import moves, winning_moves

from .board import PHONE, Board, serious_findings

HELLO = 'seed="hello"'


def held_requests(board):
    """Requests to move get no further than this list, until the test lets them."""
    held = []
    board.page.route("**/moves", lambda route: held.append(route))
    return held


def next_of(held, board):
    # Playwright hands over requests only while it is being called.
    wait_until(lambda: board.page.evaluate("true") and held)
    return held.pop(0)


def test_a_whole_game_is_won_by_pointer_and_replayed(embed):
    board = embed('variant="vegas" seed="bench-9"')
    board.heard("start")
    dealt = board.shown()
    board.play(winning_moves("vegas", "bench-9")[:101])
    board.in_step(101)
    board.page.emulate_media(reduced_motion="no-preference")
    board.button("Finish").click()

    expect(board.notice).to_contain_text("You won!")
    expect(board.figure("Score")).to_have_text("208")
    expect(board.element.locator(".confetti")).to_have_count(1)
    assert [end["game"]["status"] for end in board.heard("end")] == [board.on_server()["status"]] == ["won"]
    assert [event for move in board.heard("move") for event in move["events"]] == board.on_server("/events")["events"]

    board.page.emulate_media(reduced_motion="reduce")
    board.button("Replay").click()
    expect(board.figure("Replay")).to_contain_text("0 of")
    assert board.shown() == dealt
    board.button("Next").click()
    assert board.shown()["f2"] == ["AD"]
    board.element.get_by_role("slider").press("End")
    assert [card for pile in board.shown().values() for card in pile] == ["KC", "KD", "KH", "KS"]


def test_the_keyboard_plays_and_every_move_is_announced(embed):
    board = embed(HELLO)
    board.heard("start")

    def press(keys):
        for key in keys.split():
            board.page.keyboard.press(key)

    press("Tab")
    expect(board.stock).to_be_focused()
    press("Space")
    expect(board.voice).to_contain_text("Drew the 9 of clubs.")
    press("ArrowDown Space ArrowRight Space")
    expect(board.voice).to_contain_text("The Jack of spades cannot go there.")
    press("ArrowLeft Space ArrowRight ArrowRight ArrowRight ArrowRight Space")
    expect(board.voice).to_contain_text("Jack of spades to pile 5.")
    expect(board.button("Queen of hearts")).to_be_focused()
    press("Enter")
    expect(board.voice).to_contain_text("Queen of hearts and 1 card to pile 6. Turned up the 6 of diamonds.")
    press("ArrowRight ArrowRight 1")
    assert board.in_step(4)["tableau"][0]["up"] == ["KD"]
    press("u d")
    assert board.in_step(6)["tableau"][0]["up"] == []
    press("h")
    expect(board.element.locator(".mark").first).to_be_visible()
    assert board.on_server()["hints"] == 1


def test_a_finger_taps_and_drags_on_a_phone(visit, service):
    board = visit(f"{service.target}/#seed=hello", **PHONE)
    board.button("Queen of hearts").tap()
    board.stock.tap()
    board.in_step(2)
    touch = board.page.context.new_cdp_session(board.page)
    start, end = ({"x": x, "y": y} for x, y in board.grips("[data-card=JS]", "[data-card=QH]"))
    for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert board.in_step(3)["tableau"][5]["up"] == ["KC", "QH", "JS"]
    assert board.page.evaluate("[document.documentElement.scrollWidth, scrollY]") == [360, 0]


def test_the_longest_piles_stay_on_a_table_of_any_size(embed, service):
    tables = embed(HELLO).page.evaluate(
        """async (url) => {
          const { arrange } = await import(url);
          const pile = (count, card) => Array(count).fill({ card, down: !card });
          const sizes = [[320, 380], [360, 498], [640, 246], [894, 678], [1500, 400], [2400, 1300]];
          return [[...pile(6, null), ...pile(13, "AS")], pile(19, "AS")].flatMap((longest) => {
            const [piles, fans] = [new Proxy({}, { get: () => longest }), { waste: 3, "rival-waste": 3 }];
            return sizes.flatMap((size) => [false, true].map((double) => arrange({ piles, fans, double }, ...size)));
          });
        }""",
        f"{service.target}/board/geometry.js",
    )
    assert len(tables) == 24
    for table in tables:
        for box in (box for pile in table["cards"].values() for box in pile):
            assert 0 <= box["x"] <= table["width"] - box["width"]
            assert 0 <= box["y"] <= table["height"] - box["height"]


def test_cards_move_before_the_server_answers(embed):
    board = embed(HELLO)
    held = held_requests(board)
    board.button("Queen of hearts").click()
    board.drag("JS", "t6")
    board.stock.click()
    board.stock.click()
    board.button("Undo").click()
    assert board.shown()["t6"] == ["KC", "QH", "JS"]
    expect(board.figure("Stock")).to_have_text("21")
    board.button("King of diamonds").click()
    assert board.on_server()["version"] == 0

    for count in (1, 5):
        route = next_of(held, board)
        assert len(route.request.post_data_json["moves"]) == count
        route.continue_()
    assert board.in_step(6)["tableau"][0]["up"] == ["KD"]


def test_an_illegal_drag_is_refused_at_once(embed):
    board = embed(HELLO)
    held = held_requests(board)
    board.button("Queen of hearts").click()
    board.drag("5H", "t6")
    assert board.shown()["t6"] == ["KC", "QH"]
    expect(board.voice).to_contain_text("The 5 of hearts cannot go there.")
    next_of(held, board).continue_()
    board.in_step(1)


def test_a_dropped_reply_and_a_spell_offline_lose_and_repeat_nothing(embed):
    board = embed(HELLO)
    held = held_requests(board)
    board.stock.click()
    first = next_of(held, board)
    assert first.fetch().ok
    first.abort()
    again = next_of(held, board)
    assert again.request.headers["idempotency-key"] == first.request.headers["idempotency-key"]
    again.continue_()
    board.in_step(1)

    board.page.unroute("**/moves")
    board.page.context.set_offline(True)
    board.button("Queen of hearts").click()
    board.stock.click()
    expect(board.element.get_by_text("Reconnecting")).to_be_visible()
    board.page.context.set_offline(False)
    assert board.in_step(3)["moves"] == 3
    expect(board.element.get_by_text("Reconnecting")).to_be_hidden()


def test_two_boards_resume_their_own_games_whatever_the_sites_styles(visit, site, service):
    styles = "* { font: 60px serif; direction: rtl; letter-spacing: 9px } button, div { display: none !important }"
    styles += "klondike-game { height: 340px; --klondike-felt: rgb(1, 2, 3) }"
    page = visit(site(f'<style nonce="site">{styles}</style>' + f"<klondike-game {HELLO}></klondike-game>" * 2)).page
    boards = [Board(page, service, page.locator("klondike-game").nth(n)) for n in (0, 1)]
    boards[0].stock.click()
    boards[1].play(moves("QH>t6 d"))
    before = [boards[0].in_step(1)["id"], boards[1].in_step(2)["id"]]
    page.reload()
    assert [boards[0].in_step(1)["id"], boards[1].in_step(2)["id"]] == before
    assert boards[0].heard("start")[0]["resumed"]
    expect(boards[0].element.locator(".board")).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(boards[0].button("Undo")).to_have_css("letter-spacing", "normal")


def test_it_plays_in_a_sandboxed_iframe_which_blocks_storage(visit, site, service):
    inner = site(f'<klondike-game challenge="{challenge(service)}"></klondike-game>')
    page = visit(site(f'<iframe sandbox="allow-scripts" width="700" height="600" src="{inner}"></iframe>')).page
    board = Board(page, service, page.frame_locator("iframe").locator("klondike-game"))
    board.element.get_by_label("Your name").press("Enter")
    board.button("Ace of hearts").click()
    assert board.in_step(1)["foundations"]["H"] == ["AH"]
    assert board.element.evaluate("() => { try { localStorage } catch (error) { return error.name } }")


def test_it_finds_the_service_under_a_path_prefix(new_page, site, service):
    page, asked = new_page(), []

    def proxy(route):
        asked.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace("/cards/", "/")))

    page.route(f"{service.target}/**", proxy)
    page.goto(site("<klondike-game></klondike-game>", script="/cards/embed.js"))
    Board(page, service).in_step(0)
    assert f"{service.target}/cards/v1/games" in asked
    assert all(url.startswith(f"{service.target}/cards/") for url in asked)


def test_attributes_choose_the_game_and_a_wrong_one_is_explained(embed, service):
    board = embed('variant="poker"')
    expect(board.notice).to_contain_text("poker")
    assert board.heard("error")[0]["problem"]["code"] == "invalid_request"

    def change(**attributes):
        board.element.evaluate("(b, all) => Object.entries(all).forEach((one) => b.setAttribute(...one))", attributes)

    change(variant="three-passes", rules='{"draw": 1}', **{"player-token": signed("reader")})
    game = board.heard("start")[0]["game"]
    assert (game["rules"]["draw"], game["rules"]["passes"]) == (1, 3)
    expect(board.figure("Pass")).to_have_text("1 of 3")
    change(**{"player-token": signed("reader", exp=2**34)})
    board.stock.click()
    board.in_step(1)
    assert [one["id"] for one in service.get("/v1/players/me/games", token=signed("reader"))["games"]] == [game["id"]]


def test_a_stale_board_catches_up_and_a_stuck_game_says_so(embed, service):
    game = service.deal(seed="207")
    board = embed(f'game="{game.created["id"]}" token="{game.created["token"]}" theme="dark"')
    board.heard("start")
    game.play("d d d d d d d")
    board.stock.click()
    expect(board.voice).to_contain_text("another window")
    board.stock.click()
    expect(board.notice).to_contain_text("You are stuck")
    board.page.evaluate("document.documentElement.lang = 'en', document.title = 'A site'")
    assert serious_findings(board.page) == []
    board.button("Undo last move").click()
    expect(board.stock).to_have_accessible_name(re.compile("^Stock, 3 cards"))
    expect(board.notice).to_have_count(0)
    assert game.get()["version"] == 9


def test_a_spectator_follows_a_game_and_cannot_play(embed, service):
    game = service.deal(seed="hello")
    board = embed(f'game="{game.created["id"]}" watch-token="{game.created["watch_token"]}"')
    held = held_requests(board)
    board.stock.click()
    game.play("QH>t6")
    assert board.in_step(1)["waste"] == held == []


def test_an_attempt_ends_on_the_board_when_its_time_is_up(embed, service):
    board = embed(f'challenge="{challenge(service, time_limit_seconds=1)}" player-token="{signed("slow")}"')
    board.button("Start").click()
    expect(board.notice).to_contain_text("Time is up")
