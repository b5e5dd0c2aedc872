"""Faults on the way from the end of a game to the site's back end."""

import contextlib
import os
import signal
import time

from klondike.infra.core.tokens import new_id
from tests.support.servers import wait_until

from .client import Broken, Client
from .stage import Stage
from .told import Told

_TRIES = 10


def kill_settler(stage: Stage) -> None:
    """All workers die while one is ending games that ran out. Nobody asks after those, yet their notices come."""
    for _ in range(_TRIES):
        settlers = [pid for instance in stage.instances for pid in wait_until(instance.workers)]
        games = _abandon_games(stage)
        struck = _kill_if_at_work(stage, settlers, {told.id for told in games})
        stage.wait_for_notices(games)
        with contextlib.closing(Client(stage.crowd.port, stage.journal)) as client:
            for told in games:
                told.state = client.get(told.path, told.token)
        stage.crowd.abandoned += games
        if struck:
            return
    raise Broken("No settler died with a game in hand.")


def refuse_notices(stage: Stage) -> None:
    receiver = stage.crowd.receiver
    goal, receiver.is_down = receiver.refused + 3, True
    stage.wait_for("notices to be refused", lambda: receiver.refused >= goal)
    receiver.is_down = False


def _abandon_games(stage: Stage) -> list[Told]:
    games = []
    with contextlib.closing(Client(stage.crowd.port, stage.journal)) as client:
        for site in stage.crowd.sites * 5:
            subject = f"absent-{new_id()}"
            deal = {"player": {"subject": subject}, "time_limit_seconds": 2}
            game = client.post(f"{site.path}/v1/games", deal, site.admin_key, subject)
            games.append(Told(site, "game", game["token"], game, site.sign_in(subject)))
    return games


def _kill_if_at_work(stage: Stage, settlers: list[int], game_ids: set[str]) -> bool:
    def any_is_claimed(due: dict[str, float]) -> bool:
        return any(due.get(game_id, 0) % 1 for game_id in game_ids)  # Only a claim's time is a fraction.

    give_up = time.monotonic() + 60
    while (due := stage.due_games()).keys() & game_ids and time.monotonic() < give_up:
        if any_is_claimed(due):
            for pid in settlers:
                os.kill(pid, signal.SIGSTOP)
            time.sleep(0.05)
            at_work = any_is_claimed(stage.due_games())
            for pid in settlers:
                os.kill(pid, signal.SIGKILL if at_work else signal.SIGCONT)
            if at_work:
                return True
    return False
