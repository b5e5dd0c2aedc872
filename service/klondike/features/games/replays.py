"""Playing a record that a request brought."""

from typing import Any

from klondike.engine import Game, ReplayRefused, replay
from klondike.infra.core.slices import in_slices
from klondike.play import batches
from klondike.play.batches import Batch

from . import views
from .move_input import GameRecord


def replay_record(record: GameRecord) -> tuple[Game, dict[str, Any]]:
    """The game where the record ends, and the answer to give. An illegal action raises its problem."""
    refusal = None
    try:
        game, events = replay(record.deal, record.rules, in_slices(record.actions), record.conditions)
        if record.time_up and not game.is_over:
            events += game.time_up()
    except ReplayRefused as fault:
        game, events, refusal = fault.game, fault.events, batches.refusal(fault)
    view = views.replayed_view(game, record.variant, record.elapsed_ms)
    return game, Batch(game.action_count, events, refusal).answer("game", view)
