"""Making erasures again, on every site, after a backup has brought their players back."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from klondike.infra.core.slices import in_slices

from ..accounts.service import Accounts
from .eraser import Eraser
from .erasures import Erasure, Erasures, mark_of
from .remains import Remains


class SitePlayers(NamedTuple):
    handle: str
    accounts: Accounts
    remains: Remains
    eraser: Eraser


class Restoring:
    def __init__(self, erasures: Erasures, every_site: Callable[[], Iterable[SitePlayers]]) -> None:
        self.erasures = erasures
        self._every_site = every_site

    def erase_again(self, erasures: Sequence[Erasure]) -> int:
        """Return how many players that erased. It is safe to repeat."""
        if not (times := self.erasures.unknown(erasures)):
            return 0
        erased = 0
        for site in self._every_site():
            ids = in_slices(site.remains.every_id())
            found = {one: at for one in ids if (at := times.get(mark_of(site.handle, one)))}
            for player_id, at in found.items():
                player = site.accounts.find(player_id)
                has_come_back = player is not None and player.created_at > at
                if not has_come_back and site.remains.find(player_id):
                    site.eraser.erase(player_id)
                    erased += 1
        self.erasures.add(times)
        return erased
