from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from klondike.engine import Action, IllegalMove, replay
from klondike.engine.actions import DRAW, RECYCLE, UNDO
from klondike.engine.cards import CARDS
from klondike.engine.history import catch_up, rewound
from tests.support.positions import any_rules, cards_named, hidden_cards, wander

games = given(st.integers(0, 10**6), any_rules())
EVERY_ACTION = [DRAW, RECYCLE, *(Action("move", card, to) for card in range(52) for to in range(8))]


@pytest.mark.slow
@games
def test_52_cards_are_conserved(seed, rules):
    for game, action in wander(seed, rules):
        game.play(action)
        home = [card for wanted in game.wanted for card in range(wanted & 3, wanted, 4)]
        assert sorted([*b"".join(game.layout.piles), *game.layout.talon, *home]) == list(range(52))


@pytest.mark.slow
@settings(max_examples=25)
@games
def test_an_action_is_accepted_exactly_when_it_is_listed(seed, rules):
    for game, action in wander(seed, rules):
        game.play(action)
        if game.version % 5 == 0:
            accepted, trial = [], game.copy()
            for candidate in EVERY_ACTION:
                try:
                    trial.apply(candidate)
                except IllegalMove:
                    continue
                accepted.append(candidate)
                trial = game.copy()
            assert trial == game
            assert sorted(accepted) == sorted(move._replace(source=None) for move in game.legal_moves())


@pytest.mark.slow
@games
def test_undo_restores_everything(seed, rules):
    def state(game):
        return replace(game, version=0, undos=0, scouted=0, log=b""), game.scores()

    before = []
    for game, action in wander(seed, replace(rules, undo=True)):
        if action == UNDO:
            game.play(action)
            assert state(game) == before.pop()
        else:
            before.append(state(game))
            game.play(action)
    while game.can_undo:
        game.play(UNDO)
        assert state(game) == before.pop()
    assert game.is_over or not before


@pytest.mark.slow
@games
def test_no_cycle_of_moves_raises_a_score(seed, rules):
    last_seen = {}
    for game, action in wander(seed, replace(rules, undo=False, take_back=True), 250):
        game.play(action)
        here = game.layout.piles, game.layout.down, game.layout.talon, game.layout.turned
        scores = [score["points"] for score in game.scores(60_000).values()]
        assert all(now <= then for now, then in zip(scores, last_seen.get(here, scores), strict=True))
        last_seen[here] = scores


@pytest.mark.slow
@games
def test_a_record_replays_to_the_same_game_and_a_log_to_the_same_events(seed, rules):
    events = []
    for game, action in wander(seed, rules):
        events += game.play(action)
    again, _ = replay(game.deal, rules, game.actions())
    assert again.view() == game.view()
    assert again.scores() == game.scores()
    start = rewound(game, 0)
    assert catch_up(start, game) == events
    assert start == game


@pytest.mark.slow
@games
def test_no_view_or_event_holds_a_hidden_card(seed, rules):
    for game, action in wander(seed, rules):
        events = game.play(action)
        assert not cards_named([game.view(), events]) & hidden_cards(game)


@pytest.mark.slow
@settings(max_examples=15)
@games
def test_a_hidden_card_gets_the_same_refusal_wherever_it_lies(seed, rules):
    for game, action in wander(seed, rules, 30):
        game.play(action)
    for name in hidden_cards(game) if game.status == "playing" else ():
        refusals = set()
        for source in (None, *range(9)):
            for to in range(8):
                try:
                    game.play(Action("move", CARDS[name], to, source))
                except IllegalMove as refusal:
                    refusals.add(refusal.args)
        assert [reason for reason, _ in refusals] == ["card_not_available"]
