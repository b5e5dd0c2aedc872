"""The method of a review."""

from functools import cache
from random import Random

import pytest

from benchmarks import signals_players as players
from klondike.engine import VARIANTS, Action, Conditions, Deal, Game, Goal, Rules, replay, rules_for
from klondike.engine.actions import DRAW, RECYCLE, UNDO
from klondike.fairplay.sightings import hidden_at_the_deal, steps_of
from klondike.solver import exact, goals
from klondike.solver.fair import fair_hint
from klondike.solver.fair.seen import UNSEEN
from klondike.solver.goals.solving import ANY_LINE
from klondike.solver.review import review
from klondike.solver.review.calibration import PRIOR, Facts
from klondike.solver.review.fitting import Example, fitted
from klondike.solver.review.line import standing_line


def start(seed, rules=None, **conditions):
    return Game.start(Deal.from_seed(seed), rules or Rules(), Conditions(**conditions))


def hinted(game, most=60):
    while game.version < most and (action := fair_hint(game)):
        game.play(action)
    return game


@cache
def careless(seed, variant="classic", undoes=False):
    return players.play_honestly(start(seed, rules_for(variant)), players.careless, Random(seed), undoes=undoes)


def again(game, actions, deal=None):
    return replay(deal or game.deal, game.rules, actions, game.conditions)[0]


@pytest.mark.parametrize("variant", VARIANTS)
def test_following_hints_makes_no_mistake(variant):
    game = hinted(start("bench-2", rules_for(variant)), 30)
    found = review(game)
    assert (found.mistakes, found.accuracy) == ([], 100)
    assert [step.version for step in found.steps] == list(range(game.version + 1))
    assert all(0 <= step.chance <= 1 for step in found.steps)
    assert found.measure == ("cards" if "vegas" in variant else "win")


@pytest.mark.parametrize(
    ("rules", "goal"),
    [
        (Rules(), Goal("cards", count=6)),
        (Rules(draw=1), Goal("rank", rank="A", count=3)),
        (Rules(blind_draw=True), Goal("card", card="2S")),
        (Rules(scoring="windows", draw=1), Goal("score", points=60)),
        (Rules(scoring="vegas", draw=1, passes=3, reshuffle=True), Goal("score", points=-42)),
    ],
)
def test_a_near_goal_is_likelier_than_a_win_and_certain_once_reached(rules, goal):
    game = start("bench-2", rules, goal=goal)
    found = review(again(game, goals.solve(game, 60_000, polish=ANY_LINE).moves))
    assert found.steps[0].chance > review(start("bench-2", rules), 0).steps[0].chance
    assert (found.steps[-1].chance, found.winnable, found.lost_at, found.measure) == (1, True, None, "win")


def test_a_move_limit_that_runs_out_ends_at_no_chance():
    found = review(hinted(start("bench-2", move_limit=20)))
    assert (found.steps[-1].chance, found.winnable, found.mistakes) == (0, False, [])


def test_cards_that_were_never_shown_change_no_judgement():
    mistakes = 0
    for seed, undoes in (("bench-2", False), ("bench-3", True), ("bench-4", False)):
        whole = careless(seed, undoes=undoes)
        game = again(whole, whole.actions()[:35])
        unshown = sorted(hidden_at_the_deal(game).difference(*[step.shows for step in steps_of(game)]))
        swapped = dict(zip(unshown, unshown[1:] + unshown[:1], strict=True))
        twin = again(game, game.actions(), Deal.from_deck([swapped.get(card, card) for card in game.deal.deck]))
        assert twin.deal.deck != game.deal.deck
        found, twins = review(game), review(twin)
        assert (found.mistakes, found.accuracy, found.steps[:-1]) == (twins.mistakes, twins.accuracy, twins.steps[:-1])
        mistakes += len(found.mistakes)
    assert mistakes


def test_a_mistake_names_two_legal_moves_and_shows_in_the_chances():
    game = careless("bench-2")
    found = review(game)
    assert found.mistakes
    assert found.accuracy < 95
    for version, move, better, _, loss, grade in found.mistakes:
        assert {move, better} <= set(again(game, game.actions()[: version - 1]).legal_moves())
        assert move[:3] == game.actions()[version - 1][:3] != better[:3]
        assert 0.05 <= loss <= found.steps[version - 1].chance
        assert grade == ("blunder" if loss >= 0.2 else "mistake" if loss >= 0.1 else "inaccuracy")


def test_another_order_costs_nothing():
    game = hinted(start("bench-2"), 80)
    line, swaps, place = game.actions(), 0, 0
    while place + 1 < len(line):
        pair = line[place : place + 2]
        if pair[0] != pair[1] and players.commute(again(game, line[:place]), pair):
            line[place : place + 2] = pair[::-1]
            swaps, place = swaps + 1, place + 1
        place += 1
    assert swaps > 5
    assert review(again(game, line)).accuracy == 100


