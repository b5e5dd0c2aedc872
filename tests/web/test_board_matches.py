"""Double Solitaire in the element. In the deal `0`, seat 0 shows AC and 2H, and seat 1 shows AD."""

import re

from playwright.sync_api import expect

from tests.support.api import Seat
from tests.support.people import signed

from .board import attributes_of, serious_findings

RUNNING = re.compile(r"^\d:\d\d$")


def join(service, start, **options):
    path = f"/v1/matches/{start['match']['id']}"
    return Seat(service, path, service.post(f"{path}/join", {"invite": start["invite"]}, **options).json)


def test_two_browsers_race_for_one_foundation_step_through_it_and_play_again(embed):
    host = embed(f'match-mode="race" seed="0" player-token="{signed("North")}"')
    invitation = attributes_of(host.element.get_by_label("Invite link").input_value())
    friend = embed(invitation, phone=True)
    friend.press("Join the match")
    for board in (host, friend):
        board.in_step(1)
    dealt = friend.shown()
    for clock in ("Your time", "Their time"):
        expect(friend.figure(clock)).to_have_text(RUNNING)

    next_request = friend.hold_moves()
    friend.button("Ace of diamonds").tap()
    assert friend.shown()["f1"] == ["AD"]
    host.press("Ace of clubs")
    expect(friend.voice).to_contain_text(re.compile("North.: Ace of clubs to the foundation."))
    next_request()
    friend.page.unroute("**/moves")
    for board in (friend, host):
        assert [seat["cards"] for seat in board.in_step(3)["seats"]] == [1, 1]
    assert serious_findings(friend.page) == []

    friend.reload()
    friend.resign()
    expect(host.notice).to_contain_text("You won!Opponent resigned.")
    expect(friend.notice).to_contain_text(re.compile("North. wonYou resigned."))
    final = friend.shown()
    friend.press("Replay")
    expect(friend.figure("Replay")).to_have_text("0 of 2")
    expect(friend.caption).to_contain_text(re.compile("North.*You · Double Solitaire · Race"))
    assert friend.shown() == dealt
    friend.press("Next", "Next")
    assert friend.shown() == final

    friend.press("Close", "Rematch")
    expect(friend.notice).to_contain_text("A rematch is on offer.")
    expect(host.button("Accept the rematch")).to_be_visible()
    friend.press("Cancel the match")
    host.press("Rematch")
    # The friend's attributes still name the first match.
    friend.reload()
    friend.press("Accept the rematch")
    for board in (host, friend):
        board.heard("start", 2)
    rematch = host.in_step(1)["id"]
    assert rematch == friend.in_step(1)["id"] != host.heard("start")[0]["match"]["id"]
    friend.reload()
    assert friend.heard("start")[0]["match"]["id"] == rematch


def test_an_inviter_keeps_their_seat_and_hears_how_the_match_ended(embed, service):
    host = embed('match-mode="turns" seed="0"')
    start = host.heard("start")[0]
    link = host.element.get_by_label("Invite link").input_value()
    host.element.evaluate("(board) => board.newGame()")
    assert host.heard("start", 2)[1]["invite"] == start["invite"]
    host = embed(attributes_of(link), on=host)
    expect(host.notice).to_contain_text("Waiting for an opponent")

    host = embed('variant="vegas"', on=host)
    host.heard("start")
    friend = join(service, start)
    host.press("Go to the match")
    expect(host.caption).to_have_text("Opponent to play")
    host.stock.click()
    expect(host.toast).to_have_text("It is your opponent's turn.")
    friend.play("d")
    expect(host.caption).to_have_text("Your turn")
    host.press("Help")
    for topic in ("Drawing from the stock ends it", "no move for 5 minutes", "I'm stuck"):
        expect(host.notice).to_contain_text(topic)

    host.press("Close", "I'm stuck")
    expect(host.caption).to_contain_text("You count as stuck")

    host.page.goto("about:blank")
    friend.play("resign")
    host = embed('match-mode="turns" seed="0"', on=host)
    expect(host.notice).to_contain_text("You won!")
    host.press("New match")
    link = host.element.get_by_label("Invite link").input_value()
    host.press("Cancel the match")
    expect(host.notice).to_contain_text("The match was cancelled")
    late = embed(attributes_of(link))
    expect(late.notice).to_contain_text("This invite was cancelled")
    expect(late.voice).not_to_contain_text("You are invited")


def test_a_players_seat_follows_them_to_another_device_and_an_idle_loss_is_explained(embed, service):
    token = signed("traveller")
    match = service.post("/v1/matches", {"mode": "turns", "seed": "0", "idle_seconds": 1}, token=token).json
    board = embed(f'match="{match["id"]}" invite="{match["invite"]}" player-token="{token}"')
    expect(board.notice).to_contain_text("Waiting for an opponent")
    friend = join(service, {"match": match, "invite": match["invite"]})
    assert (board.heard("start")[0]["match"]["seat"], friend.created["seat"]) == (0, 1)
    expect(board.notice).to_contain_text("You won!Opponent made no move for 1 second.")
