import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from klondike.engine import Action, Deal, Game, IllegalMove, Rules
from klondike.engine.actions import DRAW, FIRST_SHARED, PASS, RECYCLE
from klondike.engine.cards import NAMES
from klondike.engine.double import Hand, Match
from klondike.engine.double_history import catch_up, rewound
from tests.support.positions import any_rules, cards, position

RULES = Rules(take_back=False, undo=False)
matches = given(st.integers(0, 10**6), st.sampled_from(["turns", "race"]), any_rules())


def between(first, second, mode="race", foundations=()):
    match = Match("test", "race", RULES, [Hand(first.layout), Hand(second.layout)])
    match.join()
    match.mode, match.turn = mode, 0 if mode == "turns" else None
    match.foundations = (*map(cards, foundations), *[b""] * (8 - len(foundations)))
    return match


def lively():
    return position("2C / 8H 7C", "3C / 8D", "AS", stock="5C 5D 5H 5S", pass_number=1)


def play(match, seat, line):
    return [event for word in line.split() for event in match.play(seat, Action.parse(word))]


def test_each_seat_has_its_own_seeds_deck_and_the_lower_first_pile_starts():
    for seed in map(str, range(40)):
        match = Match.start(seed, "turns", RULES)
        match.join()
        solos = [Game.start(Deal.from_seed(f"{seed}/{seat}"), RULES).view()["tableau"] for seat in (0, 1)]
        assert [seat["tableau"] for seat in match.view(None)["seats"]] == solos
        first, second = (["A23456789TJQK".index(pile["up"][0][0]) for pile in solo] for solo in solos)
        assert match.turn == (0 if first <= second else 1)


def test_a_turn_lasts_until_a_draw_or_a_pass():
    match = between(lively(), lively(), "turns")
    play(match, 0, "7C>t2 AS>f")
    assert (match.turn, match.legal_moves(1)) == (0, [])
    with pytest.raises(IllegalMove, match="other player's turn"):
        play(match, 1, "d")
    play(match, 0, "d")
    assert match.turn == 1
    assert [event["type"] for event in play(match, 1, "pass")] == ["passed", "turn"]


@pytest.mark.parametrize("mode", ["turns", "race"])
def test_moving_a_card_to_and_fro_is_a_pass_after_100_actions(mode):
    match = between(lively(), lively(), mode)
    play(match, 0, "7C>t2 7C>t1 " * 49 + "7C>t2")
    assert not match.seats[0].passed
    play(match, 0, "7C>t1")
    assert (match.seats[0].passed, match.turn) == (True, 1 if mode == "turns" else None)
    play(match, 1, "pass")
    assert (match.end_reason, match.winner) == ("both_passed", None)


def test_only_progress_clears_the_passes():
    match = between(lively(), lively())
    play(match, 0, "pass d 7C>t2")
    play(match, 1, "d")
    assert match.seats[0].passed
    play(match, 1, "AS>f")
    assert not match.seats[0].passed
    play(match, 1, "pass")
    play(match, 0, "pass")
    assert (match.end_reason, match.winner) == ("both_passed", 1)


def test_a_dead_seat_is_skipped_until_the_other_opens_a_way():
    match = between(position("AH", "AS", stock="5C 5D 5H 5S", pass_number=1), position("9C / 2S"), "turns")
    play(match, 0, "AH>f d")
    assert (match.seats[1].passed, match.turn) == (True, 0)
    play(match, 0, "AS>f d")
    assert (match.seats[1].passed, match.turn) == (False, 1)
    play(match, 1, "2S>f2")
    assert match.view(None)["foundations"][1] == [{"card": "AS", "seat": 0}, {"card": "2S", "seat": 1}]


def test_a_seat_out_of_actions_has_passed_for_good():
    match = between(lively(), lively())
    match.seats[0] = match.seats[0]._replace(version=4999)
    play(match, 0, "d")
    play(match, 1, "AS>f")
    assert (match.seats[0].passed, match.legal_moves(0)) == (True, [])


def test_the_first_with_52_cards_wins():
    match = between(lively(), position("2H"), foundations=["AH"])
    match.seats[1] = match.seats[1]._replace(cards=51)
    assert play(match, 1, "2H>f")[-1].items() >= {"type": "ended", "end_reason": "complete", "winner": 1}.items()


def random_match(seed, mode, rules):
    """Yield the match and its events after each action, until it ends. The players never pass while they can move."""
    dice, match = (
        random.Random(seed),
        Match.start(str(seed), mode, replace(rules, undo=False, take_back=False, scoring="none")),
    )
    yield match, match.join()
    while not match.is_over:
        seat = dice.randrange(2) if match.turn is None else match.turn
        legal = match.legal_moves(seat)
        weights = [50 if move.to >= FIRST_SHARED else 1 for move in legal]
        yield match, match.play(seat, dice.choices([*legal, PASS], [*weights, 0.02])[0])


@settings(max_examples=30)
@matches
def test_104_cards_are_conserved_and_the_rules_name_the_winner(seed, mode, rules):
    history = []
    for match, events in random_match(seed, mode, rules):
        history += events
        played = [[card & 63 for pile in match.foundations for card in pile if card >> 6 == seat] for seat in (0, 1)]
        for seat, home in zip(match.seats, played, strict=True):
            assert sorted([*b"".join(seat.layout.piles), *seat.layout.talon, *home]) == list(range(52))
    for pile in filter(None, match.foundations):
        assert [card & 63 for card in pile] == list(range(pile[0] & 3, 52, 4))[: len(pile)]
    first, second = map(len, played)
    assert 52 in (first, second) or all(seat.passed for seat in match.seats)
    assert match.winner == (None if first == second else 0 if first > second else 1)
    start = rewound(match, 0)
    assert (catch_up(start, match), start) == (history, match)


@settings(max_examples=8)
@matches
def test_an_action_is_accepted_exactly_when_listed_and_only_face_up_cards_show(seed, mode, rules):
    candidates = [
        DRAW,
        RECYCLE,
        *(Action("move", card, to) for card in range(52) for to in (*range(7), *range(10, 18))),
    ]
    for match, _ in random_match(seed, mode, replace(rules, thoughtful=False)):
        for seat in (0, 1) if match.version % 40 == 1 and not match.is_over else ():
            accepted, trial = [], match.copy()
            for candidate in candidates:
                try:
                    trial.play(seat, candidate)
                except IllegalMove:
                    continue
                accepted.append(candidate)
                trial = match.copy()
            assert trial == match
            assert sorted(accepted) == sorted(move._replace(source=None) for move in match.legal_moves(seat))
            shown, layout = match.view(1 - seat)["seats"][seat], match.seats[seat].layout
            assert not any([*shown["stock"], *(card for pile in shown["tableau"] for card in pile["down"])])
            assert shown["waste"][-1:] == [NAMES[card] for card in layout.talon[: layout.turned][-1:]]