def test_going_round_the_stock_costs_nothing_only_where_it_is_free():
    rounds = ([DRAW] * 8 + [RECYCLE]) * 2 + [DRAW] * 8
    free = review(again(start("bench-2"), rounds))
    assert free.accuracy == 100
    assert len({step.chance for step in free.steps[8:]}) == 1
    assert review(again(start("bench-2", rules_for("vegas")), [DRAW] * 24)).accuracy < 95


def test_undone_moves_leave_the_line_but_their_cards_are_remembered():
    game = again(start("bench-2"), [DRAW, DRAW, UNDO, UNDO, DRAW])
    assert [step.version for step in review(game).steps] == [0, 5]
    assert standing_line(game).turns[0].before.seen.talon.count(UNSEEN) == 18


def test_a_reasonable_move_that_loses_is_bad_luck():
    deals = (start(f"bench-{number}", rules_for("vegas")) for number in range(9, 200))
    games = (hinted(deal, 200) for deal in deals if exact.judge(deal) == "winnable")
    game = next(game for game in games if game.status == "lost" and game.version < 60)
    found = review(game)
    assert (found.winnable, found.unlucky, found.mistakes) == (True, True, [])
    verdicts = [exact.judge(again(game, game.actions()[:count])) for count in (found.lost_at - 1, found.lost_at)]
    assert verdicts == ["winnable", "unwinnable"]


def test_with_every_card_shown_a_losing_move_is_a_blunder():
    games = (careless(f"bench-{number}", "thoughtful") for number in range(1, 50))
    game = next(game for game in games if review(game).mistakes)
    found = review(game)
    ((version, _, better, _, loss, grade),) = found.mistakes
    assert (version, loss, grade, found.unlucky, found.luck) == (found.lost_at, 1, "blunder", False, 0)
    assert exact.judge(again(game, [*game.actions()[: version - 1], better])) == "winnable"


def test_luck_is_what_the_cards_added_to_the_first_chance():
    found = review(hinted(start("bench-2"), 40))
    assert found.luck >= found.steps[-1].chance - found.steps[0].chance - 1e-9
    assert found.luck == pytest.approx(found.steps[-1].chance - found.steps[0].chance, abs=0.2)


def test_resigning_adds_no_step():
    assert [step.version for step in review(again(start("bench-2"), [DRAW, Action("resign")])).steps] == [0, 1]


def test_fitting_corrects_a_judge_that_is_too_hopeful():
    examples = [Example(Facts(1, 0, 0, 0, 0, 0), float(number % 4 == 0)) for number in range(8000)]
    weights = fitted("goal", examples)
    assert weights.constant == pytest.approx(-0.96, abs=0.02)
    assert weights[1:] == PRIOR[1:]


def test_sending_a_card_home_is_no_mistake_if_it_can_come_back_to_free_its_twin():
    """4H can come back for 3S to slide onto, which lets 4D go home and wins."""
    line = """
        4C>t3 2H>t6 3C>t7 d 3H>t3 KC>t2 4D>t5 QH>t2 d 2C>t3 d d AD>f d d d d d d d d JC>t2 9H>t6 8S>t6 d KH>t1 QS>t1
        TS>t4 JH>t1 8H>t7 TH>t2 9S>t4 AC>t5 AC>f 2C>f 5H>t6 5C>t3 6C>t5 7D>t1 d 7C>t4 6D>t4 d AH>f 2H>f 3C>f 3H>f 4C>f
        d QC>t6 JD>t6 AS>f QD>t3 d 3S>t4 d 7S>t7 d d JS>t3 TD>t3 KD>t4 8D>t6 9C>t2 d 6H>t2 d 2D>f d TC>t4 9D>t4 8C>t4
        5S>t2 4D>t2 5C>f 7H>t4 4H>f
    """
    game = again(start("bench-22", rules_for("vegas")), [Action.parse(text) for text in line.split()])
    found = review(game)
    assert found.steps[-1].chance > 0.95
    assert game.version not in [mistake.version for mistake in found.mistakes]


def test_a_game_is_not_rated_lost_if_a_card_can_come_back_from_under_another():
    line = """
        AC>f 2C>f d d d d d d d d AD>f 9S>t3 2D>f r d d d 8H>t3 7S>t3 KC>t2 d d 3D>f d d d r d 2S>t5 d d d AS>f 2S>f
        3S>f 4S>f 5S>f d d d r d 6S>f d 3C>f 7S>f 7C>t3 KD>t1 d QC>t1 d d d 4D>f d r d d QH>t2 d d d 5D>f JS>t2 r d
        6D>t3 6D>f 3C>t7 6D>t3 d 5C>t3 TD>t2 4H>t3 TH>t7 JD>t1 TS>t1 AH>f 3C>f JC>t3 QD>t7
    """
    game = again(start("bench-140"), [Action.parse(text) for text in line.split()])
    assert review(game).steps[-1].chance > 0.5
