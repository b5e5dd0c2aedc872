"""Opening the store in a worker, and the work on it that comes before the workers.

All of this imports redis, and so ssl, which must wait until gevent has patched each worker. So the first process
reaches it only through a child.
"""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from klondike.infra.core import logs
from klondike.infra.core.data_folder import BUILT_IN_FILE
from klondike.infra.core.settings import Settings
from klondike.infra.storage.checks import examine
from klondike.infra.storage.connections import connector
from klondike.infra.storage.copying import fill
from klondike.infra.storage.key_file import contents_of_file
from klondike.infra.storage.room import DiskGuard, MemoryGuard
from klondike.infra.storage.store import Store, StoreDown

from .embedded import CannotStart

_REWRITE_SECONDS = 12 * 3600
_QUIET_FAILURES = 5  # Redis may be restarting, or busy with a rewrite of its own


def open_store(url: str | None, settings: Settings, stopping: threading.Event, *, is_first_worker: bool) -> Store:
    """`url` is None for the built-in store."""
    if settings.redis_url:
        guard = MemoryGuard(accept_eviction=settings.accept_eviction)
        return Store(connector(settings.redis_url, settings), settings, guard)
    rewrite: Callable[[], object]
    if url:
        store = Store(connector(url, settings), settings, DiskGuard(settings.data_dir))
        rewrite = partial(_rewrite_redis, store, settings.data_dir)
    else:
        from klondike.infra.storage.built_in import BuiltIn

        built_in = BuiltIn(settings.data_dir / BUILT_IN_FILE)
        store, rewrite = Store(built_in.client, settings, DiskGuard(settings.data_dir)), built_in.rewrite
    if is_first_worker:
        threading.Thread(target=keep_rewriting, args=(rewrite, stopping), daemon=True).start()
    return store


def _rewrite_redis(store: Store, data_dir: Path) -> None:
    # Redis never reads or removes the draft of a rewrite that was killed, so it would outlast every erasure.
    # A rewrite that is under way fails without its draft, and loses nothing.
    for draft in data_dir.glob("temp-rewriteaof-*.aof"):
        draft.unlink(missing_ok=True)
    store.ask_node("", "BGREWRITEAOF")


def keep_rewriting(rewrite: Callable[[], object], stopping: threading.Event) -> None:
    """Until its files are rewritten, they hold what has been erased. The first time is now, in case of restarts."""
    pause, failures = 0, 0
    while not stopping.wait(pause):
        try:
            rewrite()
            pause, failures = _REWRITE_SECONDS, 0
        except Exception as fault:
            pause, failures = min(2**failures, 3600), failures + 1
            if failures > _QUIET_FAILURES:
                cause = str(fault) if isinstance(fault, StoreDown) else type(fault).__name__
                logs.warn("store_not_rewritten", cause=cause)


def check_redis(url: str, settings: Settings) -> None:
    """Only a bad URL or a Redis that may drop games stops the start. The rest can be put right under the service."""
    for level, check, detail, node in examine(url, settings):
        if (level, check) == ("error", "eviction"):
            raise CannotStart(detail)
        if level == "error" or (level == "warning" and settings.log_level != "error"):
            logs.write_line(level, "redis_check", {"check": check, "detail": detail} | ({"node": node} if node else {}))


def copy_file_to_redis(path: Path, url: str) -> None:
    settings = Settings(redis_timeout_ms=60_000)
    try:
        fill(Store(connector(url, settings), settings), contents_of_file(path))
    except StoreDown as fault:
        raise CannotStart(f"{path} could not be moved to Redis, and is unchanged. {fault}") from None
