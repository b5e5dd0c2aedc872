import random
from dataclasses import replace
from itertools import cycle, product

import pytest

from klondike.engine import Conditions, Deal, Game, Goal, Rules
from klondike.engine.actions import RESIGN
from klondike.engine.layout import unseen_talon
from klondike.solver.fair import decision, explained_hint, fair_hint, worth
from tests.support.positions import position, wander

STOCKS = [{}, {"passes": 1}, {"passes": 3}, {"passes": 99}, {"passes": 4, "reshuffle": True}]
SIGHTS = [{}, {"blind_draw": True}, {"thoughtful": True}]
RULE_MIXES = product((1, 2, 3), STOCKS, SIGHTS, (True, False), (True, False))
# Seven, so that they fall on every part of the rules in turn.
AIMS = [
    ("none", Conditions()),
    ("vegas", Conditions()),
    ("windows", Conditions()),
    ("none", Conditions(Goal("rank", 2, "9"))),
    ("windows-timed", Conditions()),
    ("none", Conditions(Goal("cards", 30), 90)),
    ("windows", Conditions(Goal("score", points=500))),
]
EVERY_MIX = [
    (Rules(draw=draw, partial_runs=partial_runs, take_back=take_back, scoring=scoring, **stock, **sight), conditions)
    for (draw, stock, sight, partial_runs, take_back), (scoring, conditions) in zip(RULE_MIXES, cycle(AIMS))
]


def forget():
    for memo in (decision.decide, worth.first_look, worth.closer_look):
        memo.cache_clear()


@pytest.fixture
def hasty(monkeypatch):
    """Small budgets make the choices erratic. The guarantees must not depend on good choices."""
    monkeypatch.setattr(worth, "EFFORTS", dict.fromkeys(worth.EFFORTS, worth.Effort(1, 1, 1.0, 0.02)))
    for budget in ("FIRST_NODES", "CLOSER_NODES", "PATIENCE", "TRIALS"):
        monkeypatch.setattr(worth, budget, 3)
    forget()
    yield
    forget()


def after_odd_play(seed, rules, conditions):
    game = Game.start(Deal.from_seed(str(seed)), rules)
    for game, action in wander(seed, rules, steps=seed * 7 % 120):
        game.play(action)
    # The limit starts from here.
    limit = conditions.move_limit and conditions.move_limit + game.moves + game.undos
    return replace(game, conditions=conditions._replace(move_limit=limit))


def follow(game):
    """Play hints until there is none, checking that each is legal and that no position comes twice."""
    met, line = set(), []
    while action := fair_hint(game):
        assert action in game.legal_moves()
        layout = game.layout
        passes = layout.pass_number if game.rules.passes else min(layout.pass_number, 2)
        piles = frozenset(zip(layout.piles, layout.down, strict=True))
        place = (piles, layout.talon, layout.turned, layout.glimpsed, passes, game.wanted)
        assert place not in met
        met.add(place)
        line.append(str(action))
        game.play(action)
    return line


def with_unseen_cards_shuffled(game, dice):
    layout = game.layout
    rows = [*map(bytearray, layout.piles), bytearray(layout.talon)]
    places = [(7, place) for place in unseen_talon(layout, game.rules)]
    if not game.rules.thoughtful:
        places += [(pile, place) for pile, down in enumerate(layout.down) for place in range(down)]
    cards = [rows[row][place] for row, place in places]
    for (row, place), card in zip(places, dice.sample(cards, len(cards)), strict=True):
        rows[row][place] = card
    shuffled = layout._replace(piles=tuple(map(bytes, rows[:7])), talon=bytes(rows[7]))
    return replace(game, layout=shuffled, deal=Deal.from_seed("another deal, with other reshuffles"))


def test_hints_are_legal_never_repeat_a_position_and_stop_only_when_nothing_helps(hasty):
    for seed, (rules, conditions) in enumerate(EVERY_MIX):
        game = after_odd_play(seed, rules, conditions)
        follow(game)
        # The engine waits for the stock to be turned even where the player knows that it holds nothing.
        knows_better = rules.reshuffle or (rules.thoughtful and game.layout.pass_number == 1)
        saves_points = rules.scoring == "vegas" or (rules.scoring == "windows" and rules.draw == 1)
        assert game.status != "playing" or knows_better or saves_points or conditions.move_limit, (seed, rules)


