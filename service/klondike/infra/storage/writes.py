"""Several commands as one atomic step, for keys that share an id."""

from collections.abc import Sequence
from typing import Any

from .commands import Expectation, Lookup, Write, decoded
from .store import Argument, Script, Store

_WRITES = Script.load(__package__, "writes")


def atomically(store: Store, steps: Sequence[Write | Expectation | Lookup[Any]]) -> list[Any] | None:
    """What the lookups found. If an expectation fails, nothing is written and this returns None."""
    expectations = [step for step in steps if isinstance(step, Expectation)]
    commands = [step for step in steps if not isinstance(step, Expectation) and step.is_needed]
    keys: dict[str, int] = {}
    names: set[str] = set()

    def spelled(command: Write | Lookup[Any]) -> tuple[Argument, ...]:
        names.add(command.name)
        return command.name, keys.setdefault(command.key, len(keys) + 1), len(command.arguments), *command.arguments

    arguments: list[Argument] = []
    for lookup, reply, is_equal in expectations:
        arguments += ["if" if is_equal else "unless", "" if reply is None else reply, *spelled(lookup)]
    for command in commands:
        arguments += ["do", "", *spelled(command)]
    replies = store.run(_WRITES, list(keys), *arguments, commands=names) if keys else []
    if replies is None:
        return None
    found = [reply for command, reply in zip(commands, replies, strict=True) if isinstance(command, Lookup)]
    return decoded([step for step in steps if isinstance(step, Lookup)], found)
