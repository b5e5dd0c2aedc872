import random
from dataclasses import fields

import pytest

from klondike.engine import Action, Conditions, Deal, Game, Goal, IllegalMove, InvalidInput, Rules, replay, rules_for
from klondike.engine.actions import DRAW, FINISH, UNDO
from klondike.engine.cards import CARDS
from klondike.engine.history import rewound
from klondike.engine.layout import Layout

HELLO = Deal.from_seed("hello")


def cards(text):
    return bytes(CARDS[name] for name in text.split())


def position(piles, wanted, conditions, *, talon="", pass_number=2, rules=None):
    """Every tableau card is face up, and the talon is all in the stock."""
    tableau = tuple(cards(pile) for pile in piles) + (b"",) * (7 - len(piles))
    layout = Layout(tableau, (0,) * 7, cards(talon), 0, 0, pass_number, 0)
    return Game(HELLO, rules or Rules(draw=1), layout, tuple(cards(wanted)), conditions=conditions)


def endgame(conditions, **options):
    """Eight cards to go. Under Windows scoring it has 545 points."""
    return position(["KC QH", "KD QS", "KH QC", "KS QD"], "QC QD QH QS", conditions, **options)


def play(game, text):
    return [event for word in text.split() for event in game.play(Action.parse(word))]


@pytest.mark.parametrize(
    "goal",
    [
        {"type": "win"},
        {"type": "cards", "count": 20},
        {"type": "rank", "rank": "7", "count": 2},
        {"type": "card", "card": "QH"},
        {"type": "score", "points": 400},
    ],
)
def test_a_goal_keeps_its_json(goal):
    assert Goal.from_json(goal).as_json() == goal


def test_ranks_and_cards_are_read_as_people_write_them():
    assert Goal.from_json({"type": "rank", "rank": 10, "count": 1}).rank == "T"
    assert Goal.from_json({"type": "card", "card": "10♥"}).card == "TH"


@pytest.mark.parametrize(
    "goal",
    [
        "win",
        {},
        {"type": ["win"]},
        {"type": "win", "count": 3},
        {"type": "cards"},
        {"type": "cards", "count": 0},
        {"type": "cards", "count": 53},
        {"type": "cards", "count": True},
        {"type": "cards", "count": "20"},
        {"type": "rank", "rank": "23", "count": 1},
        {"type": "rank", "rank": "", "count": 1},
        {"type": "rank", "rank": "7", "count": 5},
        {"type": "card", "card": None},
        {"type": "score", "points": 746},
    ],
)
def test_a_bad_goal_is_refused(goal):
    with pytest.raises(InvalidInput):
        Goal.from_json(goal)


@pytest.mark.parametrize(
    ("scoring", "conditions"),
    [
        ("none", Conditions(Goal("score", points=10))),
        ("windows-timed", Conditions(Goal("score", points=10))),
        ("windows", Conditions(Goal("score", points=0))),
        ("vegas", Conditions(Goal("score", points=209))),
        ("none", Conditions(Goal("cards", count=60))),
        ("none", Conditions(move_limit=0)),
        ("none", Conditions(scouting="never")),
    ],
)
def test_conditions_that_cannot_hold_are_refused_at_the_deal(scoring, conditions):
    with pytest.raises(InvalidInput):
        Game.start(HELLO, Rules(scoring=scoring), conditions)


@pytest.mark.parametrize(
    "goal",
    [
        Goal("cards", count=47),
        Goal("rank", rank="Q", count=3),
        Goal("card", card="QC"),
        Goal("score", points=575),
    ],
)
def test_a_lesser_goal_wins_on_the_move_that_reaches_it(goal):
    game = endgame(Conditions(goal), rules=rules_for("windows"))
    play(game, "QH>f QS>f")
    assert game.status == "playing"
    assert play(game, "QC>f")[-1] == {"type": "ended", "version": 3, "status": "won", "end_reason": "goal_reached"}


def test_playing_every_card_short_of_a_score_goal_loses():
    game = endgame(Conditions(Goal("score", points=700)), rules=rules_for("windows"))
    assert not game.can_finish
    play(game, "QH>f QS>f QC>f QD>f KC>f KD>f KH>f KS>f")
    assert (game.status, game.end_reason, game.score()) == ("lost", "no_moves", 625)


def test_finish_stops_at_the_goal():
    game = endgame(Conditions(Goal("cards", count=46), move_limit=2))
    game.play(FINISH)
    assert (game.end_reason, game.cards_played, game.moves_left) == ("goal_reached", 46, 0)


def test_an_undone_move_stays_spent():
    game = Game.start(HELLO, Rules(), Conditions(move_limit=3))
    play(game, "d undo d undo")
    assert (game.moves, game.moves_left) == (0, 1)
    game.play(DRAW)
    assert (game.status, game.end_reason, game.can_undo) == ("lost", "move_limit", False)


