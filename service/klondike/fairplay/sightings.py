"""An attempt played again, noting when each card was first shown."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from ..engine import Action, Game, log
from ..engine.actions import FOUNDATION
from ..engine.cards import CARDS, Card
from ..engine.layout import Layout

# Gives the same items. A server passes one that lets other requests in during a long attempt.
Pacing: TypeAlias = Callable[[Iterable[Any]], Iterable[Any]]


class AttemptStep(NamedTuple):
    """One action of an attempt."""

    action: Action
    uses: tuple[Card, ...]  # the card that it moves, and the tableau card on which it lands
    shows: tuple[Card, ...]  # for the first time in this attempt; of a draw, the top card is last
    layout: Layout  # afterwards
    wanted: tuple[Card, ...]


def steps_of(game: Game, paced: Pacing = iter) -> list[AttemptStep]:
    again = Game.start(game.deal, game.rules, game.conditions)
    unseen = hidden_at_the_deal(game)
    steps = []
    for action, _ in paced(log.read(game.log)):
        uses: tuple[Card, ...] = ()
        if action.type == "move":
            uses = (action.card, *again.layout.piles[action.to][-1:]) if action.to < FOUNDATION else (action.card,)
        shown = [
            CARDS[name]
            for event in again.apply(action)
            if event["type"] in ("drew", "flipped")
            for name in event["cards"]
            if name
        ]
        shows = tuple([card for card in shown if card in unseen])
        unseen.difference_update(shows)
        steps.append(AttemptStep(action, uses, shows, again.layout, again.wanted))
    return steps


def hidden_at_the_deal(game: Game) -> set[Card]:
    if game.rules.thoughtful:
        return set()
    return set(range(52)) - {pile[-1] for pile in Game.start(game.deal, game.rules).layout.piles}
