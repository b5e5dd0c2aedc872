"""Dropping the moves that a winning line does not need."""

from ..compiled import Element, Words, entry, inner
from .position import CARD, HOME, Position, after, is_legal, move_cost, tied_start

_NEVER = 1 << 30


def trimmed(puzzle: Element, line: Words) -> tuple[Words, int]:
    """The line, changed in place, and its cost."""
    length, cost = _trim(puzzle, line)
    return line[:length], cost


@inner
def _cost_without(puzzle: Element, at: Position, line: Words, start: int, stop: int, one: int, other: int) -> int:
    cost = 0
    for index in range(start, stop):
        if index != one and index != other:
            if not is_legal(puzzle, at, line[index]):
                return _NEVER
            cost += move_cost(puzzle, at, line[index])
            at = after(puzzle, at, line[index], True)
    return cost


@inner
def _remove(line: Words, length: int, place: int) -> int:
    for index in range(place + 1, length):
        line[index - 1] = line[index]
    return length - 1


@entry
def _trim(puzzle: Element, line: Words) -> tuple[int, int]:
    """Leave out each move that the line wins sooner without, and each pair that takes a card home and back."""
    length = len(line)
    cost, before = _cost_without(puzzle, tied_start(puzzle), line, 0, length, length, length), _NEVER
    while cost < before:
        before, at, index, spent = cost, tied_start(puzzle), 0, 0
        while index < length:
            move, partner = line[index], index
            if move & HOME or (at.home >> (move & CARD)) & 1:
                partner += 1
                while partner < length and line[partner] & CARD != move & CARD:
                    partner += 1
            trial = _NEVER
            if partner < length:
                trial = spent + _cost_without(puzzle, at, line, index, length, index, partner)
            if trial < cost:
                cost = trial
                if partner != index:
                    length = _remove(line, length, partner)
                length = _remove(line, length, index)
            else:
                spent += move_cost(puzzle, at, move)
                at = after(puzzle, at, move, True)
                index += 1
    return length, cost