def test_the_last_move_may_win():
    game = endgame(Conditions(move_limit=8))
    game.play(FINISH)
    assert (game.status, game.end_reason) == ("won", "complete")
    assert not endgame(Conditions(move_limit=7)).can_finish


@pytest.mark.parametrize(("limit", "offered"), [(6, False), (7, True)])
@pytest.mark.parametrize("talon", ["QH KH", "KH QH"])
def test_the_offer_to_finish_within_a_limit_tells_nothing_of_the_unseen_cards(talon, limit, offered):
    game = position(["KC", "KD", "KS"], "KC KD QH KS", Conditions(move_limit=limit), talon=talon, pass_number=1)
    assert game.can_finish == offered


def test_a_game_is_not_dead_while_its_card_can_go_up_in_exchange_for_another():
    # The 9 of clubs comes down to hold the 8 of diamonds, which frees the 5 of spades and nothing else.
    piles = ["KC 5S 8D", "TH", "2H", "3H", "4H", "2D", "3D"]
    layout = Layout(tuple(map(cards, piles)), (0,) * 7, b"", 0, 0, 2, 0)
    wanted = tuple(cards("TC AD AH 5S"))
    game = Game(HELLO, Rules(), layout, wanted, conditions=Conditions(Goal("card", card="5S")))
    assert not game.is_dead()
    play(game, "9C>t2 8D>t2 5S>f")
    assert game.end_reason == "goal_reached"
    assert Game(HELLO, Rules(), layout, wanted).is_dead()


@pytest.mark.parametrize(
    ("rules", "moves", "scouted"),
    [
        (Rules(), "d undo", 1),
        (Rules(), "QH>t6 undo", 1),
        (Rules(), "JS>t5 undo", 0),
        (Rules(), "d d d d d d d d r undo r d undo", 0),
        (Rules(passes=3, reshuffle=True), "d d d d d d d d r undo r d undo", 1),
        (Rules(blind_draw=True), "d d d d d d d d r d undo", 0),
        (Rules(thoughtful=True), "d undo QH>t6 undo", 0),
    ],
)
def test_scouting_is_undoing_a_move_that_showed_a_new_card(rules, moves, scouted):
    game = Game.start(HELLO, rules)
    play(game, moves.removesuffix("undo"))
    assert game.undo_scouts == bool(scouted)
    game.play(UNDO)
    assert game.scouted == scouted


@pytest.mark.parametrize("moves", ["d JS>t5 undo", "QH>t6 JS>t6 undo"])
def test_blocked_scouting_still_undoes_other_moves(moves):
    game = Game.start(HELLO, Rules(), Conditions(scouting="blocked"))
    with pytest.raises(IllegalMove) as refusal:
        game.play(UNDO)
    assert refusal.value.reason == "nothing_to_undo"
    play(game, moves)
    assert not game.can_undo
    with pytest.raises(IllegalMove) as refusal:
        game.play(UNDO)
    assert refusal.value.reason == "undo_not_allowed"


def test_a_copy_has_every_field():
    game = Game(*range(len(fields(Game))))
    assert game.copy() == game


@pytest.mark.parametrize("seed", range(12))
def test_games_with_conditions_replay_and_rewind(seed):
    chance = random.Random(seed)
    goal = chance.choice([Goal("cards", count=3), Goal("rank", rank="A", count=2), Goal("score", points=60)])
    conditions = Conditions(goal, chance.choice([None, 40]), chance.choice(["allowed", "blocked"]))
    game = Game.start(Deal.from_seed(str(seed)), rules_for("windows", blind_draw=seed % 2 == 0), conditions)
    states = [game.copy()]
    while game.status == "playing" and game.version < 150:
        game.play(chance.choice(game.legal_moves() + [UNDO] * game.can_undo))
        states.append(game.copy())
    assert replay(game.deal, game.rules, game.actions(), conditions)[0] == game
    assert all(rewound(game, state.version) == state for state in states[::7])
    assert conditions.scouting == "allowed" or game.scouted == 0


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_an_offered_finish_never_runs_out_of_moves(draw):
    chance, offers = random.Random(draw), 0
    for _ in range(150):
        talon = chance.sample(["JC", "QC", "KC", "JD", "QD", "KD", "KH"], 7)
        rules = Rules(draw=draw, passes=9, reshuffle=chance.random() < 0.3)
        limited = Conditions(move_limit=chance.randint(8, 55))
        game = position(["KS"], "JC JD KH KS", limited, talon=" ".join(talon), rules=rules)
        if game.can_finish:
            offers += 1
            game.play(FINISH)
            assert game.end_reason == "complete"
    assert offers > 5
