"""The log of every change that the organiser makes. The dispatcher writes it, so no route can forget."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import orjson

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, instant
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import StoreDown

from ..accounts.keepers import Keeper

KEPT_DAYS = 400
_SECRET_FIELDS = ("secret", "token")
_LARGEST_CHANGES = 8192


class OrganiserLog(Keeper):
    def __init__(self, space: Keyspace) -> None:
        self._space = space
        self._key = space.keys.of("log", "organiser")
        self._last_score = 0.0

    @contextlib.contextmanager
    def recording(self, action: str, summary: str, subject: Mapping[str, str], body: Any) -> Iterator[None]:
        """The entry is written first, so a crash cannot leave a change without one. A refusal takes it back."""
        now, changes = self._space.clock(), _without_secrets(body or {})
        if len(orjson.dumps(changes)) > _LARGEST_CHANGES:
            changes = {"note": f"Over {_LARGEST_CHANGES} bytes, so not kept."}
        head = {"id": tokens.new_id(), "at": instant(now), "action": action, "summary": summary}
        entry = orjson.dumps({**head, "subject": subject, "changes": changes})
        # Changes within one millisecond keep their order.
        self._last_score = max(now, self._last_score + 0.01)
        writes = self._space.writes().add("ZADD", self._key, self._last_score, entry)
        writes.add("ZREMRANGEBYSCORE", self._key, "-inf", now - KEPT_DAYS * DAY_MS)
        writes.keep(KEPT_DAYS * DAY_MS, self._key).apply()
        try:
            yield
        except (Problem, Missing):
            with contextlib.suppress(StoreDown):
                self._space.writes().add("ZREM", self._key, entry).apply()
            raise

    def page(self, offset: int, limit: int) -> tuple[list[Any], bool]:
        """The newest first, and whether there are more."""
        entries = self._space.store.read("ZREVRANGE", self._key, offset, offset + limit)
        return [orjson.loads(entry) for entry in entries[:limit]], len(entries) > limit

    def after_erasure(self, player_ids: Sequence[str]) -> None:
        """What was done stays. To whom, and with what words, goes."""
        for player_id in player_ids:
            for member, score in self._naming(player_id):
                entry = orjson.loads(member.replace(player_id.encode(), b"erased"))
                entry["changes"] = {name: value for name, value in entry["changes"].items() if isinstance(value, bool)}
                writes = self._space.writes().add("ZADD", self._key, score, orjson.dumps(entry))
                writes.add("ZREM", self._key, member).apply()

    def _naming(self, player_id: str) -> Iterator[tuple[bytes, float]]:
        for found in self._space.store.scan_members(self._key, f"*{player_id}*"):
            yield from found


def _without_secrets(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_secrets(inner) for name, inner in value.items() if name not in _SECRET_FIELDS}
    return [_without_secrets(item) for item in value] if isinstance(value, list) else value
