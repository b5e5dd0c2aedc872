"""The search's moves as the engine's actions. The engine plays each one as it is worked out."""

from collections.abc import Iterator

from klondike.engine import Action, Game
from klondike.engine.actions import DRAW, FOUNDATION, RECYCLE, WASTE
from klondike.engine.cards import BUILDS_ON, Card
from klondike.engine.layout import locate

from ..cardsets import TO_ENGINE
from .position import CARD, HOME, RESHUFFLE


def replay_line(game: Game, line: list[int]) -> list[Action]:
    """The actions for a winning line, played on a copy of the game."""
    game = game.copy()
    game.status, game.end_reason = "playing", None
    actions = []
    for index in range(len(line)):
        for action in _actions_for(game, line, index):
            game.apply(action)
            actions.append(action)
    if game.end_reason != "complete":
        raise RuntimeError("The solver's line does not win.")
    return actions


def _actions_for(game: Game, line: list[int], index: int) -> Iterator[Action]:
    """The caller plays each action before asking for the next."""
    move = line[index]
    if move == RESHUFFLE:
        while game.layout.turned < len(game.layout.talon):
            yield DRAW
        yield RECYCLE
        return
    card = TO_ENGINE[move & CARD]
    if card in game.layout.talon:
        source = WASTE
        while (layout := game.layout).turned != layout.talon.index(card) + 1:
            yield DRAW if layout.turned < len(layout.talon) else RECYCLE
    elif card < game.wanted[card & 3]:
        source = FOUNDATION
    else:
        source, run = locate(game.layout, card)
        if move & HOME and len(run) > 1:
            yield Action("move", run[1], _pile_topped_by(game, card ^ 3), source)
    yield Action("move", card, FOUNDATION if move & HOME else _destination(game, card, line, index), source)


def _pile_topped_by(game: Game, card: Card) -> int:
    return next(to for to, pile in enumerate(game.layout.piles) if pile and pile[-1] == card)


def _destination(game: Game, card: Card, line: list[int], index: int) -> int:
    piles = game.layout.piles
    if card >= 48:
        return piles.index(b"")
    places = [to for to, pile in enumerate(piles) if pile and card in BUILDS_ON[pile[-1]]]
    return places[0] if len(places) == 1 else _pile_topped_by(game, TO_ENGINE[_best_parent(line, index)])


def _best_parent(line: list[int], index: int) -> int:
    """Of two free parents, the one that leaves the right one free when the first of them goes home."""
    card = line[index]
    lying = {card}
    for move in line[index + 1 :]:
        if (move & CARD) >> 1 == card >> 1:
            lying = lying - {move & CARD} if move & HOME else lying | {move}
            if not lying:
                break
        elif move >> 1 == ((card + 4) | HOME) >> 1:
            return (move & CARD) ^ (card in lying)
    return card + 4
