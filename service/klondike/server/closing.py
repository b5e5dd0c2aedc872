"""Making the listening socket safe to close. All workers share it, so that is only for when they all stop."""

import contextlib
import ctypes
import socket
import struct
import sys
from pathlib import Path

_SO_ATTACH_FILTER = 26
# Classic BPF, run on the TCP header.
_DROP_SYN = (
    (0x30, 0, 0, 13),  # load the byte of flags
    (0x45, 0, 1, 0x02),  # unless SYN is set, skip one
    (0x06, 0, 0, 0),  # drop the packet
    (0x06, 0, 0, 0xFFFFFFFF),  # keep all of it
)


def announce_closing(run_dir: str) -> None:
    with contextlib.suppress(OSError):
        Path(run_dir, "closing").touch()


def is_closing(run_dir: str) -> bool:
    """False in a worker that stops alone, and will be replaced."""
    return Path(run_dir, "closing").exists()


def ignore_new_connections(listener: socket.socket) -> None:
    """On Linux. A caller tries again after the close and is refused, so a proxy knows that it has sent nothing."""
    if sys.platform == "linux":
        program = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in _DROP_SYN))
        with contextlib.suppress(OSError):
            listener.setsockopt(
                socket.SOL_SOCKET, _SO_ATTACH_FILTER, struct.pack("HP", len(_DROP_SYN), ctypes.addressof(program))
            )