def test_a_hint_does_not_depend_on_unseen_cards(hasty):
    dice = random.Random(1)
    for seed, (rules, conditions) in enumerate(EVERY_MIX):
        game = after_odd_play(seed, rules, conditions)
        for _ in range(4):
            hint = explained_hint(game)
            forget()
            assert explained_hint(with_unseen_cards_shuffled(game, dice)) == hint, (seed, rules)
            if hint:
                game.play(hint.action)


def test_a_hint_does_not_depend_on_earlier_calls(monkeypatch):
    monkeypatch.setitem(worth.EFFORTS, "spare-three", worth.Effort(1, 2, 0.7, 0.1))
    forget()
    game = Game.start(Deal.from_seed("memory"), Rules())
    for remembered in follow(game.copy()):
        forget()
        hint = fair_hint(game)
        assert str(hint) == remembered
        game.play(hint)
    forget()


def test_even_hasty_hints_win_three_classic_deals_in_ten(monkeypatch):
    monkeypatch.setitem(worth.EFFORTS, "spare-three", worth.Effort(1, 1, 1.0, 0))
    forget()
    games = [Game.start(Deal.from_seed(f"strength-{number}"), Rules()) for number in range(40)]
    for game in games:
        follow(game)
    forget()
    assert sum(game.status == "won" for game in games) >= 12


def test_hints_plan_for_the_next_pass_when_passes_are_few():
    # Deals that are lost when a judge chooses alone.
    games = [Game.start(Deal.from_seed(f"bench-{number}"), Rules(passes=3)) for number in (27, 30, 48, 57, 66, 83)]
    for game in games:
        follow(game)
    assert sum(game.status == "won" for game in games) >= 4


def test_skipping_closer_looks_never_changes_a_hint(monkeypatch):
    def without_skipping(candidates, purpose):
        return max(candidates, key=lambda each: each.rating + worth.correction(each.look, purpose)).move

    game = Game.start(Deal.from_seed("skipping"), Rules(draw=1, passes=1, scoring="vegas"))
    line = follow(game.copy())
    decision.decide.cache_clear()
    monkeypatch.setattr(decision, "_best", without_skipping)
    assert follow(game) == line


@pytest.mark.parametrize(
    ("game", "line"),
    [
        pytest.param(position("KD / 4S", "6C", home="5H"), ["5H>t2", "4S>t2"], id="take back for a cover"),
        pytest.param(position("KD / 3D", "6C", home="5H 4S"), ["5H>t2", "4S>t2", "3D>t2"], id="take back two"),
        pytest.param(position("6C", home="5H", waste="4S"), ["5H>t1", "4S>t1"], id="take back for the waste"),
        pytest.param(position("KD / 2S AH", "9C / 2C", home="AS"), ["AH>f", "2S>f"], id="safe cards go home"),
        pytest.param(position("KD / 7S 6H", "9D / 7C", home="6S"), ["6H>t2", "7S>f"], id="slide to free a card"),
        pytest.param(position("KD / 9S", stock="2C 3C 5C 5D 6D 8H"), ["d", "d", "8H>t1"], id="draw to a card"),
        pytest.param(position("KD / 9S", waste="2C 3C 8H 5D"), ["r", "d", "8H>t1"], id="recycle for a card"),
    ],
)
def test_the_only_way_forward_is_found(game, line):
    assert follow(game.copy())[: len(line)] == line


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(position("KD / 9S", stock="8H 3C 5C"), id="the one card that fits is out of reach"),
        pytest.param(position("KD / 9S", waste="2C 3C 8H 5D", passes=2), id="no pass is left"),
        pytest.param(position("KD / 9S", waste="2C 5D", passes=99, reshuffle=True), id="no reshuffle could help"),
        pytest.param(position("KD / 7S 6H", "9D / 7C"), id="a slide that gains nothing"),
        pytest.param(position("KD / 7S 6H", "9D / 7C", home="6S", partial_runs=False), id="whole runs only"),
        pytest.param(position("KD / 4S", "9D / 6C", home="5H", take_back=False), id="no take-back"),
    ],
)
def test_there_is_no_hint_when_nothing_helps(game):
    assert fair_hint(game) is None


def test_there_is_no_hint_once_the_game_is_over():
    game = Game.start(Deal.from_seed("over"), Rules())
    assert fair_hint(game)
    game.play(RESIGN)
    assert fair_hint(game) is None
