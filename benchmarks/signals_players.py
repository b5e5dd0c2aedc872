"""Simulated players' choices of move, for benchmarks.signals. An honest player never looks at a hidden card."""

from collections.abc import Callable
from random import Random

from klondike.engine import Action, Game
from klondike.engine.actions import DRAW, FINISH, FOUNDATION, RECYCLE, RESIGN, UNDO, WASTE
from klondike.engine.cards import BUILDS_ON, KINGS
from klondike.solver.fair import fair_hint

Chooser = Callable[[Game, Random], Action | None]

_MOST_ACTIONS = 900
_MOST_RETREATS = 4


def _liking(game: Game, action: Action) -> float:
    """Rules of thumb. A move that is liked less than 0 is never played, and a draw is liked 1."""
    _, card, to, source = action
    piles, down = game.layout.piles, game.layout.down
    if source is None:
        return 1
    if source == FOUNDATION:
        return -1
    turns_up = source < FOUNDATION and down[source] > 0 and piles[source][down[source]] == card
    if turns_up:
        return 5 + down[source] / 3
    if to == FOUNDATION:
        return 6 if card // 4 <= min(game.wanted) // 4 + 1 else 2.5
    if source == WASTE:
        awaited = any(count and pile[count] in BUILDS_ON[card] for pile, count in zip(piles, down, strict=True))
        return 4.5 if awaited else 2.5
    place = piles[source].index(card)
    if place == 0:
        return -1 if card in KINGS else 2.2
    return 2 if piles[source][place - 1] in game.wanted else -1


def _best(liked: list[tuple[float, Action]], chance: Random, noise: float) -> Action | None:
    playable = [(liking + chance.gauss(0, noise), action) for liking, action in liked if liking > 0]
    return max(playable, key=lambda pair: pair[0])[1] if playable else None


def _liked(game: Game) -> list[tuple[float, Action]]:
    return [(_liking(game, action), action) for action in game.legal_moves()]


def casual(game: Game, chance: Random) -> Action | None:
    """Follows rules of thumb loosely."""
    return _best(_liked(game), chance, 0.7)


def steady(game: Game, chance: Random) -> Action | None:
    """Follows them closely. Two such players are the hardest to tell from one."""
    return _best(_liked(game), chance, 0.3)


def careless(game: Game, chance: Random) -> Action | None:
    """Overlooks a quarter of the moves on the table."""
    liked = _liked(game)
    noticed = [(liking, action) for liking, action in liked if action.type != "move" or chance.random() > 0.25]
    return _best(noticed, chance, 0.7) or _best(liked, chance, 0.7)


def picky(game: Game, chance: Random) -> Action | None:
    """On the first pass, builds from the waste only to turn up a card."""
    liked = _liked(game)
    if game.layout.pass_number == 1:
        liked = [
            (0.5 if liking < 3 and move.source == WASTE and move.to < FOUNDATION else liking, move)
            for liking, move in liked
        ]
    return _best(liked, chance, 0.4)


def patient(game: Game, chance: Random) -> Action | None:
    """Looks through the stock first where passes are unlimited, and then plays as a casual player does."""
    layout = game.layout
    if game.rules.passes is None and layout.pass_number == 1:
        return DRAW if layout.turned < len(layout.talon) else RECYCLE
    return casual(game, chance)


def expert(game: Game, chance: Random) -> Action | None:
    """Plays as fair hints do, which is better than most people, with one casual move in twenty."""
    return casual(game, chance) if chance.random() < 0.05 else fair_hint(game)


def play_honestly(start: Game, choose: Chooser, chance: Random, *, undoes: bool) -> Game:
    """One who `undoes` takes back slips, and goes back up to 40 moves from a dead end."""
    game = start.copy()
    finishes = chance.random() < 0.7
    idle_recycles = retreats = 0
    while not game.is_over:
        action = FINISH if finishes and game.can_finish else choose(game, chance)
        if action is None or idle_recycles > 2 or game.version > _MOST_ACTIONS:
            if not (undoes and retreats < _MOST_RETREATS and game.can_undo):
                game.play(RESIGN)
                break
            idle_recycles, retreats = 0, retreats + 1
            for _ in range(min(game.moves, chance.randint(10, 40))):
                game.play(UNDO)
            continue
        game.play(action)
        idle_recycles = 0 if action.type == "move" else idle_recycles + (action.type == "recycle")
        if undoes and game.can_undo and chance.random() < 0.03:
            game.play(UNDO)
    return game


def follow(start: Game, line: list[Action], chance: Random, slips: float = 0) -> Game:
    """Play a known line. With `slips`, some moves swap places, and some wrong ones are made and undone."""
    game, line = start.copy(), line.copy()
    for index in range(len(line)):
        if game.is_over:
            break
        if chance.random() < slips and commute(game, line[index : index + 2]):
            line[index : index + 2] = line[index + 1], line[index]
        if chance.random() < slips / 4 and game.rules.undo:
            slipped = game.copy()
            slipped.apply(chance.choice(game.legal_moves()))
            if slipped.can_undo:
                game = slipped
                game.apply(UNDO)
        game.apply(line[index])
    return game


def commute(game: Game, pair: list[Action]) -> bool:
    ends = []
    for order in (pair, pair[::-1]):
        trial = game.copy()
        for action in order:
            if action[:3] not in [legal[:3] for legal in trial.legal_moves()]:
                return False
            trial.apply(action)
        ends.append(trial.layout[:4])
    return len(pair) == 2 and ends[0] == ends[1]
