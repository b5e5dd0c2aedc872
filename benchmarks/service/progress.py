"""What reading a player's stats costs as their history grows."""

import threading
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

from klondike.app import create_app
from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, system_clock
from klondike.infra.core.settings import Settings
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Store

from . import rig
from .games import lines
from .hosting import signed
from .load import request, send
from .report import alternate, compare

LONG_DAYS, SHORT_DAYS = 3 * 365, 3


def _play_dailies(redis: Any, days_by_token: dict[str, int]) -> None:
    """Through the API, on a clock that begins in the past. Each player wins their last days, up to today."""
    settings = Settings(
        admin_key=rig.ADMIN_KEY, player_secret=rig.PLAYER_SECRET, rate_limits={}, pool_size=0, log_level="warning"
    )
    store = Store(connector(f"redis://127.0.0.1:{redis.get_connection_kwargs()['port']}", settings), settings)
    line, today = lines()[0], system_clock() // DAY_MS * DAY_MS
    now = [today - LONG_DAYS * DAY_MS]
    app = create_app(settings, store, Path(), clock=lambda: now[0], stopping=threading.Event())

    def call(method: str, path: str, token: str, body: Any = None) -> Any:
        return app.test_client().open(path, method=method, json=body, headers={"Authorization": f"Bearer {token}"}).json

    call("PUT", "/v1/series/paper", rig.ADMIN_KEY, {"variant": line.variant, "winnable": False})
    with mock.patch.object(tokens, "new_seed", return_value=line.seed):
        for back in reversed(range(LONG_DAYS)):
            for token in (token for token, days in days_by_token.items() if back < days):
                now[0] = today - back * DAY_MS
                game = call("POST", f"/v1/challenges/{call('GET', '/v1/series/paper/today', token)['id']}/games", token)
                now[0] += 60_000
                call("POST", f"/v1/games/{game['id']}/moves", token, {"moves": [one.as_json() for one in line.actions]})
            while app.extensions["klondike"].settler.work():
                pass


def stats(rounds: int) -> None:
    days_by_token = {signed(): LONG_DAYS, signed(): SHORT_DAYS}
    with rig.redis_server() as redis:
        _play_dailies(redis, days_by_token)
        with rig.service(redis) as service:

            def cost(token: str) -> float:
                return 1e6 / send(service, [[request("GET", "/v1/players/me", token=token)] * 200]).per_cpu_second

            for token, days in days_by_token.items():
                shown = service.call("GET", "/v1/players/me", token=token)["stats"]
                assert shown["series"]["paper"]["current_streak"] == days
            long, short = alternate(rounds, *(partial(cost, token) for token in days_by_token))
    compare("reading stats after three years of dailies, to three days", long, short, "µs of CPU", "about 1")
