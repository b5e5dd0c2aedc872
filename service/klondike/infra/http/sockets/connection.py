"""One WebSocket's bytes: whole messages in and out, pings, and the bounds on size and rate."""

import contextlib
import socket
import time
from collections.abc import Callable, Iterable

import gevent
from gevent.lock import Semaphore
from websockets.frames import CloseCode, Opcode
from websockets.protocol import Protocol, Side, State

from ...core.sending import send_whole
from ...core.settings import Rate
from ...core.slices import in_slices

MOST_MESSAGE_BYTES = 128 * 1024
PING_SECONDS = 20
_READ_BYTES = 8192
_READABLE = 1
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class _Interrupted(Exception):
    pass


class Connection:
    """One greenlet reads, and any may send. Sending raises `OSError` once the client is gone or stalled."""

    def __init__(self, client: socket.socket, rate: Rate | None) -> None:
        # Otherwise the kernel would hold megabytes for a reader that has stalled.
        client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
        self._client = client
        self._protocol = Protocol(Side.SERVER, max_size=MOST_MESSAGE_BYTES)
        self._hub = gevent.get_hub()
        self._readable = self._hub.loop.io(client.fileno(), _READABLE)
        # One timer for good, since one for each wait would cost as much as parsing the frame.
        self._ping_timer = self._hub.loop.timer(PING_SECONDS, PING_SECONDS)
        self._ping_timer.start(self._interrupt)
        self._writing = Semaphore()
        self._rate = rate
        self._paid_until = 0.0
        self._parting: tuple[CloseCode, str] | None = None
        self.too_soon_by = 0.0  # how many seconds the latest frame came before the rate allowed it

    def read(self, early: bytes, answer: Callable[[bytes], None]) -> None:
        """Answer one message at a time, until the connection is to end. `early` came along with the handshake."""
        protocol, unfinished = self._protocol, bytearray()
        heard_at, data = time.monotonic(), early
        while True:
            protocol.receive_data(data)
            for frame in in_slices(protocol.events_received()):
                heard_at = time.monotonic()
                self._count_frame(heard_at)
                if self._parting or protocol.state is not State.OPEN:
                    return
                if frame.opcode in _DATA:  # type: ignore[union-attr]
                    unfinished += frame.data  # type: ignore[union-attr]
                    if frame.fin:  # type: ignore[union-attr]
                        answer(bytes(unfinished))
                        unfinished.clear()
            if protocol.writes:  # The answer to a ping, or to a breach of the protocol.
                with self._writing:
                    self._flush()
            if protocol.state is not State.OPEN or not (data := self._receive(heard_at)):
                return

    def send(self, message: bytes) -> None:
        with self._writing:
            self._check_open()
            self._protocol.send_text(message)
            self._flush()

    def send_in_pieces(self, pieces: Iterable[tuple[bytes, bool]]) -> None:
        """One message, of which only one piece is held at a time. Each piece says whether it is the last."""
        with self._writing:
            for place, (piece, is_last) in enumerate(pieces):
                self._check_open()
                send = self._protocol.send_continuation if place else self._protocol.send_text
                send(piece, is_last)
                self._flush()

    def end(self, code: CloseCode, reason: str) -> None:
        """Have `read` return, once the one in hand is answered."""
        self._parting = self._parting or (code, reason)
        self._interrupt()

    def close(self) -> None:
        self._ping_timer.close()
        self._readable.close()
        with self._writing, contextlib.suppress(OSError):
            if self._protocol.state is State.OPEN:
                self._protocol.send_close(*self._parting or (CloseCode.GOING_AWAY, ""))
            self._flush()

    def _receive(self, heard_at: float) -> bytes:
        """Nothing, if the connection is to end. Waiting first gives others a turn, however fast the client sends."""
        while not self._parting:
            try:
                self._hub.wait(self._readable)
            except _Interrupted:
                data = None
            else:
                data = self._client.recv(_READ_BYTES)
            if time.monotonic() - heard_at > 2.5 * PING_SECONDS:
                self.end(CloseCode.POLICY_VIOLATION, "No whole frame came, not even the answer to a ping.")
            elif data is not None:
                return data
            elif not self._parting:
                with self._writing:
                    self._protocol.send_ping(b"")
                    self._flush()
        return b""

    def _interrupt(self) -> None:
        self._hub.cancel_wait(self._readable, _Interrupted)

    def _count_frame(self, now: float) -> None:
        if rate := self._rate:
            self._paid_until = max(self._paid_until, now) + rate.seconds / rate.allowance
            self.too_soon_by = self._paid_until - now - rate.seconds
            if self.too_soon_by > rate.seconds:
                self.end(CloseCode.POLICY_VIOLATION, "Too many frames.")

    def _check_open(self) -> None:
        if self._protocol.state is not State.OPEN:
            raise BrokenPipeError

    def _flush(self) -> None:
        data = b"".join(self._protocol.data_to_send())
        try:
            send_whole(self._client, data)
        except OSError:
            # Half a frame may have gone, so nothing can follow it. This also wakes the reader.
            with contextlib.suppress(OSError):
                self._client.shutdown(socket.SHUT_RDWR)
            raise
