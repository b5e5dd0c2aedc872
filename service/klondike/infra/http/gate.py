"""Holding each call to the credentials that its route declares, before the handler runs."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ..core import tokens
from ..core.callers import (
    ADMIN_KEY,
    GAME_TOKEN,
    METRICS_KEY,
    NOBODY,
    PLAYER_TOKEN,
    STREAM_TOKEN,
    WATCH_TOKEN,
    Caller,
    KnownPlayer,
)
from ..core.errors import Problem
from ..core.roles import KEY_HOLDER, Member, roles_with
from ..storage.limits import Limits
from .call import Call
from .routes import Operation

# Takes an id from the path and a way to identify the caller. Raises unless that game or match is open to them.
Guard: TypeAlias = Callable[[str, Callable[[bool], Caller]], Caller]

_GAME_PREFIXES = ("play_", "watch_")
_PLAYERS_PREFIXES = (*_GAME_PREFIXES, "guest_", "eyJ")  # A JWT begins with the last.
_NEEDS = {
    GAME_TOKEN: "the token of this game or seat",
    WATCH_TOKEN: "its watch token",
    PLAYER_TOKEN: "a player's token",
    ADMIN_KEY: "the organiser's key",
    METRICS_KEY: "KLONDIKE_METRICS_KEY",
}


@dataclass(frozen=True, kw_only=True)
class Gate:
    """One site's."""

    is_root: bool
    member_with: Callable[[str], Member | None]  # from a key
    is_repeating_rotation: Callable[[str, str | None], bool]  # from a key and an Idempotency-Key
    weak_keys: Sequence[str]  # the organiser's keys that might be guessed
    metrics_key: str | None
    # With True, it may answer from what the worker has lately seen. It raises `unauthorized`.
    identify_player: Callable[[str, bool], KnownPlayer]
    guards: Mapping[str, Guard]  # by the name of the path's parameter
    limits: Limits

    def admit(self, operation: Operation, call: Call, parameters: Mapping[str, str]) -> Caller:
        accepted = operation.credentials
        if not accepted:
            return NOBODY
        if operation.root_only and not self.is_root:
            raise Problem("unauthorized", "Only the root site has this route. Leave /sites/… out of the address.")
        token = (_token_in_address(call) if STREAM_TOKEN in accepted else None) or call.bearer()
        if token is None:
            if None in accepted:
                return NOBODY
            raise Problem("unauthorized", "Send a token in the header Authorization: Bearer <token>.")
        if GAME_TOKEN not in accepted:
            return self._identify(operation, call, token, hurried=False)

        ((name, record_id),) = parameters.items()
        caller = self.guards[name](record_id, lambda hurried: self._identify(operation, call, token, hurried=hurried))
        if caller.credential not in accepted:
            raise Problem("forbidden", "The watch token only reads. Use the token that plays.")
        return caller

    def count_failure(self, call: Call) -> None:
        """Raises `rate_limited` once the address has had too many."""
        token = None
        with contextlib.suppress(Problem):
            token = call.bearer()
        self.limits.spend("credentials", _failures_of(call, token))

    def _identify(self, operation: Operation, call: Call, token: str, *, hurried: bool) -> Caller:
        accepted = operation.credentials
        if operation.repeats_rotation and self.is_repeating_rotation(token, call.idempotency_key()):
            return Caller(ADMIN_KEY, token, member=KEY_HOLDER)
        if (ADMIN_KEY in accepted or not token.startswith(_PLAYERS_PREFIXES)) and (member := self.member_with(token)):
            if token in self.weak_keys:  # An address that keeps guessing must not learn that it is right.
                self.limits.spend("credentials", _failures_of(call, token), 0)
            if ADMIN_KEY in accepted:
                return _permitted(Caller(ADMIN_KEY, token, member=member), operation)
            raise Problem("unauthorized", f"That is the organiser's key, and this route needs {_needs(operation)}.")
        if METRICS_KEY in accepted and tokens.matches(token, self.metrics_key):
            return Caller(METRICS_KEY, token)
        if token.startswith(_GAME_PREFIXES):
            if GAME_TOKEN in accepted:
                return Caller(GAME_TOKEN if token.startswith("play_") else WATCH_TOKEN, token)
        elif PLAYER_TOKEN in accepted:
            return Caller(PLAYER_TOKEN, token, self.identify_player(token, hurried))
        raise Problem("unauthorized", f"This route needs {_needs(operation)}.")


def _permitted(caller: Caller, operation: Operation) -> Caller:
    if not caller.may(operation.needs):
        raise Problem("forbidden", f"This route needs the role {' or '.join(roles_with(operation.needs))}.")
    return caller


def _needs(operation: Operation) -> str:
    return " or ".join(_NEEDS[kind] for kind in operation.credentials if kind in _NEEDS)


def _failures_of(call: Call, token: str | None) -> str:
    """Players' expired tokens are counted apart from what could be guesses at a key."""
    return call.address() if token is None or token.startswith(_PLAYERS_PREFIXES) else f"keys:{call.address()}"


def _token_in_address(call: Call) -> str | None:
    token = call.parameters_in_query().get("token")
    if token is not None and not token.startswith("watch_"):
        raise Problem("unauthorized", "Only the watch token may go in the address, since addresses get logged.")
    return token
