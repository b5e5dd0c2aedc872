"""Fair hints play for the score or the goal, and say why."""

from dataclasses import replace

import pytest

from klondike.engine import Conditions, Deal, Game, Goal, Rules, rules_for
from klondike.engine.actions import FOUNDATION
from klondike.engine.cards import is_red
from klondike.solver.fair import REASONS, explained_hint, fair_hint
from tests.support.positions import position

VEGAS = {"draw": 1, "passes": 2, "scoring": "vegas"}
WINDOWS = {"draw": 1, "scoring": "windows"}


def follow(game):
    line = []
    while action := fair_hint(game):
        line.append(str(action))
        game.play(action)
    return line


def is_safe(game, card):
    heights = [needed // 4 for needed in game.wanted]
    rank = card // 4 + 1
    return all(heights[suit] >= rank - (3 if is_red(suit) == is_red(card) else 2) for suit in range(4))


def aiming(game, move_limit=None, **goal):
    return replace(game, conditions=Conditions(Goal(**goal), move_limit))


def test_vegas_hints_do_not_take_back_a_card_for_nothing():
    assert follow(position("KD / 6C", home="5H", waste="4S", draw=1, passes=2)) == ["5H>t1", "4S>t1"]
    game = position("KD / 6C", home="5H", waste="4S", **VEGAS)
    follow(game)
    assert game.cards_played == 5


def test_vegas_hints_send_a_card_home_rather_than_bury_it():
    game = position("KD / 9S", "9D / 7D 6C", home="5C", waste="5H", **VEGAS)
    follow(game)
    assert game.cards_played == 6


def test_windows_hints_pay_for_a_recycle_only_when_it_pays_back():
    def hopeless(**rules):
        return position("KD / 9S", home="7C 4S", waste="8H 2D", **rules)

    assert follow(hopeless(draw=1))[0] == "r"
    assert follow(hopeless(**WINDOWS)) == []
    piles = ["KS QH JS TH 9S 8H 7S", "KH QS JH TS 9H 8S 7H 6S"]
    nearly_won = position(*piles, home="KC KD 6H 3S", waste="4S 5S", **WINDOWS)
    follow(nearly_won)
    assert nearly_won.status == "won"


def test_windows_hints_take_a_waste_card_home_by_way_of_the_tableau():
    last_cards = {"home": "KC KD KH QS", "waste": "KS"}
    assert follow(position(**last_cards)) == ["KS>f"]
    assert follow(position(**last_cards, scoring="windows")) == ["KS>t1", "KS>f"]


@pytest.mark.parametrize(
    "goal",
    [{"type": "card", "card": "7H"}, {"type": "rank", "rank": "7", "count": 1}, {"type": "cards", "count": 7}],
    ids=lambda goal: goal["type"],
)
def test_a_goal_within_reach_comes_before_turning_a_card_up(goal):
    game = aiming(position("KD / 6S", "9D / 8C 7H", home="6H"), **goal)
    hint = explained_hint(game)
    assert (str(hint.action), hint.reason) == ("7H>f", "reaches_goal")


def test_the_last_moves_are_not_spent_on_safe_cards():
    game = aiming(position("KD / AS", "9D / 7H", home="5H", stock="2C 3C 6H"), 3, type="card", card="7H")
    assert follow(game) == ["d", "6H>f", "7H>f"]
    assert game.status == "won"


@pytest.mark.parametrize(("scoring", "points", "line"), [("vegas", -22, ["6H>f"]), ("windows", 65, ["6H>t1", "6H>f"])])
def test_a_score_goal_is_reached_within_the_limit(scoring, points, line):
    game = position("7S", home="5H", waste="6H", scoring=scoring)
    points += 21 * 5 * (scoring == "windows")  # no card is face down, so all count as turned up
    game = aiming(game, len(line), type="score", points=points)
    assert follow(game) == line
    assert game.status == "won"


def test_hints_that_know_the_goal_reach_it_more_often():
    conditions, aware, unaware = Conditions(Goal("cards", 6), 25), 0, 0
    for number in range(12):
        game = Game.start(Deal.from_seed(f"goal-{number}"), Rules(), conditions)
        other = game.copy()
        follow(game)
        while other.status == "playing" and (action := fair_hint(replace(other, conditions=Conditions()))):
            other.play(action)
        aware += game.status == "won"
        unaware += other.status == "won"
    assert aware > unaware


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (position("KS", home="KC KD KH QS"), "reaches_goal"),
        (position("KD / 4S", "5H"), "turns_card_up"),
        (position("2D AS"), "safe_to_foundation"),
        (position("4S", "9D / 5H"), "frees_pile"),
        (position("KD / 8D 7S", home="6S"), "to_foundation"),
        (position("KD / 7S 6H", "9D / 7C", home="6S"), "frees_card"),
        (position(waste="KS"), "fills_pile"),
        (position("KD / 4S", "9D / 6C", waste="5H"), "makes_place"),
        (position("KD / 4S", "9D / 6C", home="5H"), "makes_place"),
        (position("KD / 6C", waste="5H"), "plays_waste"),
        (position("KD / 9S", stock="2C 3C 8H", pass_number=1), "sees_stock"),
        (position("KD / 9S", stock="2C 3C 8H"), "reaches_card"),
    ],
)
def test_a_hint_says_why(game, reason):
    assert explained_hint(game).reason == reason
    assert reason in REASONS


def test_each_reason_agrees_with_what_the_move_then_does():
    game = Game.start(Deal.from_seed("bench-9"), rules_for("thoughtful"))
    while hint := explained_hint(game):
        before, (action, reason) = game.copy(), hint
        game.play(action)
        assert (reason == "reaches_goal") == (game.status == "won")
        assert (reason == "turns_card_up") == (game.layout.down != before.layout.down)
        assert (reason == "reaches_card") == (action.type != "move")
        if reason in ("safe_to_foundation", "to_foundation"):
            assert action.to == FOUNDATION
            assert (reason == "safe_to_foundation") == is_safe(before, action.card)
    assert game.status == "won"
