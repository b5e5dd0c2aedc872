"""The solver against a search that knows only the engine's moves."""

import random
from collections import Counter, deque
from math import ceil

import pytest

from klondike.engine import Deal, Game, Rules
from klondike.engine.cards import BUILDS_ON
from klondike.engine.layout import Layout
from klondike.solver.exact import shortest, solve


def random_rules(dice):
    passes = dice.choice([None, None, 1, 2, 3, 6])
    return Rules(
        draw=dice.randint(1, 3),
        passes=passes,
        reshuffle=passes is not None and dice.random() < 0.4,
        partial_runs=dice.random() < 0.6,
        take_back=dice.random() < 0.5,
        undo=False,
    )


def random_endgame(dice, most_cards):
    """Uneven foundations and deep piles, so that many are lost."""
    rules = random_rules(dice)
    wanted, left = [52, 53, 54, 55], []
    appetite = [dice.random() + 0.1 for _ in range(4)]
    for _ in range(dice.randint(most_cards // 2, most_cards)):
        suit = dice.choices(range(4), appetite)[0]
        if wanted[suit] >= 4:
            wanted[suit] -= 4
            left.append(wanted[suit])
    dice.shuffle(left)
    talon = bytes(left.pop() for _ in range(dice.randint(0, len(left) // 2)))
    piles, down = [b""] * 7, [0] * 7
    for place in range(6, -1, -1):
        if left:
            pile = [left.pop() for _ in range(min(len(left), dice.randint(1, place + 1)))]
            down[place] = len(pile) - 1
            while (children := [card for card in BUILDS_ON[pile[-1]] if card in left]) and dice.random() < 0.6:
                pile.append(dice.choice(children))
                left.remove(pile[-1])
            piles[place] = bytes(pile)
    talon += bytes(left)
    turned = dice.randint(0, len(talon))
    layout = Layout(tuple(piles), tuple(down), talon, turned, min(turned, 1), dice.randint(1, rules.passes or 2), 0)
    return Game(Deal.from_seed(str(dice.random())), rules, layout, tuple(wanted))


def identity(game):
    piles, down, talon, turned, _, pass_number, _ = game.layout
    return frozenset(zip(piles, down, strict=True)), talon, turned, game.rules.passes and pass_number


def brute_force(game, limit):
    seen, stack = {identity(game)}, [game]
    while stack and len(seen) < limit:
        parent = stack.pop()
        children = []
        for action in parent.legal_moves():
            child = parent.copy()
            child.apply(action)
            if child.status == "won":
                return "winnable"
            if (key := identity(child)) not in seen:
                seen.add(key)
                children.append(child)
        stack += sorted(children, key=lambda child: child.cards_played)
    return "unknown" if stack else "unwinnable"


def check(game, limit):
    """Returns the verdict if it could be confirmed."""
    verdict, moves = solve(game, 60_000)
    if verdict == "unwinnable":
        truth = brute_force(game, limit)
        assert truth != "winnable", game
        return truth
    # A line that the engine accepts is all that brute force could show.
    game = game.copy()
    seen = {identity(game)}
    for action in moves:
        game.play(action)
        assert identity(game) not in seen
        seen.add(identity(game))
    assert game.status == "won"
    return verdict


@pytest.mark.parametrize(("most_cards", "games"), [(12, 300), (20, 300), (30, 150)])
def test_verdicts_equal_brute_force(most_cards, games):
    dice = random.Random(most_cards)
    confirmed = Counter(check(random_endgame(dice, most_cards), 1000) for _ in range(games))
    assert min(confirmed["winnable"], confirmed["unwinnable"]) >= games // 10


def test_brute_force_finds_the_wins_too():
    dice = random.Random(0)
    games = [random_endgame(dice, 10) for _ in range(100)]
    pairs = Counter((brute_force(game, 1000), solve(game, 60_000).verdict) for game in games)
    assert pairs["winnable", "winnable"] > 50
    assert pairs["winnable", "unwinnable"] == pairs["unwinnable", "winnable"] == 0


def wins_within(game, most, count_recycles, limit):
    """Breadth first, through the engine. None if there are too many positions."""
    done, queue = set(), deque([(0, game)])
    while queue and len(done) < limit:
        cost, parent = queue.popleft()
        draws = ceil((len(parent.layout.talon) - parent.layout.turned) / game.rules.draw)
        if cost + draws + 52 - parent.cards_played > most or identity(parent) in done:
            continue
        if parent.status == "won":
            return True
        done.add(identity(parent))
        for action in parent.legal_moves():
            child = parent.copy()
            child.apply(action)
            if action.type == "recycle" and not count_recycles:
                queue.appendleft((cost, child))
            else:
                queue.append((cost + 1, child))
    return None if queue else False


def check_shortest(dice, most_cards, limit):
    """Returns whether a line that moves a card twice was confirmed as the shortest."""
    game, count_recycles = random_endgame(dice, most_cards), dice.random() < 0.5
    verdict, moves, proved = shortest(game, 60_000, count_recycles=count_recycles)
    assert proved == (verdict == "winnable")
    length = sum(count_recycles or move.type != "recycle" for move in moves)
    beaten = wins_within(game, length - 1, count_recycles, limit) if proved else None
    assert not beaten, game
    return beaten is False and sum(move.type == "move" for move in moves) > 52 - game.cards_played


def test_no_line_beats_one_that_is_proved_shortest():
    dice = random.Random(1)
    assert sum(check_shortest(dice, 14, 300) for _ in range(120)) >= 25
