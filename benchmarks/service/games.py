"""Real games as requests: won and lost ones, from the deal to the end."""

import json
import uuid
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from klondike.engine import Action, Deal, Game, rules_for
from klondike.engine.actions import FOUNDATION, WASTE

from .load import Script, request
from .rig import Server

_WINS = Path(__file__).parents[2] / "tests" / "data" / "wins.json"


class Line(NamedTuple):
    variant: str
    seed: str
    actions: Sequence[Action]


class Dealt(NamedTuple):
    id: str
    token: str
    watch_token: str
    base: str = ""  # its site's

    def script(self, actions: Sequence[Action], batch: int = 1, version: int = 0) -> Script:
        """As a careful client sends them, with a version and an Idempotency-Key."""
        return [
            request(
                "POST",
                f"{self.base}/v1/games/{self.id}/moves",
                {"moves": [action.as_json() for action in actions[start : start + batch]], "version": version + start},
                self.token,
                str(uuid.uuid4()),
            )
            for start in range(0, len(actions) - batch + 1, batch)
        ]


def greedy(variant: str, seed: str) -> Line:
    """Play what makes progress, else turn the stock, until two passes bring nothing."""
    game, idle_recycles = Game.start(Deal.from_seed(seed), rules_for(variant)), 0
    while idle_recycles < 2 and (legal := game.legal_moves()):
        covers = {pile[down] for pile, down in zip(game.layout.piles, game.layout.down, strict=True) if down}
        useful = [move for move in legal if move.to == FOUNDATION or move.source == WASTE or move.card in covers]
        action = next(iter(useful or [move for move in legal if move.type != "move"]), None)
        if action is None:
            break
        idle_recycles = 0 if useful else idle_recycles + (action.type == "recycle")
        game.play(action)
    return Line(variant, seed, game.actions())


@cache
def lines() -> list[Line]:
    """Nine known wins and 27 games of a greedy player, over three variants."""
    wins = json.loads(_WINS.read_text())
    won = [Line(win["variant"], win["seed"], [Action.parse(word) for word in win["line"].split()]) for win in wins]
    return [line for n, win in enumerate(won) for line in (win, *(greedy(win.variant, f"g{n}{k}") for k in range(3)))]


def deal(server: Server, line: Line, player_token: str | None = None, base: str = "") -> Dealt:
    """With a player's token, that is what plays the game."""
    game = server.call("POST", f"{base}/v1/games", {"variant": line.variant, "seed": line.seed}, player_token)
    return Dealt(game["id"], player_token or game["token"], game["watch_token"], base)


def enough_lines(requests: int, batch: int) -> Iterator[Line]:
    for line in cycle(lines()):
        if requests <= 0:
            return
        if count := len(line.actions) // batch:
            requests -= count
            yield line


def service_scripts(server: Server, requests: int, batch: int = 1) -> list[Script]:
    return [deal(server, line).script(line.actions, batch) for line in enough_lines(requests, batch)]


def floor_scripts(server: Server, requests: int) -> list[Script]:
    """The same requests, on games of the size that the service's view has half-way through."""
    scripts = []
    for line in enough_lines(requests, 1):
        game, game_id = Game.start(Deal.from_seed(line.seed), rules_for(line.variant)), uuid.uuid4().hex[:16]
        for action in line.actions[: len(line.actions) // 2]:
            game.play(action)
        server.redis.set(f"floor:{game_id}", json.dumps({"id": game_id, **game.view()}), ex=3600)
        scripts.append(Dealt(game_id, "play_" + game_id, "").script(line.actions))
    return scripts
