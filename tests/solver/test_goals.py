import random
from dataclasses import replace

import pytest

from klondike.engine import Conditions, Deal, Game, Goal, Rules, replay, rules_for
from klondike.engine.actions import DRAW
from klondike.engine.cards import NAMES, RANKS
from klondike.engine.layout import Layout
from klondike.solver import exact, goals
from klondike.solver.goals.solving import ANY_LINE, QUICK

# Long enough that no answer depends on the machine's load.
AMPLE_MS = 600_000
ACES = Goal("rank", rank="A", count=4)


def small_game(chance):
    """The last eight cards or so, scattered at random, under random rules and conditions."""
    passes = chance.choice([None, 1, 2, 3])
    rules = Rules(
        draw=chance.choice([1, 2, 3]),
        passes=passes,
        reshuffle=bool(passes) and chance.random() < 0.3,
        partial_runs=chance.random() < 0.7,
        take_back=chance.random() < 0.2,
        scoring=chance.choice(["vegas", "windows"]),
        undo=False,
    )
    wanted = tuple(4 * chance.randint(10, 11) + suit for suit in range(4))
    cards = [card for card in range(52) if card >= wanted[card & 3]]
    chance.shuffle(cards)
    piles = (bytes(cards[:3]), bytes(cards[3:5]), *[b""] * 5)
    layout = Layout(piles, (2, 1, 0, 0, 0, 0, 0), bytes(cards[5:]), 0, 0, 1, 0)
    game = Game(Deal.from_seed("small"), rules, layout, wanted)
    goal = chance.choice(
        [
            Goal(),
            Goal("cards", count=game.cards_played + chance.randint(1, 6)),
            Goal("rank", rank=RANKS[chance.randint(11, 12)], count=chance.randint(1, 4)),
            Goal("card", card=NAMES[chance.choice(cards)]),
            Goal("score", points=game.score() + chance.randint(1, 12) * 5),
        ]
    )
    return replace(game, conditions=Conditions(goal, chance.randint(2, 7)))


def fewest_moves_by_brute_force(game):
    level, seen = [game], set()
    while level:
        following = []
        for before in level:
            for action in before.legal_moves():
                after = before.copy()
                after.apply(action)
                if after.status == "won":
                    return after.moves
                key = tuple(sorted(after.layout.piles)), *after.layout[1:4], after.layout.pass_number, after.score()
                if key not in seen:
                    seen.add(key)
                    following.append(after)
        level = following
    return None


@pytest.mark.parametrize("seed", range(1, 20))
def test_verdicts_and_pars_match_brute_force(seed):
    game = small_game(random.Random(seed))
    verdict, line = goals.solve(game, AMPLE_MS, polish=8192)
    fewest = fewest_moves_by_brute_force(game)
    assert (verdict, len(line)) == (("winnable", fewest) if fewest else ("unwinnable", 0))


@pytest.mark.parametrize(
    ("variant", "conditions"),
    [
        ("classic", Conditions(Goal("cards", count=12))),
        ("turn-one", Conditions(Goal("card", card="3H"), move_limit=90)),
        ("windows-turn-one", Conditions(Goal("score", points=150), scouting="blocked")),
        ("classic", Conditions(scouting="blocked")),
    ],
)
def test_a_line_replays_to_the_goal_and_ends_there(variant, conditions):
    deal, rules = Deal.from_seed("hello"), rules_for(variant)
    verdict, line = goals.solve(Game.start(deal, rules, conditions), AMPLE_MS, polish=QUICK)
    game, _ = replay(deal, rules, line, conditions)
    assert (verdict, game.status, game.moves) == ("winnable", "won", len(line))


def test_a_lesser_goal_gets_a_line_of_its_own():
    game = Game.start(Deal.from_seed("bench-2"), Rules(), Conditions(ACES))
    assert len(goals.solve(game, AMPLE_MS).moves) < len(goals.solve(game, AMPLE_MS, polish=ANY_LINE).moves)


def test_a_deal_that_cannot_be_won_may_still_reach_a_goal():
    deal = Deal.from_seed("tune-2")
    assert exact.solve(Game.start(deal, Rules()), AMPLE_MS).verdict == "unwinnable"
    assert goals.assess(deal, Rules(), Conditions(move_limit=200), AMPLE_MS) == ("unwinnable", None, None, [])
    assert goals.solve(Game.start(deal, Rules(), Conditions(Goal("cards", count=2))), AMPLE_MS).verdict == "winnable"


def test_a_limit_below_any_line_is_proved_out_of_reach():
    game = Game.start(Deal.from_seed("hello"), Rules(draw=1), Conditions(move_limit=75))
    assert goals.solve(game, AMPLE_MS).verdict == "unwinnable"


def test_no_time_gives_no_verdict():
    game = Game.start(Deal.from_seed("hello"), Rules(draw=1), Conditions(move_limit=90))
    assert goals.solve(game, 0) == ("unknown", [])


def test_undos_are_counted_back_to_where_the_goal_was_in_reach():
    # The stock's first card is the only ace that can be had.
    deck = [*range(1, 29), 0, *range(29, 52)]
    game = Game.start(Deal.from_deck(deck), Rules(draw=1, passes=1), Conditions(Goal("card", card="AC")))
    game.layout = game.layout._replace(piles=(bytes([48]), *[b""] * 6), down=(0,) * 7, talon=bytes([0, 20, 24, 28]))
    for _ in range(3):
        game.apply(DRAW)
    assert goals.solve(game, AMPLE_MS).verdict == "unwinnable"
    assert goals.undos_to_win(game, AMPLE_MS) == 2


def test_a_nearer_goal_is_graded_easier():
    conditions = Conditions(Goal("cards", count=2))
    deals = [Deal.from_seed(f"bench-{number}") for number in range(1, 9)]
    assessed = [goals.assess(deal, Rules(), conditions, AMPLE_MS) for deal in deals]
    pars = {level: [one.par for one in assessed if one.difficulty == level] for level in ("easy", "hard")}
    assert max(pars["easy"]) < min(pars["hard"])
    assert all(one.par == len(one.line) for one in assessed if one.line)
