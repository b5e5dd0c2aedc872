from random import Random

import pytest

from klondike.engine import Action, Conditions, Deal, Game, Goal, replay, rules_for
from klondike.engine.actions import DRAW, UNDO
from klondike.engine.conditions import PLAIN
from klondike.fairplay import may_be_too_lucky, signals_of, timing, too_lucky
from klondike.fairplay.luck import luck_of
from klondike.fairplay.sightings import steps_of
from klondike.solver.review import odds_given_away
from klondike.solver.review.fitting import played_by_hints

RULES = rules_for("turn-one")
# Two wins on one deal: the exact solver's, and one played by rules of thumb without seeing a hidden card.
DEAL = Deal.from_seed("tune-6")
SOLVED = """
d d d AS>f d d d AH>f d d d d TC>t1 4H>t4 AD>f 2H>f 9D>t1 3H>f JC>t2 8S>t1 TH>t2 4H>f 4C>t3 9C>t2 3D>t3 5H>f d 6H>f d
d d d 2D>f 7D>t1 d d 2S>f 3S>f AC>f 2C>f 3D>f 4D>f d d d d 4S>f 5S>f d 3C>f 4C>f 5D>f KC>t3 7H>f d d 8D>t2 6C>t1 QD>t3
8C>t4 7C>t3 6S>f r d d 5C>f 6C>f 7C>f d d 8H>f 7S>f 7D>t4 8S>f 8C>t1 9H>f d d d 9S>f TS>f JS>f QS>f KS>f 6D>f 7D>f
8D>f 8C>f 9C>f 9D>f TH>f TC>f JC>f d JH>f QH>f QC>f KH>f TD>f JD>f QD>f KC>f KD>f
"""
HONEST = """
4H>t4 AD>f d d d AS>f d d 8H>t6 7S>t6 d AH>f 2H>f 3H>f 9C>t5 4H>f d 6D>t5 5S>t5 6C>t7 d d JC>t2 TH>t2 d TC>t1 9D>t1
7H>t3 8S>t1 4C>t3 3D>t3 5H>t1 5H>f 5D>t1 d 6H>f 6C>t5 7H>f 7D>t1 2C>t1 JS>t7 d KS>t3 QH>t3 KH>t5 TD>t3 d 9S>t3 d d
2D>f d 4D>t2 3S>t2 AC>f 2C>f 3D>f d 2S>f 3S>f 4D>f d d d KC>t7 QD>t7 9H>t2 finish
"""
# The exact solver's win on a classic deal, which takes poor bets.
DARING_SEED = "tune-139"
DARING = """
6D>t1 d 3C>t3 d AS>f d d d 2S>f d AH>f 3S>f d d r d AD>f d JC>t7 TH>t2 d TS>t6 9H>t6 2H>f d d KH>t4 2D>f 5C>t1 4H>t1
QS>t4 8C>t6 JH>t4 3H>f TC>t5 d KC>t3 QD>t3 QH>t6 AC>f d r d 4C>t7 7D>t4 d 9D>t5 8S>t5 d d r d 6C>t4 5D>t4 3D>f 9S>t2
2C>f 3C>f 4H>f 4C>f 5C>f KS>t7 TD>t3 5H>f 6H>f d d 8H>t2 7S>t2 7H>f QC>t6 JD>t6 4D>f 5D>f 6C>f 6D>f 7D>f 7C>f 8C>f KD>t1
4S>f 9C>f 8D>f 5S>f 6S>f 7S>f 8H>f 8S>f 9S>f 9D>f 9H>f TD>f TH>f TC>f TS>f JC>f JS>f JD>f JH>f QD>f QH>f QC>f QS>f KC>f
KS>f KD>f KH>f
"""


def played(line, rules=RULES, conditions=PLAIN):
    return replay(DEAL, rules, map(Action.parse, line.split()), conditions)[0]


def sent(requests):
    times, now = b"", 0
    for pause_ms, actions in requests:
        now += round(pause_ms)
        times = timing.add(times, now, actions)
    return times


def by_hand(game, round_trip_ms=0):
    chance = Random(1)
    return sent((round_trip_ms + chance.lognormvariate(7, 0.5), 1) for _ in range(game.action_count))


def codes(*arguments, **options):
    return [signal.code for signal in signals_of(*arguments, **options)]


@pytest.mark.parametrize("round_trip_ms", [0, 3000])
def test_an_honest_win_raises_nothing(round_trip_ms):
    game = played(HONEST)
    assert game.status == "won"
    assert codes(game, by_hand(game, round_trip_ms), [played(SOLVED).log]) == []


