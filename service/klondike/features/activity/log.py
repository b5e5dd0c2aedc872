"""The log of every change that the organiser makes. The dispatcher writes it, so no route can forget."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import orjson

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, instant
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.core.roles import Member
from klondike.infra.outbound.urls import split_login
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.structures import SortedSet

from ..accounts.keepers import Keeper

KEPT_DAYS = 400
_SECRET_FIELDS = ("secret", "token", "headers")
_FILE_FIELDS = ("picture",)
_LARGEST_CHANGES = 8192


class OrganiserLog(Keeper):
    def __init__(self, space: Keyspace) -> None:
        self._space = space
        self._entries = SortedSet(space.keys.of("log", "organiser"))
        self._last_score = 0.0
        # By action: a summary from the path and the body, where the route's own would not say what was done.
        self.describers: dict[str, Callable[[Mapping[str, str], Any], str]] = {}

    @contextlib.contextmanager
    def recording(self, by: Member, action: str, summary: str, subject: Mapping[str, str], body: Any) -> Iterator[None]:
        """The entry is written first, so a crash cannot leave a change without one. A refusal takes it back."""
        now, changes = self._space.clock(), _without_secrets(body or {})
        # A race may name its players by `subject`, which an erasure could not find here.
        if action == "createChallenge" and changes.get("players"):
            changes["players"] = len(changes["players"])
        if len(orjson.dumps(changes)) > _LARGEST_CHANGES:
            changes = {"note": f"Over {_LARGEST_CHANGES} bytes, so not kept."}
        head = {
            "id": tokens.new_id(),
            "at": instant(now),
            "action": action,
            "summary": self.describers[action](subject, body) if action in self.describers else summary,
            "by": {"id": by.id, "name": by.name},
        }
        entry = orjson.dumps({**head, "subject": subject, "changes": changes}).decode()
        # Changes within one millisecond keep their order.
        self._last_score = max(now, self._last_score + 0.01)
        self._space.write(
            self._entries.put({entry: self._last_score}),
            self._entries.trim(up_to=now - KEPT_DAYS * DAY_MS),
            self._entries.keep(KEPT_DAYS * DAY_MS),
        )
        try:
            yield
        except (Problem, Missing):
            with contextlib.suppress(StoreDown):
                self._space.write(self._entries.remove(entry))
            raise

    def page(self, offset: int, limit: int) -> tuple[list[Any], bool]:
        """The newest first, and whether there are more."""
        entries = self._space.read(self._entries.members(offset, limit + 1, descending=True))
        return [{"by": None, **orjson.loads(entry)} for entry in entries[:limit]], len(entries) > limit

    def after_erasure(self, player_ids: Sequence[str]) -> None:
        """What was done stays. To whom, and with what words, goes."""
        for player_id in player_ids:
            for member, score in self._naming(player_id):
                entry = orjson.loads(member.replace(player_id, "erased"))
                entry["changes"] = {name: value for name, value in entry["changes"].items() if isinstance(value, bool)}
                self._space.write(
                    self._entries.put({orjson.dumps(entry).decode(): score}), self._entries.remove(member)
                )

    def _naming(self, player_id: str) -> Iterator[tuple[str, float]]:
        for found in self._space.members_matching(self._entries, f"*{player_id}*"):
            yield from found.items()


def _without_secrets(value: Any) -> Any:
    if isinstance(value, str):
        return split_login(value)[0]
    if isinstance(value, dict):
        return {
            name: _without_secrets(inner) for name, inner in value.items() if name not in _SECRET_FIELDS + _FILE_FIELDS
        }
    return [_without_secrets(item) for item in value] if isinstance(value, list) else value
