"""Challenges in the element: the dialog before an attempt, and the rank after it."""

import re

from playwright.sync_api import expect

from tests.support.people import board as leaderboard
from tests.support.people import challenge, enter, names, signed
from tests.support.servers import ADMIN_KEY, wait_until
from tests.support.vectors import winning_moves

from .board import Board, serious_findings

MARKUP = "<img src=x onerror=f()>"


def test_a_guest_is_warned_ranked_and_merged_on_signing_in(embed, service):
    contest = challenge(service, title=MARKUP, scouting="ranked_lower", attempts=2)
    board = embed(f'challenge="{contest}"')
    expect(board.notice).to_contain_text(MARKUP)
    expect(board.notice).to_contain_text("You have 2 attempts left, of up to 1 hour each")
    name = board.element.get_by_label("Your name")
    name.fill("x" * 500)
    board.press("Start")
    expect(board.element.get_by_role("alert")).to_contain_text("1 to 40 characters")
    assert serious_findings(board.page) == []
    name.fill("North")
    board.press("Start")
    expect(board.button("Resign")).to_be_visible()
    expect(board.button("Hint")).to_have_count(0)

    board.stock.click()
    board.press("Undo")
    expect(board.notice).to_contain_text("This undo costs rank")
    board.press("Keep the move")
    assert board.in_step(1)["scouted"] == 0
    board.press("Undo", "Undo anyway")
    assert board.in_step(2)["scouted"] == 1
    board.resign()
    expect(board.notice).to_contain_text("Rank 1 of 1")
    expect(board.notice).to_contain_text("The leaderboard counts undone moves too: 1 in all.")
    board.press("Share")
    expect(board.element.get_by_label("Your result, to share")).to_have_value(re.compile("^Klondike .* 1 move, "))
    expect(board.button("Replay")).to_have_count(0)

    # The name field is empty, and that renames nobody.
    board.press("Try again")
    expect(board.notice).to_contain_text("You have 1 attempt left")
    board.press("Start")
    attempt = board.heard("start", 2)[1]["game"]["id"]
    assert names(leaderboard(service, contest)) == ["North"]

    board.change(player_token=signed("north"))
    assert board.heard("start", 3)[2]["game"]["id"] == attempt
    board.resign()
    expect(board.notice).to_contain_text("Rank 1 of 1")
    expect(board.button("Try again")).to_have_count(0)
    assert names(leaderboard(service, contest)) == ["North"]


def test_the_dialog_says_where_the_player_stands_before_it_asks_for_anything(embed, service):
    board = embed(f'challenge="{challenge(service, guests=False)}"')
    expect(board.notice).to_contain_text("for members only")
    expect(board.notice.locator("input, button")).to_have_count(0)

    voided = challenge(service)
    service.call("DELETE", f"/v1/challenges/{voided}", token=ADMIN_KEY)
    board.change(challenge=voided)
    expect(board.notice).to_contain_text("The organiser has withdrawn it.")

    used, running, token = challenge(service), challenge(service), signed("two devices")
    enter(service, used, token).play("resign")
    board.change(challenge=used, player_token=token)
    expect(board.notice).to_contain_text("You have used every attempt.")
    expect(board.notice).to_contain_text("Rank 1 of 1")

    player = leaderboard(service, used)["entries"][0]["player"]["id"]
    ruling = {"disqualified": True, "reason": "Two accounts."}
    service.call("PATCH", f"/v1/challenges/{used}/entries/{player}", ruling, token=ADMIN_KEY)
    board.change(variant="classic")
    expect(board.notice).to_contain_text("Not ranked: disqualified by the organiserTwo accounts.")

    hasty = signed("hasty")
    strict = service.post("/v1/challenges", {"seed": "bench-2", "rank_by": "moves"}, token=ADMIN_KEY)["id"]
    enter(service, strict, hasty).post("/moves", {"moves": winning_moves("classic", "bench-2")})
    board.change(challenge=strict, player_token=hasty)
    expect(board.notice).to_contain_text("Not ranked: a win this fast needs the organiser's approval")

    barred = signed("barred")
    player = enter(service, strict, barred).play("resign")["game"]["player"]["id"]
    service.call("PATCH", f"/v1/players/{player}", {"banned": True}, token=ADMIN_KEY)
    board.change(player_token=barred)
    expect(board.notice).to_contain_text("Not ranked: the organiser has barred you")

    attempt = enter(service, running, token)
    board.change(challenge=running, player_token=token)
    board.press("Continue")
    assert board.in_step(0)["id"] == attempt.created["id"]
    staying = board.element.evaluate_handle("(board) => ({ answer: board.mayLeave() })")
    expect(board.notice).to_contain_text("the clock of your attempt keeps running")
    board.press("Keep playing")
    assert staying.evaluate("({ answer }) => answer") is False

    board.change(challenge=challenge(service, time_limit_seconds=1))
    board.press("Start")
    expect(board.notice).to_contain_text("Time is up")


def test_par_shows_with_the_terms_and_on_the_table(embed, service):
    contest = challenge(service, seed=None, winnable=True, goal={"type": "cards", "count": 2}, move_limit=60)
    par = service.get(f"/v1/challenges/{contest}")["par"]
    board = embed(f'challenge="{contest}" player-token="{signed("golfer")}"')
    for term in ("Goal: 2 cards on the foundations", "At most 60 moves", f"Par is {par}:", "Ranked by time"):
        expect(board.notice).to_contain_text(term)
    expect(board.notice).to_contain_text("It does not affect your rank")
    board.press("Start")
    expect(board.figure("Par")).to_have_text(str(par))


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
    expect(board.notice).to_contain_text("Daily challenge of May 15, 2031")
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