def test_moves_queued_while_offline_raise_nothing():
    game = played(HONEST)
    batches, awaited = [0], set()
    for step in steps_of(game):
        if awaited & set(step.uses):
            batches.append(0)
            awaited.clear()
        batches[-1] += 1
        awaited.update(step.shows)
    assert max(batches) > 5
    assert codes(game, sent((900 * size, size) for size in batches)) == []


def test_a_whole_game_in_one_request_used_unseen_cards():
    game = played(HONEST)
    [signal] = signals_of(game, sent([(120_000, game.action_count)]))
    assert signal.as_json()["code"] == "unseen_cards"
    # The other 11 of the 45 were left to `finish`.
    assert signal.detail.startswith("Played 34 hidden cards before being shown them")


def test_a_thoughtful_game_has_no_unseen_cards():
    game = played(SOLVED, rules_for("thoughtful", draw=1))
    assert codes(game, sent([(120_000, game.action_count)])) == []


@pytest.mark.parametrize(
    ("first_ms", "each_ms", "words"),
    [(50, 50, "over five a second"), (600_000, 50, "0.05 seconds after"), (1500, 1500, "machine's rhythm")],
)
def test_a_machines_pace(first_ms, each_ms, words):
    game = played(HONEST)
    [signal] = signals_of(game, sent([(first_ms, 1), *[(each_ms, 1)] * (game.action_count - 1)]))
    assert (signal.code, words in signal.detail) == ("inhuman_pace", True)


def test_only_a_plain_win_that_left_cards_unturned_is_worth_a_review():
    assert (may_be_too_lucky(played(SOLVED)), may_be_too_lucky(played(HONEST))) == (True, False)
    assert not may_be_too_lucky(played(SOLVED, rules_for("thoughtful", draw=1)))
    for conditions in (Conditions(move_limit=200), Conditions(Goal("cards", count=50))):
        assert not may_be_too_lucky(played(SOLVED, conditions=conditions))


def test_the_review_tells_a_solvers_bets_from_those_of_a_strong_player():
    solved = replay(Deal.from_seed(DARING_SEED), rules_for(), map(Action.parse, DARING.split()))[0]
    assert too_lucky(solved, odds_given_away(solved)).code == "too_lucky"
    hinted = played_by_hints(Game.start(DEAL, RULES))
    assert hinted.status == "won"
    assert too_lucky(hinted, odds_given_away(hinted)) is None


def test_chance_is_worked_out_over_every_order_of_the_hidden_cards():
    # With each hidden card in turn on top of the stock, the lucky draws must add up to what was expected.
    deck, lucks = DEAL.deck, []
    for card in set(range(52)) - {pile[-1] for pile in Game.start(DEAL, RULES).layout.piles}:
        swapped = deck.translate(bytes.maketrans(bytes((card, deck[28])), bytes((deck[28], card))))
        game, _ = replay(Deal.from_deck(swapped), RULES, [DRAW])
        lucks.append(luck_of(game, steps_of(game)))
    assert 0 < sum(luck.useful for luck in lucks) == pytest.approx(sum(luck.expected for luck in lucks))


def test_a_line_that_a_neighbour_scouted_is_named():
    game = played(HONEST)
    scout, _ = replay(DEAL, RULES, [*[DRAW] * 24, *[UNDO] * 24, *game.actions()])
    [signal] = signals_of(game, by_hand(game), [played(SOLVED).log, b"", scout.log])
    assert signal.code == "same_line"
    assert signal.detail.startswith("100% ")
    assert "the closest of 3" in signal.detail


def test_a_copy_must_be_closer_among_many_neighbours():
    game, stranger = played(HONEST), played(SOLVED).log
    most_of_it = played(" ".join(HONEST.split()[:-9])).log
    assert codes(game, by_hand(game), [most_of_it]) == ["same_line"]
    assert codes(game, by_hand(game), [most_of_it, *[stranger] * 19]) == []


def test_a_short_attempt_says_too_little():
    game = played(" ".join(HONEST.split()[:12]) + " resign")
    assert codes(game, sent([(20, 1)] * 13), [game.log]) == []


def test_times_that_do_not_cover_the_attempt_are_not_judged():
    game = played(HONEST)
    assert codes(game, sent([(1000, game.action_count - 5)])) == []


def test_a_line_that_several_neighbours_came_near_is_the_obvious_one():
    game, strangers = played(HONEST), [played(SOLVED).log] * 17
    most_of_it = played(" ".join(HONEST.split()[:-9])).log
    assert codes(game, by_hand(game), [game.log, most_of_it, *strangers]) == ["same_line"]
    assert codes(game, by_hand(game), [game.log, most_of_it, most_of_it, *strangers]) == []


@pytest.mark.parametrize("copies", [2, 3, 20])
def test_a_line_that_is_passed_round_is_named_in_every_copy(copies):
    game = played(HONEST)
    assert codes(game, by_hand(game), [game.log] * copies) == ["same_line"]
