"""Races and ladders, on the front page and in the element."""

import re

from playwright.sync_api import expect

from tests.support.people import challenge, enter, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import moves

from .board import PHONE, serious_findings
from .front_page import DESKTOP, FrontPage

MARKUP = "<img src=x onerror=f()>"
KNOWN_DEAL = {"seed": "bench-2", "winnable": False}


def lanes(board):
    return board.element.locator(".lanes li")


def placings(board):
    return board.notice.get_by_role("listitem")


def test_friends_gather_race_watch_and_race_again(device, embed, service):
    page = device()
    page.set_viewport_size(DESKTOP)
    host = FrontPage(page, service, "#view=friends")
    form = host.section("Race your friends")
    host.field("Your name").fill("North")
    form.get_by_label("Seats").select_option("3")
    # A known deal spares the solver.
    page.route("**/v1/challenges", lambda route: route.continue_(post_data=route.request.post_data_json | KNOWN_DEAL))
    host.use("Create a race")
    expect(host.notice).to_contain_text(re.compile("North.'s race"))
    race = host.address["challenge"]
    expect(host.element.get_by_label("Invite link")).to_have_value(f"{host.url}#challenge={race}")

    friend = embed(f'challenge="{race}"', phone=True)
    friend.element.get_by_label("Your name").fill(MARKUP)
    assert serious_findings(friend.page) == []
    friend.press("Take a seat", "Give up my seat", "Take a seat")
    expect(host.notice).to_contain_text(MARKUP)
    friend.reload()
    expect(friend.button("Give up my seat")).to_be_visible()
    expect(friend.button("Start now")).to_have_count(0)
    host.press("Start now")
    expect(lanes(friend)).to_have_text(["You0", "North0"])
    expect(host.button("Resign")).to_be_visible()
    opens_at = service.get(f"/v1/challenges/{race}")["opens_at"]
    assert host.on_server()["created_at"] == friend.on_server()["created_at"] == opens_at

    host.resign()
    expect(lanes(friend).last).to_have_text("NorthEnded on 0")
    dealt = friend.shown()
    host.button("Watch the game of", exact=False).click()
    expect(host.figure("Moves")).to_have_text("0")
    friend.stock.click()
    expect(host.figure("Moves")).to_have_text("1")
    host.press("Close")
    friend.resign()
    expect(host.notice).to_contain_text("You came first")
    expect(friend.notice).to_contain_text("Rank 2 of 2")
    assert serious_findings(friend.page) == []
    placings(friend).last.get_by_role("button").click()
    expect(friend.figure("Replay")).to_have_text("0 of 1")
    assert friend.shown() == dealt
    friend.press("Close", "Rematch")

    host.press("Accept the rematch")
    expect(host.notice).to_contain_text(re.compile(f"{re.escape(MARKUP)}.'s race"))
    expect(host.page).to_have_url(re.compile(f"#challenge={service.get(f'/v1/challenges/{race}')['rematch_id']}"))
    expect(friend.button("Start now")).to_be_visible()
    host.tab("My games")
    expect(host.section("Challenges").get_by_role("link")).to_have_count(2)


def test_attempts_on_two_devices_an_onlooker_and_the_review(embed, service):
    race = challenge(service, seats=2, attempts=2, goal={"type": "cards", "count": 1})
    north, south = signed("Racer North"), signed("Racer South")
    board = embed(f'challenge="{race}" player-token="{north}"')
    board.press("Start")
    board.play(moves("AH>f"))
    board.press("Try again")
    expect(board.button("Resign")).to_be_visible()
    elsewhere = enter(service, race, north)
    elsewhere.play("d")
    expect(board.figure("Moves")).to_have_text("1")
    elsewhere.play("resign")
    expect(board.button("Rematch")).to_be_visible()

    enter(service, race, south).play("d resign")
    onlooker = embed(f'challenge="{race}"', phone=True)
    expect(placings(onlooker)).to_contain_text(["NorthWon", "SouthEnded on 0"])
    expect(onlooker.notice.get_by_role("button")).to_have_count(0)
    assert not any(onlooker.shown().values())
    expect(board.button("Review")).to_have_count(0)
    shown = service.get(f"/v1/challenges/{race}/progress", token=north)["racers"][0]
    assert (shown["status"], shown["game_id"]) == ("won", board.heard("start")[0]["game"]["id"])

    enter(service, race, south).play("resign")
    placings(onlooker).first.get_by_role("button").click()
    expect(onlooker.figure("Replay")).to_have_text("0 of 1")
    for reviewer in (onlooker, board):
        reviewer.press("Review")
        expect(reviewer.figure("Accuracy")).to_be_visible()


