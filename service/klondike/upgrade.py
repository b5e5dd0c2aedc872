"""Putting what format 1 stored on the lists that it did not keep.

Its records open as they are. But its unfinished games are on no due list, a player's list of games was cut at 1,000,
and nothing listed names, or the challenges that a player had made. One instance walks the store once to add them.
"""

import contextlib
import threading
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from .features.accounts.lists import PlayerLists
from .features.accounts.service import Accounts
from .features.challenges.service import Challenges
from .features.challenges.stored import Challenge
from .features.games.service import Games
from .infra.core import logs, tokens
from .infra.core.clock import TEN_YEARS_MS
from .infra.storage.envelope import Unreadable
from .infra.storage.keys import Spelled
from .infra.storage.keyspace import Keyspace
from .infra.storage.store import StoreDown
from .results.due import Agenda

# The walk goes on for as long as it must. Its lock is renewed with each page, so that no other instance starts one.
_LOCK_MS = 60_000


class Upgrade:
    """For the root site, which is all that format 1 had. Each step is harmless to repeat."""

    def __init__(
        self,
        space: Keyspace,
        agenda: Agenda,
        games: Games,
        accounts: Accounts,
        lists: PlayerLists,
        challenges: Challenges,
        for_each_challenge: Sequence[Callable[[Challenge], None]] = (),
    ) -> None:
        self._space = space
        self._agenda = agenda
        self._games = games
        self._accounts = accounts
        self._lists = lists
        self._challenges = challenges
        self._for_each_challenge = for_each_challenge
        self._key = space.keys.of("upgrade", "2")

    def run(self) -> bool:
        """Whether it is done. False means that another instance is at work on it."""
        space = self._space
        if space.store.read("GET", self._key) == b"done":
            return True
        if not space.writes().expect(None, "GET", self._key).add("SET", self._key, "running", "PX", _LOCK_MS).apply():
            return False
        for keys in space.store.scan(space.keys.pattern()):
            space.writes().keep(_LOCK_MS, self._key).apply()
            for spelled in filter(None, map(space.keys.read, keys)):
                with contextlib.suppress(Unreadable):
                    self._adopt(spelled)
        space.writes().add("SET", self._key, "done", "PX", TEN_YEARS_MS).apply()
        return True

    def keep_trying(self, stopping: threading.Event) -> None:
        pause = 0.0
        while not stopping.wait(pause):
            try:
                if self.run():
                    return
            except StoreDown:
                pass
            except Exception as fault:
                logs.report("upgrade_failed", fault)
            pause = 10

    def _adopt(self, key: Spelled) -> None:
        if (key.kind, key.part) == ("game", None):
            self._adopt_game(key.id)
        elif (key.kind, key.part) == ("player", None) and (player := self._accounts.find(key.id)):
            self._accounts.names.add(player)
        elif (key.kind, key.part) == ("player", "open"):
            # One that has ended may not have been counted yet, so the settler looks at each now.
            for member in self._space.store.read("ZRANGE", self._lists.key(key.id, "open"), 0, -1):
                self._agenda.put("game", member.split()[0].decode(), self._space.clock(), unless_listed=True)
        elif (key.kind, key.part) == ("challenge", None) and (challenge := self._challenges.find(key.id)):
            self._adopt_challenge(challenge)

    def _adopt_game(self, game_id: str) -> None:
        stored = self._games.tables.records.find(game_id)
        if stored and stored.owner:
            self._lists.add(stored.owner, "games", game_id, stored.created_at)
            if not stored.is_over:
                # The settler's first look rewrites it, and so has Redis keep it until it has been counted.
                self._agenda.put("game", game_id, self._space.clock(), unless_listed=True)

    def _adopt_challenge(self, challenge: Challenge) -> None:
        if challenge.chosen_by and tokens.ID_PATTERN.fullmatch(challenge.chosen_by):
            if self._accounts.find(challenge.chosen_by):
                self._lists.add_challenge(challenge.chosen_by, challenge.id, challenge.expires_at)
            else:
                self._challenges.records.update(challenge.id, lambda old: replace(old, chosen_by="erased"))
        for step in self._for_each_challenge:
            step(challenge)
