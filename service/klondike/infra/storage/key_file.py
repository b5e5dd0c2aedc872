"""Redis keys in an SQLite file, which is how the built-in store keeps them."""

import contextlib
import sqlite3
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import msgpack

_SETUP = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA journal_size_limit = 4194304;
CREATE TABLE IF NOT EXISTS keys (key BLOB PRIMARY KEY, kind TEXT NOT NULL, expires_at INTEGER) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS expiries ON keys (expires_at);
CREATE TABLE IF NOT EXISTS members (key BLOB NOT NULL, member NOT NULL, value, PRIMARY KEY (key, member));
"""


class Contents(NamedTuple):
    """All of one key, in a form that any store can take."""

    key: bytes
    kind: str  # as TYPE names it, or "hyperloglog" for one whose members are known
    expires_at: int | None
    members: dict[Any, Any]  # each with its value, its score or None. A list's are its places, and a string's is 0

    def stream_entries(self) -> list[tuple[bytes, list[bytes]]]:
        """In order. A stream's members are its entries' ids, each with its fields and their values in MessagePack."""
        ids = sorted(self.members, key=lambda entry_id: tuple(map(int, entry_id.split(b"-"))))
        return [(entry_id, msgpack.decode(self.members[entry_id])) for entry_id in ids]


class Change(NamedTuple):
    key: bytes
    old: Contents | None
    new: Contents | None


class KeyFile:
    """Only one process at a time can have it open."""

    def __init__(self, path: Path) -> None:
        self._database = sqlite3.connect(path, check_same_thread=False)
        self._database.executescript(_SETUP)

    def everything(self) -> Iterator[Contents]:
        for key, kind, expires_at in self._database.execute("SELECT key, kind, expires_at FROM keys"):
            members = self._database.execute("SELECT member, value FROM members WHERE key = ? ORDER BY member", (key,))
            yield Contents(key, kind, expires_at, dict(members))

    def expired(self, now: int, most: int) -> list[bytes]:
        found = self._database.execute("SELECT key FROM keys WHERE expires_at < ? LIMIT ?", (now, most))
        return [key for (key,) in found]

    def save(self, changes: Sequence[Change]) -> None:
        """All or none, and on the disk when this returns."""
        with self._database:
            for change in changes:
                self._apply(*change)

    def rewrite(self) -> None:
        """Leave no trace of what has been deleted, and give its space back."""
        self._database.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")

    def close(self) -> None:
        self._database.close()

    def _apply(self, key: bytes, old: Contents | None, new: Contents | None) -> None:
        database = self._database
        if new is None:
            database.execute("DELETE FROM keys WHERE key = ?", (key,))
            database.execute("DELETE FROM members WHERE key = ?", (key,))
            return
        before, after = old.members if old else {}, new.members
        gone = [(key, member) for member in before.keys() - after.keys()]
        changed = [(key, member, value) for member, value in after.items() if before.get(member, ...) != value]
        database.execute("REPLACE INTO keys VALUES (?, ?, ?)", (key, new.kind, new.expires_at))
        database.executemany("DELETE FROM members WHERE key = ? AND member = ?", gone)
        database.executemany("REPLACE INTO members VALUES (?, ?, ?)", changed)


def contents_of_file(path: Path) -> Generator[Contents, None, None]:
    with contextlib.closing(KeyFile(path)) as file:
        yield from file.everything()
