"""`import` and `number` over HTTP."""

import pytest

from klondike.engine.cards import NAMES
from klondike.imports import deal_for_number

DECK = [NAMES[card] for card in deal_for_number("kpat", "24").deck]
TEXT = "\ufeff# mine\r\n" + " ".join(DECK).lower()
NUMBER = {"program": "kpat", "value": "24"}
POSITION = "Talon: QS\nWaste: KS\nFoundations: KC KD KH JS\n" + "-\n" * 7


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.mark.parametrize("given", [{"import": TEXT}, {"number": NUMBER}, {"number": {"program": "KPat", "value": 24}}])
def test_a_game_and_a_replay_are_as_if_the_deck_had_been_given(api, given):
    game, plain = (api.post("/v1/games", body) for body in (given, {"deck": DECK}))
    assert game.status == 201
    assert game["tableau"] == plain["tableau"]
    assert api.get(f"/v1/games/{game['id']}/record", token=game["token"])["deck"] == DECK
    assert api.post("/v1/replays", given)["game"] == api.post("/v1/replays", {"deck": DECK})["game"]


def test_a_bad_import_or_number_is_refused_at_its_field(api):
    for body, field, message in [
        ({"import": TEXT.replace("2c", "3c")}, "import", "3C is repeated, 2C is missing"),
        ({"import": f"{TEXT}\n{TEXT}"}, "import", "one at a time"),
        ({"import": POSITION}, "import", "a game needs a new deal"),
        ({"import": "#" * 16_385}, "import", "at most 16384"),
        ({"import": DECK}, "import", "Must be a string"),
        ({"import": TEXT, "seed": "a"}, "import", "seed or import, not both"),
        ({"number": NUMBER, "winnable": True}, "winnable", "leave out number"),
        ({"number": NUMBER | {"value": "0"}}, "number.value", "run from 1"),
        ({"number": NUMBER | {"value": 2**53}}, "number.value", "Must be a string"),
        ({"number": NUMBER | {"program": "spider"}}, "number.program", "not one of pysolfc"),
        ({"number": {"value": "1"}}, "number.program", "required"),
        ({"number": "kpat:1"}, "number", "JSON object"),
    ]:
        assert message in api.post("/v1/games", body)["errors"][field][0], body
