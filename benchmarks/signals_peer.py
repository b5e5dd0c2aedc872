"""Another solver's winning lines, for benchmarks.signals, so that a signal is not judged on one solver's style."""

from collections.abc import Iterator

from pyksolve.solver import Solitaire

from klondike.engine import Action, Game
from klondike.engine.actions import DRAW, FOUNDATION, RECYCLE
from klondike.engine.cards import SUITS

_MOST_STATES = 20_000


def pyksolve_line(start: Game) -> list[Action]:
    """Empty if its fast search finds no win. It knows only unlimited passes and the usual runs."""
    peer = Solitaire()
    peer.load_solitaire("".join(f"{card // 4 + 1:02}{card % 4 + 1}" for card in start.deal.deck))
    peer.reset_game(start.rules.draw)
    if not peer.solve_fast(0, 0, _MOST_STATES).name.startswith("Solved"):
        return []
    game = start.copy()
    for word in peer.moves_made().split():
        for action in _actions(word, game):
            game.apply(action)
    return game.actions()


def _actions(word: str, game: Game) -> Iterator[Action]:
    """`DR2` draws twice, `F4` turns a card up, and `47-3` moves three cards. `W` is the waste, and a suit its home."""
    layout = game.layout
    if word == "NEW":
        yield RECYCLE
    elif word.startswith("DR"):
        yield from [DRAW] * int(word[2:])
    elif word[0] != "F":
        source, to, count = word[0], word[1], int(word[3:] or 1)
        if source == "W":
            card = layout.talon[layout.turned - 1]
        else:
            card = game.wanted[SUITS.index(source)] - 4 if source in SUITS else layout.piles[int(source) - 1][-count]
        yield Action("move", card, FOUNDATION if to in SUITS else int(to) - 1)
