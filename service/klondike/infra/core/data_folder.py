"""What the embedded stores keep in KLONDIKE_DATA_DIR."""

from pathlib import Path

BUILT_IN_FILE = "store.sqlite"
# Redis's files, made from the built-in store's: while they are being written, and once they are whole.
MOVING, MOVED = "moving", "moved"


def holds_redis_files(folder: Path) -> bool:
    return any(any(folder.glob(name)) for name in ("appendonly*", "dump.rdb", MOVED))


def holds_a_store(folder: Path) -> bool:
    return holds_redis_files(folder) or any(folder.glob(BUILT_IN_FILE))
