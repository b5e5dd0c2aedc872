"""Several commands as one atomic step, for keys that share an id."""

from collections.abc import Sequence
from typing import Any, Self

from .store import Argument, Script, Store

_WRITES = Script.load(__package__, "writes")


class Writes:
    """Commands that run together if every expectation holds, and otherwise not at all."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._keys: dict[str, int] = {}
        self._expectations: list[Argument] = []
        self._commands: list[Argument] = []
        self._names: set[str] = set()

    def expect(self, answer: Argument | None, command: str, key: str, *arguments: Argument) -> Self:
        """Go ahead only if this read gives `answer`."""
        self._expectations += ["if", "" if answer is None else answer, *self._step(command, key, arguments)]
        return self

    def expect_other_than(self, answer: Argument | None, command: str, key: str, *arguments: Argument) -> Self:
        self._expectations += ["unless", "" if answer is None else answer, *self._step(command, key, arguments)]
        return self

    def add(self, command: str, key: str, *arguments: Argument) -> Self:
        self._commands += ["do", "", *self._step(command, key, arguments)]
        return self

    def keep(self, life_ms: int, *keys: str) -> Self:
        """Give the keys that life. Every key must be given one."""
        for key in keys:
            self.add("PEXPIRE", key, max(1, life_ms))
        return self

    def apply(self) -> list[Any] | None:
        """Each command's reply, or None if an expectation failed."""
        if not self._keys:
            return []
        replies: list[Any] | None = self._store.run(
            _WRITES, list(self._keys), *self._expectations, *self._commands, commands=self._names
        )
        return replies

    def _step(self, command: str, key: str, arguments: Sequence[Argument]) -> list[Argument]:
        self._names.add(command)
        return [command, self._keys.setdefault(key, len(self._keys) + 1), len(arguments), *arguments]
