"""Creating a thing once, however often the request for it is repeated.

The first request with an Idempotency-Key takes a ticket, which reserves an id. Every repeat finds that ticket, so even
one that races the first, or follows its crash, creates the same thing.

A key of its own would cost five times what a ticket holds, so a caller's tickets are the fields of one small hash, and
each new one clears some that have expired.
"""

import base64
import contextlib
import struct
from collections.abc import Callable
from hashlib import sha256
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..core import tokens
from ..core.errors import Missing, Problem
from .keyspace import Keyspace
from .store import Script, StoreDown
from .structures import Hash, String

ORGANISER = "organiser"
# A back end creates for all of a site's users, so its tickets are spread over this many hashes.
_ORGANISERS_HASHES = 16_384
_STEP = Script.load(__package__, "ticket")
_LAYOUT = struct.Struct(">I4s10sB")


class Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Identified)


class Made(NamedTuple, Generic[T]):
    thing: T
    is_new: bool  # False if the first request came upon something that was there already


class _Ticket(NamedTuple):
    expires_at: int  # in seconds
    request: bytes  # a digest
    reserved_id: str
    holders: int = 1  # requests that took it and were not refused, or 0 once the thing is made
    found_id: str = ""  # if the first request came upon something that was there already

    def packed(self) -> bytes:
        return _LAYOUT.pack(*self[:2], _id_as_bytes(self.reserved_id), self.holders) + self.found_id.encode()

    @classmethod
    def unpacked(cls, packed: bytes) -> "_Ticket":
        expires_at, request, reserved_id, holders = _LAYOUT.unpack_from(packed)
        return cls(expires_at, request, tokens.derived_id(reserved_id), holders, packed[_LAYOUT.size :].decode())

    def spent_on(self, thing_id: str) -> "_Ticket":
        return self._replace(holders=0, found_id="" if thing_id == self.reserved_id else thing_id)


class _Slot(NamedTuple):
    tickets: Hash
    field: bytes


class Tickets:
    def __init__(self, space: Keyspace, life_ms: int) -> None:
        self._space = space
        self._life_ms = life_ms

    def once(
        self,
        caller: str,
        key: str,
        request: bytes,
        find: Callable[[str], T | None],
        make: Callable[[str], T],
        has_room: Callable[[], bool],
    ) -> Made[T]:
        """`make` gets the id to use, and must be harmless if something already has it.

        A new thing's price covers its ticket. That of a request which makes nothing new is kept only if `has_room`.
        """
        # The caller is part of the name, so that two callers' keys never meet.
        name = sha256(f"{caller}\n{key}".encode(errors="replace")).digest()
        slot, new = self._slot(caller, name), _Ticket(self._expiry(), sha256(request).digest()[:4], tokens.new_id())
        ticket = self._take(slot, self._of_format_2(name) or new)
        if ticket.request == new.request and not ticket.holders:
            if thing := find(ticket.found_id or ticket.reserved_id):
                return Made(thing, not ticket.found_id)
            # It has been deleted. What takes its place is another thing, and must not inherit its id.
            ticket = self._take(slot, new._replace(reserved_id=tokens.new_id()), instead_of=ticket.reserved_id)
        if ticket.request != new.request:
            raise Problem("idempotency_key_reused", "That Idempotency-Key was used for another request. Use a new one.")
        try:
            thing = make(ticket.reserved_id)
        except (Problem, Missing) as refusal:
            # After a 503 the thing may be half made, and a repeat must finish it under the same id.
            if isinstance(refusal, Missing) or refusal.code != "unavailable":
                with contextlib.suppress(StoreDown):
                    self._step("give up", slot, ticket)
            raise
        is_new = thing.id == ticket.reserved_id
        spent = ticket.spent_on(thing.id)._replace(expires_at=self._expiry())
        self._step("finish" if is_new or has_room() else "give up", slot, spent)
        return Made(thing, is_new)

    def _slot(self, caller: str, name: bytes) -> _Slot:
        if caller == ORGANISER:
            caller = f"{ORGANISER} {int.from_bytes(name[-4:]) % _ORGANISERS_HASHES}"
        hash_id = tokens.derived_id(sha256(f"tickets {caller}".encode(errors="replace")).digest())
        return _Slot(Hash(self._space.keys.of("tickets", hash_id)), name[:8])

    def _of_format_2(self, name: bytes) -> _Ticket | None:
        """No upgrade can move such a ticket, since its key does not say whose it is."""
        if not (stored := self._space.read(String(self._space.keys.of("ticket", name.hex()[:32])).get())):
            return None
        request, reserved_id, made_id = stored.decode().split(" ")
        ticket = _Ticket(self._expiry(), bytes.fromhex(request)[:4], reserved_id, holders=2)
        return ticket.spent_on(made_id) if made_id else ticket

    def _expiry(self) -> int:
        return (self._space.clock() + self._life_ms) // 1000 + 1

    def _take(self, slot: _Slot, ticket: _Ticket, instead_of: str = "") -> _Ticket:
        """Store the ticket unless a rival has been first, and return whichever is stored."""
        return _Ticket.unpacked(self._step("take", slot, ticket, instead_of))

    def _step(self, step: str, slot: _Slot, ticket: _Ticket, instead_of: str = "") -> bytes:
        times = self._space.clock() // 1000, self._life_ms
        arguments = step, slot.field, ticket.packed(), *times, _id_as_bytes(instead_of)
        return bytes(self._space.run(_STEP, [slot.tickets], *arguments))


def _id_as_bytes(thing_id: str) -> bytes:
    return base64.b32decode(thing_id, casefold=True)
