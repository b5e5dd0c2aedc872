"""Every game has an address and a place on the player's list, and leaving it destroys nothing."""

import json

from playwright.sync_api import expect

from tests.support.people import challenge, enter, signed
from tests.support.servers import ADMIN_KEY, wait_until
from tests.support.vectors import moves

from .board import Board, attributes_of, given

LIST = """async ([service, token]) => {
  const [{ Klondike, pageStorage }, { myGames }] =
    await Promise.all(["client/index.js", "board/games.js"].map((path) => import(`${service}/${path}`)));
  const client = new Klondike(service, { storage: pageStorage });
  await client.setToken(token, { merge: false });
  return myGames(client);
}"""


def listed(board, token=None):
    return {one["id"]: one["status"] for one in board.page.evaluate(LIST, [board.service.target, token])}


def test_a_game_that_is_left_is_kept_or_given_up_as_the_player_says(embed, service):
    board = embed('variant="turn-one"')
    untouched = board.heard("start")[0]
    board.press("New")
    kept = board.heard("start", 2)[1]
    path = f"/v1/games/{untouched['game']['id']}"
    wait_until(lambda: service.get(path, token=untouched["watchToken"]).status == 404)

    board.stock.click()
    board.in_step(1)
    board.press("New", "Keep it and deal")
    given_up = board.heard("start", 3)[2]["game"]["id"]
    board.stock.click()
    board.press("New", "Give up and deal")
    last = board.heard("start", 4)[3]["game"]["id"]
    assert [end["game"]["id"] for end in board.heard("end")] == [given_up]
    assert listed(board) == {last: "playing", given_up: "lost", kept["game"]["id"]: "playing"}

    board.choose("Unfinished games")
    board.button("Turn one", exact=False).click()
    expect(board.notice).to_contain_text("Paused")
    board.press("Continue")
    board.reload()
    assert board.in_step(1)["id"] == kept["game"]["id"]


def test_an_address_leads_back_to_a_game_and_its_link_lets_others_watch(embed):
    board = embed('variant="vegas" seed="hello"')
    address = board.heard("start")[0]["address"]
    expect(board.button("Restart")).to_be_visible()
    board.stock.click()
    board.element.evaluate("(board) => ['variant', 'seed'].forEach((name) => board.removeAttribute(name))")
    board.heard("start", 2)
    board.change(**address)
    assert board.heard("start", 3)[2]["game"]["id"] == address["game"]

    board.press("More")
    watcher = embed(attributes_of(board.element.get_by_label("Link to watch").input_value()))
    watcher.stock.click()
    board.press("Close", "Queen of hearts")
    assert watcher.in_step(2)["id"] == address["game"]
    assert listed(watcher) == {}

    board.press("New", "Keep it and deal")
    dealt = board.heard("start", 4)[3]
    assert (dealt["game"]["variant"], dealt["game"]["seed"]) == ("vegas", None)
    # A page that follows the address does not make the board open the game again.
    board.change(**dealt["address"])
    board.stock.click()
    board.in_step(1)
    assert len(board.heard("start")) == 4


def test_two_boards_resume_their_own_games_whatever_the_sites_styles(embed, service):
    styles = "* { font: 60px serif; direction: rtl; letter-spacing: 9px } button, div { display: none !important }"
    styles += "klondike-game { height: 260px; --klondike-felt: rgb(1, 2, 3) }"
    first = f'<style nonce="site">{styles}</style><klondike-game seed="hello"></klondike-game>'
    page = embed('seed="hello"', before=first).page
    boards = [Board(page, service, page.locator("klondike-game").nth(n)) for n in (0, 1)]
    boards[0].stock.click()
    boards[1].play(moves("QH>t6 d"))
    before = [boards[0].in_step(1)["id"], boards[1].in_step(2)["id"]]
    page.reload()
    assert [boards[0].in_step(1)["id"], boards[1].in_step(2)["id"]] == before
    assert boards[0].heard("start")[0]["resumed"]
    expect(boards[0].element.locator(".board")).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(boards[0].button("Undo")).to_have_css("letter-spacing", "normal")


def test_what_release_1_0_stored_still_opens(embed, service):
    guest = service.post("/v1/players", {"name": "North"}).json
    solo, members, finished = service.deal(variant="vegas"), service.deal(token=signed("member")), service.deal()
    elsewhere = service.deal(token=signed("member"))
    solo.play("d")
    finished.play("d resign")
    contest = challenge(service)
    attempt = enter(service, contest, guest["token"])
    match = service.post("/v1/matches", {"mode": "race"}).json

    def slot(made, **more):
        return {"id": made["id"], "token": made["token"], "watchToken": made["watch_token"], **more}

    replay = {"id": finished.created["id"], "token": finished.created["watch_token"], "title": "Classic"}
    stored = {
        "guest": {name: guest[name] for name in ("id", "name", "token")},
        'board  1 {"variant":"vegas"}': slot(solo.created),
        'board my board 1 {"player-token":"member"}': slot(members.created),
        f'board  1 {{"challenge":"{contest}"}}': slot(attempt.created),
        'board  1 {"match-mode":"race"}': slot(match, invite=match["invite"]),
        "saved": [{"kind": "game", **slot(elsewhere.created)}],
        "listed for member": [elsewhere.created["id"]],
        "finished": [{**replay, "result": "lost in 0:01, 1 move"}],
    }
    board = embed('variant="unknown"')
    board.heard("error")
    entries = {f"klondike {service.target}/ {name}": json.dumps(value) for name, value in stored.items()}
    board.page.evaluate("(entries) => Object.assign(localStorage, entries)", entries)

    board = embed('variant="vegas"', on=board)
    assert board.in_step(1)["id"] == solo.created["id"]
    assert set(listed(board)) == {match["id"], *(one.created["id"] for one in (solo, finished, attempt))}
    assert set(listed(board, signed("member"))) == {members.created["id"]}
    left = board.page.evaluate("(keys) => keys.map((key) => JSON.parse(localStorage.getItem(key)))", list(entries))
    assert [name for name, value in zip(stored, left, strict=True) if value] == ["guest", "saved"]
    assert elsewhere.created["token"] not in json.dumps(left)
    board.element.evaluate("(board, game) => board.open({ game })", finished.created["id"])
    expect(board.button("Replay")).to_be_visible()

    board = embed('match-mode="race"', on=board)
    assert match["invite"] in board.element.get_by_label("Invite link").input_value()
    board = embed(f'challenge="{contest}"', on=board)
    assert board.heard("start")[0]["game"]["id"] == attempt.created["id"]
    board.resign()
    expect(board.notice).to_contain_text("Rank 1 of 1")


def test_buttons_show_what_is_left_and_the_page_can_answer_with_a_grant(embed, service):
    game = service.deal(hint_limit=0, undo_limit=0)
    board = embed(given(game))
    board.page.evaluate(
        "window.kinds = []; addEventListener('klondike-limit', ({ detail }) => kinds.push(detail.kind))"
    )
    board.stock.click()
    board.in_step(1)
    for count, name in enumerate(["Hint (0)", "Undo (0)"], 1):
        board.press(name)
        wait_until(lambda count=count: board.page.evaluate("kinds.length") == count)
    assert board.page.evaluate("kinds") == ["hints", "undos"]
    service.post(f"{game.path}/grants", {"hints": 2, "undos": 1}, token=ADMIN_KEY)
    board.page.evaluate("document.querySelector('klondike-game').refresh()")
    board.press("Hint (2)")
    expect(board.button("Hint (1)")).to_be_visible()
    board.press("Undo (1)")
    board.in_step(2)
    expect(board.button("Undo (0)")).to_be_visible()
