"""One player's tableau, stock and waste, and how cards move among them.

Foundations are left to the caller, since solo games own theirs and Double Solitaire shares them.
"""

from collections.abc import Container
from typing import NamedTuple

from .actions import DRAW, FOUNDATION, PILE_NAMES, RECYCLE, WASTE, Action, Pile
from .cards import BUILDS_ON, KINGS, Card, spoken
from .deals import Deal
from .errors import IllegalMove
from .rules import Rules


class Layout(NamedTuple):
    piles: tuple[bytes, ...]  # seven, bottom card first
    down: tuple[int, ...]  # how many cards of each pile are face down
    talon: bytes  # waste, then stock, in the order of turning
    turned: int  # the size of the waste: its top is talon[turned - 1]
    fan: int
    pass_number: int
    glimpsed: int  # with blind_draw, a bit for each card that has topped the waste since the last shuffle


def deal_layout(deck: bytes) -> Layout:
    piles = [bytearray() for _ in range(7)]
    cards = iter(deck)
    for row in range(7):
        for pile in piles[row:]:
            pile.append(next(cards))
    return Layout(tuple(map(bytes, piles)), tuple(range(7)), deck[28:], 0, 0, 1, 0)


def recycles_left(layout: Layout, rules: Rules) -> int | None:
    return None if rules.passes is None else rules.passes - layout.pass_number


def unseen_talon(layout: Layout, rules: Rules) -> list[int]:
    """The places in the talon whose cards the player cannot know."""
    if rules.thoughtful:
        return []
    if rules.blind_draw:
        return [place for place, card in enumerate(layout.talon) if not layout.glimpsed & (1 << card)]
    if layout.pass_number == 1 or rules.reshuffle:
        return list(range(layout.turned, len(layout.talon)))
    return []


def draw(layout: Layout, rules: Rules) -> Layout:
    piles, down, talon, turned, _, pass_number, glimpsed = layout
    count = min(rules.draw, len(talon) - turned)
    if not count:
        raise IllegalMove("stock_empty", "The stock is empty, so there is nothing to draw.")
    turned += count
    if rules.blind_draw:
        glimpsed |= 1 << talon[turned - 1]
    return Layout(piles, down, talon, turned, count, pass_number, glimpsed)


def recycle(layout: Layout, rules: Rules, deal: Deal) -> Layout:
    piles, down, talon, turned, _, pass_number, glimpsed = layout
    if turned < len(talon):
        raise IllegalMove("stock_not_empty", "Draw the rest of the stock before turning the waste over.")
    if not turned:
        raise IllegalMove("waste_empty", "The waste is empty, so there is nothing to turn over.")
    if pass_number == rules.passes:
        raise IllegalMove("no_passes_left", "That was the last pass through the stock.")
    if rules.reshuffle:
        talon, glimpsed = deal.reshuffle(talon, pass_number + 1), 0
    return Layout(piles, down, talon, 0, 0, pass_number + 1, glimpsed)


def locate(layout: Layout, card: Card) -> tuple[Pile, bytes]:
    """Where a card that can be picked up lies, and the run that comes with it."""
    piles, down, talon, turned, _, _, _ = layout
    if turned and talon[turned - 1] == card:
        return WASTE, talon[turned - 1 : turned]
    for source, pile in enumerate(piles):
        if card in pile and (place := pile.index(card)) >= down[source]:
            return source, pile[place:]
    # One refusal wherever the card lies, so that asking reveals nothing.
    raise IllegalMove("card_not_available", f"The {spoken(card)} is not free to move.")


def check_source(action: Action, source: Pile) -> None:
    if action.source is not None and action.source != source:
        raise IllegalMove(
            "wrong_source",
            f"The {spoken(action.card)} is on {PILE_NAMES[source]}, not {PILE_NAMES[action.source]}.",
        )


def check_single(run: bytes) -> None:
    if len(run) > 1:
        raise IllegalMove("one_card_only", f"Move the cards off the {spoken(run[0])} before it goes up.")


def check_build(layout: Layout, rules: Rules, source: Pile, run: bytes, to: Pile) -> None:
    """Refuse a run that may not go from `source` to the tableau pile `to`."""
    card, target = run[0], layout.piles[to]
    if not target:
        if card not in KINGS:
            raise IllegalMove("king_only", f"An empty pile takes only a king, not the {spoken(card)}.")
    elif card not in BUILDS_ON[target[-1]]:
        raise IllegalMove(
            "does_not_fit",
            f"The {spoken(card)} does not go on the {spoken(target[-1])}: piles build down in alternating colours.",
        )
    if not rules.partial_runs and source < FOUNDATION and len(run) + layout.down[source] < len(layout.piles[source]):
        raise IllegalMove("whole_run_only", "In this game all of a pile's face-up cards move together.")


def transfer(layout: Layout, rules: Rules, source: Pile, run: bytes, to: Pile) -> Layout:
    """Carry a checked run. Either end may be a foundation, which is not part of the layout."""
    old_piles, down, talon, turned, fan, pass_number, glimpsed = layout
    piles = list(old_piles)
    if source == WASTE:
        turned -= 1
        talon = talon[:turned] + talon[turned + 1 :]
        fan = (fan - 1 or 1) if turned else 0
        if turned and rules.blind_draw:
            glimpsed |= 1 << talon[turned - 1]
    elif source < FOUNDATION:
        rest = piles[source] = piles[source][: -len(run)]
        if rest and len(rest) == down[source]:
            down = (*down[:source], len(rest) - 1, *down[source + 1 :])
    if to < FOUNDATION:
        piles[to] += run
    return Layout(tuple(piles), down, talon, turned, fan, pass_number, glimpsed)


def legal_actions(
    layout: Layout, rules: Rules, wanted: Container[Card], foundation_tops: tuple[Card, ...] = ()
) -> list[Action]:
    """Every move, draw and recycle, given the cards that the foundations want and those they would give back."""
    piles, down, talon, turned, _, pass_number, _ = layout
    places: dict[Card, tuple[Pile, ...]] = {}
    for to, pile in enumerate(piles):
        for card in BUILDS_ON[pile[-1]] if pile else KINGS:
            places[card] = (*places[card], to) if card in places else (to,)

    actions = []
    runs = [(source, pile[down[source] :]) for source, pile in enumerate(piles) if pile]
    if turned:
        runs.append((WASTE, talon[turned - 1 : turned]))
    for source, run in runs:
        if run[-1] in wanted:
            actions.append(Action("move", run[-1], FOUNDATION, source))
        for card in run if rules.partial_runs else run[:1]:
            if card in places:
                actions += [Action("move", card, to, source) for to in places[card]]
    for card in foundation_tops:
        if card in places:
            actions += [Action("move", card, to, FOUNDATION) for to in places[card]]

    if turned < len(talon):
        actions.append(DRAW)
    elif turned and pass_number != rules.passes:
        actions.append(RECYCLE)
    return actions
