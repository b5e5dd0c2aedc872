"""Creating a thing once, however often the request for it is repeated.

The first request with an Idempotency-Key takes a ticket, which reserves an id. Every repeat finds that ticket, so even
one that races the first, or follows its crash, creates the same thing.
"""

from collections.abc import Callable
from hashlib import sha256
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..core import tokens
from ..core.errors import Problem
from .keyspace import Keyspace
from .structures import String


class Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Identified)


class Made(NamedTuple, Generic[T]):
    thing: T
    is_new: bool  # False if the first request came upon something that was there already


class _Ticket(NamedTuple):
    request: str  # a digest
    reserved_id: str
    made_id: str = ""

    def __str__(self) -> str:
        return " ".join(self)


class Tickets:
    def __init__(self, space: Keyspace, life_ms: int) -> None:
        self._space = space
        self._life_ms = life_ms

    def once(
        self, caller: str, key: str, request: bytes, find: Callable[[str], T | None], make: Callable[[str], T]
    ) -> Made[T]:
        """`make` gets the id to use, and must be harmless if something already has it."""
        # The caller is part of the name, so that two callers' keys never meet.
        name = sha256(f"{caller}\n{key}".encode(errors="replace")).hexdigest()[:32]
        slot, digest = String(self._space.keys.of("ticket", name)), sha256(request).hexdigest()[:16]
        ticket = self._take(slot, _Ticket(digest, tokens.new_id()), instead_of=None)
        if ticket.request != digest:
            raise Problem("idempotency_key_reused", "That Idempotency-Key was used for another request. Use a new one.")
        if ticket.made_id:
            if thing := find(ticket.made_id):
                return Made(thing, ticket.made_id == ticket.reserved_id)
            # It has been deleted. What takes its place is another thing, and must not inherit its id.
            ticket = self._take(slot, _Ticket(digest, tokens.new_id()), instead_of=ticket)
        thing = make(ticket.reserved_id)
        self._take(slot, ticket._replace(made_id=thing.id), instead_of=ticket)
        return Made(thing, thing.id == ticket.reserved_id)

    def _take(self, slot: String, ticket: _Ticket, instead_of: _Ticket | None) -> _Ticket:
        """Store the ticket unless a rival has been first, and return whichever is stored."""
        if self._space.write(slot.if_holds(instead_of and str(instead_of)), slot.put(str(ticket), self._life_ms)):
            return ticket
        stored = self._space.read(slot.get())
        return _Ticket(*stored.decode().split(" ")) if stored else ticket
