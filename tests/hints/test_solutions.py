"""Positions, shortest lines and verdicts alone, over HTTP."""

import pytest

from klondike.engine import Deal, Game, Rules
from klondike.engine.cards import NAMES
from tests.support.positions import play, position
from tests.support.vectors import moves

ENDING = position(home="KC KD KH TS", stock="JS QS KS", draw=1, take_back=False, thoughtful=True).view()
BOARD = "Talon: JS QS KS\nFoundations: KC KD KH TS\n" + "-\n" * 7


@pytest.fixture
def backend():
    return "fakeredis"


def solve(api, **body):
    return api.post("/v1/solutions", {"budget_ms": 10_000, **body})


def text_of(solution):
    return " ".join(move.get("card", move["type"][0]) for move in solution["moves"])


def test_a_game_as_it_is_shown_can_be_solved_and_the_line_played(api):
    game = Game.start(Deal.from_seed("bench-1"), Rules(thoughtful=True))
    play(game, "d d")
    solution = solve(api, position=game.view())
    record = {"seed": "bench-1", "moves": moves("d d") + solution["moves"]}
    assert api.post("/v1/replays", record)["game"]["status"] == "won"
    assert (
        solve(api, **{"import": " ".join(NAMES[card] for card in game.deal.deck)}, moves=moves("d d")).json
        == solution.json
    )


def test_a_position_keeps_its_own_rules_unless_others_are_given(api):
    assert text_of(solve(api, position=ENDING, shortest=True)) == "d JS d QS d KS"
    # Drawing three turns up the king, and leaves the queen on the jack for good.
    assert solve(api, position=ENDING, variant="bicycle")["verdict"] == "unwinnable"
    assert solve(api, position=ENDING, rules={"draw": 3})["verdict"] == "unwinnable"


def test_the_options_shape_the_answer(api):
    proved = solve(api, **{"import": BOARD}, variant="turn-one", shortest=True)
    assert (text_of(proved), proved["proved_shortest"]) == ("d JS d QS d KS", True)
    assert solve(api, seed="own-7", shortest=True).json == {
        "verdict": "unwinnable",
        "moves": [],
        "proved_shortest": False,
    }
    hurried = solve(api, seed="bench-1", shortest=True, budget_ms=1)
    # A busy machine may not even find a line in that time. test_exact.py pins this case on a clock of its own.
    assert (hurried["verdict"], hurried["proved_shortest"]) in [("winnable", False), ("unknown", False)]
    assert solve(api, seed="bench-1", verdict_only=True).json == {"verdict": "winnable", "moves": []}
    assert solve(api, seed="bench-1", verdict_only=True, move_limit=20)["verdict"] == "unwinnable"
    limited = solve(api, seed="bench-1", shortest=True, move_limit=300, budget_ms=1500)
    assert (limited["verdict"], limited["proved_shortest"]) == ("winnable", False)


def test_a_bad_question_is_refused_at_its_field(api):
    hidden = Game.start(Deal.from_seed("bench-1"), Rules()).view()
    for body, field, message in [
        ({"position": hidden}, "position", "hidden card"),
        ({"position": ENDING | {"waste": ["JS"]}}, "position", "JS is repeated"),
        ({"position": ENDING | {"rules": {"draw": 5}}}, "position.rules.draw", "from 1 to 3"),
        ({"position": ENDING, "variant": "vegas"}, "position", "in pass 2, but the rules allow 1"),
        ({"position": []}, "position", "tableau of 7 piles"),
        ({"position": ENDING, "seed": "a"}, "seed", "leave out seed"),
        ({"position": ENDING, "import": BOARD}, "import", "leave out import"),
        ({"import": BOARD, "moves": moves("d")}, "moves", "leave out moves"),
        ({"import": BOARD, "move_limit": 9}, "move_limit", "leave out move_limit"),
        ({"seed": "a", "shortest": True, "verdict_only": True}, "verdict_only", "Choose one"),
    ]:
        assert message in solve(api, **body)["errors"][field][0], body
