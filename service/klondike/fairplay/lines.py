"""How closely one attempt followed another."""

from math import sqrt

from ..engine import Action, log

# Runs of this many card moves are compared. People who play alike share single moves, and seldom whole runs.
_RUN = 8
# Later moves follow from the earlier ones, since by then most cards show.
_MOVES_COMPARED = 70
FEWEST_MOVES = 30
_MOST_CHANGED_IN_A_COPY = 0.15
_NEAR, _MOST_NEAR_MISSES = 0.2, 1


def card_moves(game_log: bytes) -> list[tuple[int, int]]:
    """The card and the destination of each move that was left standing. Draws are passed over."""
    standing: list[Action] = []
    for action, _ in log.read(game_log):
        if action.type == "undo":
            standing.pop()
        else:
            standing.append(action)
    return [(action.card, action.to) for action in standing if action.type == "move"]


def is_a_copy(shares: list[float]) -> bool:
    """`shares` are how much of each earlier attempt it followed."""
    if not shares:
        return False
    # The more attempts there are to compare with, the closer the closest comes by chance.
    least = 1 - _MOST_CHANGED_IN_A_COPY / sqrt(len(shares))
    closest = max(shares)
    # Some deals all but play themselves, and then several attempts come near. Further copies show no such thing.
    near_misses = sum(closest - _NEAR < share < least for share in shares)
    return closest >= least and near_misses <= _MOST_NEAR_MISSES


def share_followed(moves: list[tuple[int, int]], earlier_log: bytes) -> float:
    """The share of the first moves that lie in a run which the earlier attempt also played."""
    moves, earlier = moves[:_MOVES_COMPARED], card_moves(earlier_log)
    known_runs = {tuple(earlier[start : start + _RUN]) for start in range(len(earlier))}
    followed: set[int] = set()
    for start in range(len(moves) - _RUN + 1):
        if tuple(moves[start : start + _RUN]) in known_runs:
            followed.update(range(start, start + _RUN))
    return len(followed) / len(moves)
