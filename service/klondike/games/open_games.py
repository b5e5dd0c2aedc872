"""How a result reaches a ledger exactly once, with no cron job and whatever crashes.

A ledger lists its open games in a sorted set, each at the time when it next needs a look: its deadline, or "now"
from just before a commit that may end it. Counting takes the game off that list in the same script, so it happens
once. Whoever reads the ledger first settles the games that are due.
"""

from collections.abc import Callable

from ..core.errors import Missing
from ..storage.envelope import Damaged, TooNew
from ..storage.store import Script, Store
from .service import Games

_RESCHEDULE = Script.load(__package__, "reschedule")
# A commit that has not landed this long after its warning never will.
_COMMIT_MS = 60_000
_MOST_AT_ONCE = 500


def member(game_id: str, note: str) -> str:
    """The note is what the ledger needs to know if the game has vanished."""
    return f"{game_id} {note}"


def look_now(store: Store, key: str, name: str, now: int) -> None:
    store.run(_RESCHEDULE, [key], name, now)


def settle(store: Store, games: Games, key: str, vanished: Callable[[str, str], None]) -> None:
    now = games.clock()
    due = store.read("ZRANGEBYSCORE", key, "-inf", now, "WITHSCORES", "LIMIT", 0, _MOST_AT_ONCE)
    for name, time in zip(due[::2], due[1::2], strict=True):
        game_id, note = name.decode().split()
        try:
            stored = games.current(game_id)
        except (Missing, Damaged):
            vanished(game_id, note)
        except TooNew:
            continue
        else:
            if stored.game.is_over:
                games.count(stored)
            elif now - float(time) > _COMMIT_MS:
                store.run(_RESCHEDULE, [key], name, stored.due_at, time)