def test_a_racer_on_a_shared_device_is_asked_who_they_are_and_outlasts_a_lost_network(embed, service):
    race = challenge(service, seats=2, start="together")
    earlier = embed(f'challenge="{race}" player-token="{signed("Earlier")}"')
    expect(earlier.button("Take a seat")).to_be_visible()
    board = embed('ladder="quick"', on=earlier)
    board.press("I am someone else")
    expect(board.button("Start")).to_be_visible()
    board = embed(f'challenge="{race}"', on=earlier)
    expect(board.notice).to_contain_text("sign in again")
    expect(board.button("Take a seat")).to_have_count(0)
    board.press("I am someone else", "Take a seat")
    expect(board.button("Give up my seat")).to_be_visible()
    board.page.context.set_offline(True)
    expect(board.notice).to_contain_text("Check your connection.")
    service.post(f"/v1/challenges/{race}/seat", token=signed("Rival"))
    board.page.context.set_offline(False)
    expect(lanes(board)).to_have_text(["You0", "Rival0"])


def win_after_a_minute(api, clock):
    """Opens a race on `quick`, and plays its first ace. A deal with none in reach is voided."""
    while True:
        game = api.call("POST", "/v1/ladders/quick/games", token=signed("South"), address="192.0.2.7").json
        path, token, race = f"/v1/games/{game['id']}/moves", game["token"], game["challenge_id"]
        clock.advance(60)
        for _ in range(25):
            move = next((one for one in game["legal_moves"] if one.get("to") == "foundation"), {"type": "draw"})
            game = api.post(path, {"moves": [move]}, token=token).json.get("game", game)
            if game["status"] == "won":
                return
        assert api.call("DELETE", f"/v1/challenges/{race}", token=ADMIN_KEY).status == 204


def test_a_ladders_rival_runs_as_they_did_and_the_result_is_rated(timed_service, api, clock, new_page):
    terms = {"variant": "turn-one", "winnable": False, "goal": {"type": "cards", "count": 1}}
    api.call("PUT", "/v1/ladders/quick", terms, token=ADMIN_KEY)
    win_after_a_minute(api, clock)
    # This service has no socket, so the race is polled.
    board = FrontPage(new_page(**PHONE), timed_service, "#view=friends")
    board.use("Race a stranger")
    board.element.get_by_label("Your name").fill("North")
    board.press("Start")
    expect(lanes(board)).to_have_text(["You0", "South0"])
    dealt = board.shown()
    clock.advance(61)
    board.element.evaluate("(board) => board.refresh()")
    expect(lanes(board).last).to_have_text("SouthWon · 1:00")

    board.resign()
    expect(board.notice).to_contain_text("Rank 2 of 2")
    rating = api.get("/v1/ladders/quick/standings")["entries"][1]["rating"]
    expect(board.notice).to_contain_text(f"Your rating: {rating:,}, provisional")
    expect(placings(board).last).to_contain_text(f"\u2212{1500 - rating}")
    expect(board.section("Standings").get_by_role("row").last).to_have_text(f"2North0/1{rating:,}?")
    assert board.overflow() == 0
    board.button("Replay the game of", exact=False).first.click()
    expect(board.caption).to_contain_text("South")
    assert board.shown() == dealt
    board.press("Close", "Race again")
    expect(lanes(board)).to_have_text(["You0", "No rival yet"])
    board.resign()
    board.page.get_by_label("Language").select_option("ar")
    expect(board.notice).to_contain_text("سابق مجددًا")
