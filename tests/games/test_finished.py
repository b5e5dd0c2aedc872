from dataclasses import replace

import pytest
from msgspec import structs

from klondike.engine import Action, Conditions, Deal, Game, rules_for
from klondike.features.games import examples
from klondike.features.games.stored import GAMES
from tests.challenges.contests import WIN

DRAW, RECYCLE, UNDO, RESIGN = map(Action.parse, ("draw", "recycle", "undo", "resign"))
ROUND = [DRAW] * 8 + [RECYCLE]
WINNING = [Action.parse(f"{one['card']}>{one['to']}" if "card" in one else one["type"]) for one in WIN]


@pytest.mark.parametrize(
    ("rules", "actions"),
    [({}, []), ({}, WINNING), ({}, [DRAW, UNDO] * 200), ({}, [DRAW, UNDO, DRAW, RESIGN])]
    + [({"passes": 3, name: True}, [*ROUND, DRAW]) for name in ("reshuffle", "blind_draw")],
)
def test_a_game_that_has_ended_opens_as_it_was(rules, actions):
    game = Game.start(Deal("bench-2"), replace(rules_for("classic"), **rules), Conditions(undo_limit=200))
    for action in actions:
        game.play(action)
    if not game.is_over:
        game.time_up()
    stored = structs.replace(examples.stored(), game=game)
    assert GAMES.decode(stored.id, GAMES.encode(stored)) == stored
    assert len(GAMES.encode(stored)) < 220 + min(len(actions) * 3 // 2, 300)
