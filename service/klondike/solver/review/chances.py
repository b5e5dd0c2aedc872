"""The chances along a line. Each turn has three, which part what the player did from what the cards did."""

from typing import NamedTuple

from .estimates import estimate
from .hindsight import Hindsight
from .line import Line, Position, counts_cards, is_open
from .prospects import Prospect, is_free_look, prospect_at, prospect_of_move


class Swing(NamedTuple):
    offered: float  # before the action
    kept: float  # after it, with any cards that it shows not yet seen
    found: float  # once they are
    heading: Prospect  # where the player's own actions next show a card, or end

    @property
    def drop(self) -> float:
        return self.offered - self.kept


def chance_at(position: Position, winnable: bool | None) -> float:
    """`winnable` is with every card known, so it counts only where the player knows them."""
    game, seen = position
    if game.is_over:
        return final_result(position)
    if winnable is not None and is_open(seen) and (winnable or not counts_cards(seen)):
        return float(winnable)
    return estimate(prospect_at(seen))


def final_result(position: Position) -> float:
    game = position.game
    return game.cards_played / 52 if counts_cards(game) else float(game.status == "won")


def swings_of(line: Line, hindsight: Hindsight) -> list[Swing]:
    """Worked out from the end, since a position is worth at least what the player made of it with no new card."""
    swings: list[Swing] = []
    for place in reversed(range(len(line.turns))):
        action, before, after = line.turns[place]
        goes_on = bool(swings) and line.turns[place + 1].before.seen == after.seen
        found = swings[-1].offered if goes_on else chance_at(after, hindsight.verdict(place + 1))
        heading = prospect_of_move(before.seen, after.seen)
        offered = chance_at(before, hindsight.verdict(place))
        if not after.game.is_over and heading != prospect_at(after.seen):
            kept = offered if is_free_look(action, before.seen) else estimate(heading)
        else:
            kept, heading = found, swings[-1].heading if goes_on else heading
        swings.append(Swing(max(kept, offered), kept, found, heading))
    return swings[::-1]
