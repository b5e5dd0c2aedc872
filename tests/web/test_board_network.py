"""The board on a bad network. In the deal `hello`, the piles show JS 3C 5H 6H QH KC KD."""

from playwright.sync_api import expect

from tests.support.people import signed

from .board import Board, watched


def test_cards_move_before_the_server_answers_and_a_dropped_reply_repeats_nothing(embed):
    board = embed('seed="hello"')
    next_request = board.hold_moves()
    board.press("Queen of hearts")
    board.drag("5H", "t6")
    expect(board.voice).to_contain_text("The 5 of hearts cannot go there.")
    board.drag("JS", "t6")
    board.stock.click()
    board.press("Undo", "King of diamonds")
    assert [board.shown()[pile] for pile in ("t1", "t3", "t6")] == [["KD"], ["5H"], ["KC", "QH", "JS"]]
    expect(board.connection).to_contain_text("5 moves are still to be sent")
    assert board.on_server()["version"] == 0

    first = next_request()
    assert first.fetch().ok
    first.abort()
    again = next_request()
    assert again.request.headers["idempotency-key"] == first.request.headers["idempotency-key"]
    board.page.unroute("**/moves")
    assert board.in_step(5)["moves"] == 3
    expect(board.connection).to_be_hidden()


def test_offline_no_card_is_burnt_unseen_and_a_reload_loses_no_move(embed):
    board = embed('variant="vegas" seed="hello"')
    board.heard("start")
    board.page.route("**/v1/**", lambda route: route.abort())
    board.press("Queen of hearts", "Jack of spades")
    expect(board.connection).to_contain_text("Reconnecting")
    for _ in range(8):
        board.page.mouse.click(*board.grips("[data-pile=stock] button")[0])
    expect(board.toast).to_contain_text("until the server has turned the card up")
    expect(board.figure("Stock")).to_have_text("23")

    board.reload()
    expect(board.connection).to_contain_text("3 moves are still to be sent")
    assert board.shown()["t6"] == ["KC", "QH", "JS"]
    board.page.unroute("**/v1/**")
    board.page.evaluate("dispatchEvent(new Event('online'))")
    assert len(board.in_step(3)["waste"]) == 1


def test_a_part_that_could_not_be_fetched_is_fetched_again(embed):
    board = embed('seed="hello"')
    board.heard("start")
    board.page.route("**/menu.js", lambda route: route.abort(), times=1)
    board.press("More")
    expect(board.toast).to_contain_text("cannot be reached")
    board.press("More")
    expect(board.notice).to_contain_text("Four-colour deck")


def test_seven_live_boards_leave_room_for_an_eighth_to_play(embed, service):
    games = [service.deal(seed="hello") for _ in range(7)]
    watchers = "".join(f"<klondike-game {watched(game)}></klondike-game>" for game in games)
    page = embed('seed="hello"', before=f'<style nonce="site">[game] {{ display: none }}</style>{watchers}').page
    boards = [Board(page, service, element) for element in page.locator("klondike-game").all()]
    for board in boards:
        board.heard("start")
    boards[-1].stock.click()
    boards[-1].in_step(1)
    for game in games:
        game.play("d")
    for board in boards:
        assert board.heard("move")[0]["game"]["version"] == 1


def test_a_renewed_token_opens_the_game_and_sends_the_moves_that_waited(embed, service):
    game, expired = service.deal(token=signed("renewing"), seed="hello"), signed("renewing", exp=1)
    board = embed(f'game="{game.created["id"]}" player-token="{expired}"')
    expect(board.notice).to_contain_text("Your sign-in has expired")
    board.change(player_token=signed("renewing"))
    board.heard("start")
    board.change(player_token=expired)
    board.stock.click()
    expect(board.connection).to_contain_text("Your sign-in has expired. 1 move is still to be sent.")
    assert board.heard("error", 2)[1]["problem"]["code"] == "unauthorized"
    board.change(player_token=signed("renewing", exp=2**34))
    assert board.heard("move")[0]["game"]["version"] == game.get()["version"] == 1


def test_it_finds_the_service_under_a_path_prefix(device, site, service):
    page, asked = device(), []

    def proxy(route):
        asked.append(route.request.url)
        route.continue_(url=route.request.url.replace("/cards/", "/"))

    page.route(f"{service.target}/**", proxy)
    page.goto(site("<klondike-game></klondike-game>", script="/cards/embed.js"))
    Board(page, service).in_step(0)
    assert f"{service.target}/cards/v1/games" in asked
    assert all(url.startswith(f"{service.target}/cards/") for url in asked)
