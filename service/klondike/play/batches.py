"""Running a request's actions in order, for a solo game or a seat in a match."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from klondike.engine import Action, IllegalMove
from klondike.engine.log import MAX_ACTIONS
from klondike.engine.sight import Event
from klondike.infra.core.errors import Problem
from klondike.infra.core.slices import in_slices


class Moves(NamedTuple):
    actions: Sequence[Action]
    version: int | None


class TakesActions(Protocol):
    @property
    def is_over(self) -> bool: ...

    @property
    def action_count(self) -> int: ...

    def play(self, action: Action) -> list[Event]: ...


class Batch(NamedTuple):
    applied: int
    events: list[Event]
    refusal: Problem | None = None

    def answer(self, name: str, state: dict[str, Any]) -> dict[str, Any]:
        """The reply, or else raise the refusal, with the state under `name`."""
        members = {name: state, "events": self.events, "applied": self.applied}
        if self.refusal:
            self.refusal.members |= members
            raise self.refusal
        return members


def run(game: TakesActions, actions: Sequence[Action], *, stale: bool) -> Batch:
    if game.is_over:
        return Batch(0, [], Problem("game_over", "Play has ended, so no more actions are taken."))
    if stale:
        return Batch(0, [], Problem("version_conflict", "Play has moved on since that version. Nothing was applied."))
    events: list[Event] = []
    room = MAX_ACTIONS - game.action_count
    for applied, action in enumerate(in_slices(actions)):
        if applied >= room and action.type != "resign":
            return Batch(applied, events, Problem("game_too_long"))
        try:
            events += game.play(action)
        except IllegalMove as fault:
            return Batch(applied, events, refusal(fault))
        if game.is_over:
            return Batch(applied + 1, events)
    return Batch(len(actions), events)


def refusal(fault: IllegalMove) -> Problem:
    if fault.reason in ("game_over", "not_your_turn"):
        return Problem(fault.reason, fault.detail)
    return Problem("illegal_move", fault.detail, reason=fault.reason)
