"""Playing the element on someone else's site. In the deal `hello`, the piles show JS 3C 5H 6H QH KC KD."""

import re
import time

from playwright.sync_api import expect

from tests.support.people import challenge, signed
from tests.support.vectors import moves, winning_moves

from .board import Board, attributes_of, given, serious_findings

HELLO = 'seed="hello"'


def test_a_game_is_won_by_pointer_and_replayed(embed, service):
    game, line = service.deal(variant="vegas", seed="bench-9"), winning_moves("vegas", "bench-9")
    game.post("/moves", {"moves": line[:89]})
    board = embed(given(game))
    board.heard("start")
    board.play(line[89:101])
    board.in_step(101)
    board.page.emulate_media(reduced_motion="no-preference")
    board.press("Finish")

    expect(board.notice).to_contain_text("You won!")
    expect(board.figure("Score")).to_have_text("208")
    expect(board.element.locator(".confetti")).to_have_count(1)
    assert [end["game"]["status"] for end in board.heard("end")] == [game.get()["status"]] == ["won"]
    heard = [event for move in board.heard("move") for event in move["events"]]
    assert heard == game.get("/events?since=89")["events"]

    board.page.emulate_media(reduced_motion="reduce")
    board.button("Replay").dispatch_event("click")
    expect(board.figure("Replay")).to_contain_text("0 of")
    board.press("Next")
    assert board.shown()["f2"] == ["AD"]
    board.element.get_by_role("slider").press("End")
    assert [card for pile in board.shown().values() for card in pile] == ["KC", "KD", "KH", "KS"]
    board.press("Close")
    expect(board.notice).to_contain_text("You won!")


def test_a_page_shows_a_record_and_follows_its_steps(embed):
    board = embed(HELLO)
    board.heard("start")
    record = {"seed": "hello", "moves": moves("QH>t6 d undo")}
    board.element.evaluate("(board, record) => board.review(record, { closable: false })", record)
    expect(board.figure("Replay")).to_have_text("0 of 3")
    board.element.evaluate("(board) => board.seek(2)")
    assert board.shown()["waste"] == ["9C"]
    assert [(one["step"], one["steps"]) for one in board.heard("step")] == [(0, 3), (2, 3)]
    expect(board.button("Close")).to_have_count(0)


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

    press("p")
    expect(board.notice).to_contain_text("Paused")
    assert board.on_server()["paused"]
    press("d Tab Enter")
    expect(board.notice).to_have_count(0)
    press("d")
    assert not board.in_step(7)["paused"]


def test_a_double_tap_plays_one_card_and_a_tap_after_a_flick_counts(embed):
    board = embed('variant="vegas" seed="dt16"', phone=True)
    touch = board.page.context.new_cdp_session(board.page)

    def gesture(at, *points):
        """Stamped with its time, so that a busy machine cannot slow it down."""
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
        for n, (kind, point) in enumerate([*zip(kinds, points, strict=True), ("touchEnd", None)]):
            fingers = [dict(zip("xy", point, strict=True))] if point else []
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": at + n / 100})

    ace, stock = board.grips("[data-card=AD]", "[data-pile=stock] button")
    now = time.time()
    gesture(now, ace)
    assert any(move["type"] == "move" for move in board.in_step(1)["legal_moves"])
    gesture(now + 0.2, ace)
    gesture(now + 0.3, stock)
    assert [move["type"] for move in board.in_step(2) and board.on_server("/record")["moves"]] == ["move", "draw"]

    board.change(seed="hello")
    board.heard("start", 2)
    queen, king, stock = board.grips("[data-card=QH]", "[data-card=KC]", "[data-pile=stock] button")
    now = time.time()
    gesture(now, queen, [queen[0] + 20, queen[1]], king)
    gesture(now + 0.08, stock)
    assert board.in_step(2)["tableau"][5]["up"] == ["KC", "QH"]


def test_a_hint_gives_its_reason_and_a_tap_on_its_card_follows_it(embed, service):
    game = service.deal(seed="30")
    game.play("AD>f d d d d d d d d JD>t1 TS>t1 JS>t7 2D>f")
    board = embed(given(game))
    # Two piles take the ten, and a plain tap would send it to the one on the right.
    hint = {"move": moves("TH>t4")[0], "version": 13, "reason": "turns_card_up"}
    board.page.route("**/hints", lambda route: route.fulfill(response=route.fetch(), json=hint))
    board.press("Hint")
    expect(board.toast).to_have_text("Move the 10 of hearts to pile 4. It turns a card up.")
    board.press("10 of hearts")
    played = board.in_step(14)
    assert (played["tableau"][3]["up"][-1], played["hints"]) == ("TH", 1)


