"""The store for a machine with no Redis: fakeredis in the one worker, with each change on disk before its answer.

It relies on fakeredis's insides, which is why pyproject.toml allows only one version of that.
"""

import sqlite3
import time
from pathlib import Path
from typing import Any

from fakeredis import FakeRedis, FakeRedisConnection, FakeServer
from fakeredis._core._database import Database, Item
from fakeredis._helpers import SimpleError
from fakeredis._socket import FakeSocket
from fakeredis.model import ExpiringMembersSet, Hash, StreamEntryKey, XStream, ZSet
from msgspec import msgpack

from .key_file import Change, Contents, KeyFile

# More than any write creates, so expired keys cannot pile up.
_EXPIRED_AT_ONCE = 200


class BuiltIn(FakeServer):
    def __init__(self, path: Path) -> None:
        super().__init__(version=(7,))
        self.hyperloglogs: set[bytes] = set()  # fakeredis holds them as plain sets
        self._file = KeyFile(path)
        self._keys = self.dbs[0] = _Keys(self.lock)
        self._saved = {contents.key: contents for contents in self._file.everything()}
        for key in self._saved:
            self._restore(key)

    def client(self) -> FakeRedis:
        return FakeRedis(server=self, protocol=2, connection_class=_Connection)

    def save(self) -> None:
        """Write what the last command or script changed, or else take it back. The caller holds the lock."""
        touched, self._keys.touched = self._keys.touched, set()
        if not touched:
            return
        try:
            touched.update(self._file.expired(int(self._keys.time * 1000), _EXPIRED_AT_ONCE))
            changes = [Change(key, self._saved.get(key), self._contents(key)) for key in touched]
            self._file.save(changes)
        except BaseException:
            for key in touched:
                self._restore(key)
            raise
        for key, _, new in changes:
            if new:
                self._saved[key] = new
            else:
                self._saved.pop(key, None)
                self.hyperloglogs.discard(key)

    def rewrite(self) -> None:
        with self.lock:
            self._keys.time = time.time()
            while expired := self._file.expired(int(self._keys.time * 1000) - 1, _EXPIRED_AT_ONCE):
                self._keys.touched.update(expired)
                self.save()
            self._file.rewrite()

    def close(self) -> None:
        self._file.close()

    def _contents(self, key: bytes) -> Contents | None:
        if (item := self._keys.get(key)) is None:
            return None
        members: dict[Any, Any]
        match item.value:
            case bytes():
                kind, members = "string", {0: item.value}
            case list():
                kind, members = "list", dict(enumerate(item.value))
            case Hash():
                kind, members = "hash", item.value._values.copy()
            case ZSet():
                kind, members = "zset", item.value._bylex.copy()
            case ExpiringMembersSet():
                kind, members = "hyperloglog" if key in self.hyperloglogs else "set", item.value._values.copy()
            case XStream():
                entries = item.value._values_dict.items()
                kind, members = "stream", {entry_id.encode(): msgpack.encode(fields) for entry_id, fields in entries}
            case _:
                raise TypeError(f"The built-in store cannot keep a {type(item.value).__name__}.")
        return Contents(key, kind, item.expireat and round(item.expireat * 1000), members)

    def _restore(self, key: bytes) -> None:
        """Make the key in memory what it is on disk."""
        if (saved := self._saved.get(key)) is None:
            self._keys.pop(key, None)
            return
        if saved.kind == "hyperloglog":
            self.hyperloglogs.add(key)
        item: Any = Item(_value_of(saved))
        item.expireat = saved.expires_at and saved.expires_at / 1000
        self._keys[key] = item


def _value_of(contents: Contents) -> Any:
    if contents.kind == "string":
        return contents.members[0]
    if contents.kind == "list":
        return list(contents.members.values())
    if contents.kind in ("set", "hyperloglog"):
        return ExpiringMembersSet(contents.members.copy())
    if contents.kind == "stream":
        stream = XStream()
        for entry_id, fields in contents.stream_entries():
            stream.add(fields, StreamEntryKey.parse_str(entry_id))
        return stream
    collection = Hash() if contents.kind == "hash" else ZSet()
    for member, value in contents.members.items():
        collection[member] = value
    return collection


class _Keys(Database):
    def __init__(self, lock: Any) -> None:
        super().__init__(lock)
        self.touched: set[bytes] = set()

    def notify_watch(self, key: bytes) -> None:
        """fakeredis calls this at every change."""
        self.touched.add(key)
        super().notify_watch(key)


class _Socket(FakeSocket):
    _server: BuiltIn

    def _run_command(self, func: Any, sig: Any, args: list[Any], from_script: bool) -> Any:
        if sig.name == "pfadd":
            self._server.hyperloglogs.add(args[0])
        if sig.name == "xdel":  # fakeredis does not report this change.
            self._db.notify_watch(args[0])
        reply = super()._run_command(func, sig, args, from_script)
        if not from_script:
            try:
                self._server.save()
            except sqlite3.OperationalError:
                return SimpleError("MISCONF Errors writing to the disk")  # as Redis says it
        return reply


class _Connection(FakeRedisConnection):
    _server: BuiltIn

    def _connect(self) -> FakeSocket:
        return _Socket(self._server, client_class=self._client_class, db=0, client_info=self._client_info)
