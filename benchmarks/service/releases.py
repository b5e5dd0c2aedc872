"""What a move and the end of a game cost, against an earlier release."""

import contextlib
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from klondike.engine import Action

from . import rig
from .games import Dealt, deal, lines, service_scripts
from .hosting import signed
from .load import Script, send
from .report import alternate, compare

RELEASE = "0a08a8c"
_ITS_RATES = ",".join(f"{name}=999999999/60" for name in ("games", "guests", "replays", "solver_ms", "body_kib"))
_MOVES, _ENDINGS = 1000, 150
_DRAW, _RESIGN = Action.parse("d"), Action.parse("resign")


@contextlib.contextmanager
def _source_of(commit: str) -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", commit, "service"], cwd=Path(__file__).parents[2])
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder, "service")


@cache
def _regulars() -> list[str]:
    return [signed() for _ in range(_ENDINGS)]


def _newcomers() -> list[str]:
    return [signed() for _ in range(_ENDINGS)]


def _endings(server: rig.Server, path: str, tokens: list[str]) -> list[Script]:
    """Each is the resignation of a signed-in player's game, which has had one move."""
    created = [(server.call("POST", path, token=token), token) for token in tokens]
    games = [Dealt(game["id"], token, game["watch_token"]) for game, token in created]
    send(server, [game.script([_DRAW]) for game in games])
    return [game.script([_RESIGN], version=1) for game in games]


def _signed_in_moves(server: rig.Server) -> list[Script]:
    return [deal(server, line, signed()).script(line.actions[:50]) for line in lines()[::2]]


def _ranked_endings(server: rig.Server) -> list[Script]:
    return _endings(server, f"/v1/challenges/{server.call('GET', '/v1/series/ranked/today')['id']}/games", _newcomers())


_WORK: dict[str, Callable[[rig.Server], list[Script]]] = {
    "a move": lambda server: service_scripts(server, _MOVES),
    "a signed-in player's move": _signed_in_moves,
    "the end of a solo game": lambda server: _endings(server, "/v1/games", _regulars()),
    "the end of a player's first solo game": lambda server: _endings(server, "/v1/games", _newcomers()),
    "the end of an attempt at a series' day": _ranked_endings,
}


def against_the_last(rounds: int) -> None:
    """It needs a clone with the release's commit."""

    def cost(server: rig.Server, scripts: Callable[[rig.Server], list[Script]]) -> float:
        return 1e6 / send(server, scripts(server)).per_cpu_second

    with (
        _source_of(RELEASE) as source,
        rig.redis_server() as our_redis,
        rig.redis_server() as its_redis,
        rig.service(our_redis) as ours,
        rig.service(its_redis, source=source, rate_limits=_ITS_RATES) as release,
    ):
        for server in (ours, release):
            server.call("PUT", "/v1/series/ranked", {"winnable": False}, rig.ADMIN_KEY)
        for name, scripts in _WORK.items():
            now, then = alternate(rounds, partial(cost, ours, scripts), partial(cost, release, scripts))
            compare(f"{name}, to release {RELEASE}", now, then, "µs of CPU", "at most 1")
