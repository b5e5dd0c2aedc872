"""The main flows in Firefox and WebKit: a game, a reload, a challenge and a match."""

import pytest

from tests.support.people import challenge
from tests.support.servers import wait_until

from .drivers import firefox, webkit

BOARD = "const board = document.querySelector('klondike-game'), root = board?.shadowRoot;"
GRIP = """
const [selector, text] = arguments;
const node = [...root?.querySelectorAll(selector) ?? []].find((one) => !text || one.textContent === text);
const box = node?.getBoundingClientRect();
const still = root?.querySelector(".board").getAnimations({ subtree: true }).length === 0;
return box?.width && still ? [Math.round(box.x + box.width / 2), Math.round(box.y + 8)] : null;"""


class Player:
    def __init__(self, send):
        self.send = send

    def run(self, script, *args):
        return self.send("execute/sync", {"script": BOARD + script, "args": args})

    def grip(self, selector, text=""):
        x, y = wait_until(lambda: self.run(GRIP, selector, text))
        return {"type": "pointerMove", "x": x, "y": y, "duration": 0}

    def drag(self, start, *path):
        steps = [start, {"type": "pointerDown", "button": 0}, *path, {"type": "pointerUp", "button": 0}]
        self.send("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def press(self, *labels):
        for label in labels:
            self.drag(self.grip("button", label))

    def type(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.send("actions", {"actions": [{"type": "key", "id": "keyboard", "actions": strokes}]})

    def state(self, version):
        return wait_until(lambda: self.run("return board?.state?.version === arguments[0] && board.state", version))

    def reads(self, text):
        wait_until(lambda: text in self.run("return root?.textContent ?? ''"))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_main_flows(launch, tmp_path, site, service):
    with launch(tmp_path) as send:
        player, page = Player(send), site('<klondike-game seed="hello" theme="light"></klondike-game>')
        send("url", {"url": page})
        player.drag(player.grip("[data-card=QH]"))
        player.state(1)
        player.drag(player.grip("[data-card=JS]"), player.grip("[data-card='5H']"), player.grip("[data-card=QH]"))
        player.state(2)
        player.run("board.focus()")
        player.type("d")
        played = player.state(3)
        assert played["tableau"][5]["up"] == ["KC", "QH", "JS"]
        assert (
            player.run("return getComputedStyle(root.querySelector('.back')).backgroundColor") == "rgb(255, 253, 248)"
        )
        send("url", {"url": site('<klondike-game seed="hello"></klondike-game>')})
        assert player.state(3)["id"] == played["id"]

        player.run("board.lang = 'de'; board.setAttribute('challenge', arguments[0])", challenge(service))
        player.press("Starten", "Aufgeben")
        player.drag(player.grip(".buttons button"))
        player.reads("Platz 1 von 1")

        match = service.post("/v1/matches", {"mode": "race", "seed": "0"}).json
        player.run(
            "board.lang = 'en'; board.setAttribute('match', arguments[0]); board.setAttribute('invite', arguments[1])",
            match["id"],
            match["invite"],
        )
        player.press("Join the match")
        player.drag(player.grip("[data-card=AD]"))
        player.state(2)
        service.post(f"/v1/matches/{match['id']}/moves", {"moves": [{"type": "resign"}]}, token=match["token"])
        player.reads("You won!")
