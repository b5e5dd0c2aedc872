"""Whether a game is dead. A live game is never called dead."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .cards import BUILDS_ON, KINGS, Card
from .conditions import WIN, Goal
from .layout import Layout
from .rules import Rules

SEARCH_LIMIT = 2000


class _Node(NamedTuple):
    runs: frozenset[bytes]  # the face-up cards of each pile; as a set, so that pile order does not count
    wanted: tuple[Card, ...]
    taken_back: int


class _Search(NamedTuple):
    covers: frozenset[Card]  # cards that lie on a face-down card: moving one is progress
    prizes: frozenset[Card]  # sending one of these to its foundation is progress
    within_reach: frozenset[Card]  # in the stock and waste
    partial_runs: bool
    take_back: bool


def is_dead(layout: Layout, rules: Rules, wanted: tuple[Card, ...], goal: Goal = WIN) -> bool:
    """`wanted` holds the card that each foundation needs next; a full one wants its king plus four."""
    piles, down, talon, turned, _, pass_number, _ = layout
    may_recycle = pass_number != rules.passes
    if turned < len(talon) and (pass_number == 1 or rules.reshuffle):
        return False
    if rules.reshuffle and talon and may_recycle:
        return False

    step = rules.draw
    within_reach = talon[(turned or step) - 1 :: step] + talon[-1:]
    if may_recycle:
        within_reach += talon[step - 1 :: step]

    # Most positions offer progress in one move, which is far cheaper to see than to search for.
    playable = set(wanted)
    for pile in piles:
        if not pile:
            playable.update(KINGS)
        elif pile[-1] in wanted:
            return False
        else:
            playable.update(BUILDS_ON[pile[-1]])
    if not playable.isdisjoint(within_reach):
        return False
    covers = frozenset([pile[count] for pile, count in zip(piles, down, strict=True) if count])
    runs = frozenset([pile[count:] for pile, count in zip(piles, down, strict=True) if pile])
    # A card that the goal names is worth sending up even if another must come down for good.
    prizes = covers.union([card for card in goal.named_cards() if card >= wanted[card & 3]])
    search = _Search(covers, prizes, frozenset(within_reach), rules.partial_runs, rules.take_back)
    return _search_fails(_Node(runs, wanted, 0), search)


@lru_cache(maxsize=1024)
def _search_fails(start: _Node, search: _Search) -> bool:
    seen, queue = {start}, deque([start])
    while queue:
        for node in _successors(queue.popleft(), search):
            if node is None:
                return False
            if node not in seen:
                seen.add(node)
                queue.append(node)
        if len(seen) > SEARCH_LIMIT:
            return False
    return True


def _successors(node: _Node, search: _Search) -> Iterator[_Node | None]:
    """The positions one move on, with None for a move that is progress."""
    runs, wanted, taken_back = node
    covers, prizes, within_reach, partial_runs, take_back = search
    bases: dict[Card, list[bytes]] = {king: [b""] for king in KINGS} if len(runs) < 7 else {}
    for run in runs:
        for card in BUILDS_ON[run[-1]]:
            bases.setdefault(card, []).append(run)
    if not within_reach.isdisjoint(bases) or not within_reach.isdisjoint(wanted) or not covers.isdisjoint(bases):
        yield None

    for run in runs:
        top = run[-1]
        if top in wanted:
            if top in prizes or not taken_back:
                yield None
            yield _Node(_exchanged(runs, {run}, {run[:-1]}), _swapped(wanted, top, top + 4), taken_back - 1)
        for place, card in enumerate(run if partial_runs else run[:1]):
            for base in bases.get(card, ()):
                yield _Node(_exchanged(runs, {run, base}, {run[:place], base + run[place:]}), wanted, taken_back)
    if take_back:
        for next_card in wanted:
            card = next_card - 4
            for base in bases.get(card, ()):
                grown = _exchanged(runs, {base}, {base + bytes([card])})
                yield _Node(grown, _swapped(wanted, next_card, card), taken_back + 1)


def _exchanged(runs: frozenset[bytes], old: set[bytes], new: set[bytes]) -> frozenset[bytes]:
    return (runs - old) | (new - {b""})


def _swapped(wanted: tuple[Card, ...], old: Card, new: Card) -> tuple[Card, ...]:
    return tuple([new if card == old else card for card in wanted])
