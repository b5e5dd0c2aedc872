"""Challenges in the element: the dialog before an attempt, and the rank after it."""

import re

from playwright.sync_api import expect

from tests.support.people import challenge, enter, signed
from tests.support.servers import ADMIN_KEY, wait_until

from .board import Board

MARKUP = "<img src=x onerror=f()>"


def test_the_dialog_says_where_the_player_stands_before_it_asks_for_anything(embed, service):
    board = embed(f'challenge="{challenge(service, guests=False)}"')
    expect(board.notice).to_contain_text("for members only")
    expect(board.notice.locator("input, button")).to_have_count(0)

    used, running, token = challenge(service), challenge(service), signed("two devices")
    enter(service, used, token).play("resign")
    board.change(challenge=used, player_token=token)
    expect(board.notice).to_contain_text("You have used every attempt.")
    expect(board.notice).to_contain_text("Rank 1 of 1")

    attempt = enter(service, running, token)
    board.change(challenge=running)
    board.press("Continue")
    assert board.in_step(0)["id"] == attempt.created["id"]
    staying = board.element.evaluate_handle("(board) => ({ answer: board.mayLeave() })")
    expect(board.notice).to_contain_text("the clock of your attempt keeps running")
    board.press("Keep playing")
    assert staying.evaluate("({ answer }) => answer") is False

    board.change(challenge=challenge(service, time_limit_seconds=1))
    board.press("Start")
    expect(board.notice).to_contain_text("Time is up")


def test_midnight_passes_under_an_open_board(timed_service, device, clock):
    api, page = timed_service, device()
    clock.set("2031-05-14T23:50:00Z")
    assert api.call("PUT", "/v1/series/paper", {"winnable": False}, token=ADMIN_KEY).status in (200, 201)
    page.goto(f"{api.target}/blank")
    page.set_content('<script type="module" src="embed.js"></script><klondike-game series="paper"></klondike-game>')
    board = Board(page, api)
    expect(board.button("Start")).to_be_visible()

    clock.set("2031-05-15T23:59:00Z")
    board.press("Start")
    assert wait_until(lambda: board.element.evaluate("(board) => board.state?.challenge_id")) == "paper-2031-05-15"

    clock.set("2031-05-16T00:01:00Z")
    board.resign()
    expect(board.notice).to_contain_text("Rank 1 of 1")
    expect(board.notice).to_contain_text("Challenge of May 15, 2031")
    board.press("Play today's deal")
    expect(board.notice).to_contain_text("You have 1 attempt left")

    # Left alone, the dialog of a challenge follows it from before it opens until it can be practised.
    terms = {"opens_at": "2031-05-16T00:01:01Z", "closes_at": "2031-05-16T00:01:02Z", "time_limit_seconds": 1}
    board.page.evaluate("localStorage.clear()")
    board.element.evaluate("(board) => board.removeAttribute('series')")
    board.change(challenge=challenge(api, **terms))
    expect(board.notice).to_contain_text(re.compile(r"It opens on May 1[56], 2031, \d"))
    clock.advance(2.5)
    expect(board.notice).to_contain_text("It closed on May")
    expect(board.notice.locator("input, button")).to_have_count(0)
    clock.advance(2)
    expect(board.notice).to_contain_text("This is practice")
    board.press("Start")
    expect(board.button("Hint")).to_be_visible()