def test_a_goal_and_a_limit_on_moves_show_on_the_table(embed):
    board = embed("""seed="bench-2" goal='{"type": "card", "card": "AH"}' move-limit="2" """)
    expect(board.caption).to_have_text("Classic · Goal: the Ace of hearts on its foundation")
    board.stock.click()
    expect(board.figure("Moves")).to_have_text("1 of 2")
    board.press("Undo")
    board.stock.click()
    expect(board.notice).to_contain_text("Out of moves")
    board.press("Same deal again", "Ace of hearts")
    expect(board.notice).to_contain_text("Goal reached!")
    link = board.element.get_by_label(re.compile("Link to this deal, seed .bench-2")).input_value()
    again = embed(attributes_of(link), on=board).heard("start")[0]["game"]
    assert (again["seed"], again["goal"]["card"], again["move_limit"]) == ("bench-2", "AH", 2)


def test_a_stale_board_catches_up_and_a_stuck_game_says_so(embed, service):
    game = service.deal(seed="207")
    board = embed(f'{given(game)} theme="dark"')
    board.heard("start")
    game.play("d d d d d d d")
    board.stock.click()
    expect(board.voice).to_contain_text("another window")
    board.stock.click()
    expect(board.notice).to_contain_text("You are stuck")
    table, banner = board.element.locator(".table").bounding_box(), board.notice.bounding_box()
    assert banner["y"] >= table["y"] + table["height"] - 1
    assert serious_findings(board.page) == []
    board.press("Undo last move")
    expect(board.stock).to_have_accessible_name(re.compile("^Stock, 3 cards"))
    expect(board.notice).to_have_count(0)
    assert board.in_step(9)["moves"] == 7

    game.play("undo")
    board.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    board.in_step(10)


def test_a_lost_game_goes_back_to_where_it_could_be_won_and_its_review_names_the_losing_move(embed, service):
    board = embed('variant="turn-one" rules=\'{"passes": 1}\' seed="bench-9"')
    start = board.heard("start")[0]
    token = board.element.evaluate("() => JSON.stringify(localStorage).match(/play_[\\w-]+/)[0]")
    path = f"/v1/games/{start['game']['id']}/moves"
    # With one pass, drawing past cards without playing them loses this winnable deal.
    service.post(path, {"moves": moves("d " * 12)}, token=token)
    board.reload()
    board.choose("Can it still be won?")
    expect(board.notice).to_contain_text("will not count in your stats")
    board.press("Ask the solver")
    back = board.button("Go back", exact=False)
    undos = int(re.search(r"\d+", back.inner_text())[0])
    back.click()
    assert board.in_step(12 + undos)["moves"] == 12 - undos
    board.choose("Can it still be won?")
    expect(board.notice).to_contain_text("It can still be won")

    service.post(path, {"moves": moves("d " * undos)}, token=token)
    board.reload()
    board.resign()
    board.press("Back to the cards")
    expect(board.notice).to_have_count(0)
    board.press("Result", "Review")
    expect(board.caption).to_contain_text(f"Step {12 - undos + 1} lost it: Drew the")
    board.element.get_by_role("slider").fill(str(12 - undos))
    board.press("Try from here")
    again = board.heard("start", 2)[-1]["game"]
    assert (again["seed"], again["moves"], again["status"]) == ("bench-9", 12 - undos, "playing")


def test_it_plays_in_a_sandboxed_iframe_which_blocks_storage(device, site, service):
    attributes, page = f'challenge="{challenge(service)}" player-token="{signed("framed")}"', device()
    inner = site(f"<klondike-game {attributes}></klondike-game>")
    page.goto(site(f'<iframe sandbox="allow-scripts" width="600" height="500" src="{inner}"></iframe>', script=None))
    board = Board(page, service, page.frame_locator("iframe").locator("klondike-game"))
    board.element.get_by_label("Your name").press("Enter")
    board.press("Ace of hearts")
    assert board.in_step(1)["foundations"]["H"] == ["AH"]
    assert board.element.evaluate("() => { try { localStorage } catch (error) { return error.name } }")


def test_attributes_choose_the_game_and_a_wrong_one_is_explained(embed, service):
    board = embed('variant="poker"')
    expect(board.notice).to_contain_text("poker")
    assert board.heard("error")[0]["problem"]["code"] == "invalid_request"

    board.change(variant="three-passes", rules='{"draw": 1}', player_token=signed("reader"))
    game = board.heard("start")[0]["game"]
    assert (game["rules"]["draw"], game["rules"]["passes"]) == (1, 3)
    expect(board.figure("Pass")).to_have_text("1 of 3")
    board.change(player_token=signed("reader", exp=2**34))
    board.stock.click()
    board.in_step(1)
    assert [one["id"] for one in service.get("/v1/players/me/games", token=signed("reader"))["games"]] == [game["id"]]
