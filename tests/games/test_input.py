import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.vectors import DEALS

DECK = DEALS[0]["deck"].split()


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.mark.parametrize(
    "body",
    [b"{", b'{"seed": NaN}', b"seed=hello", b'{"seed": "\xff"}', b"[" * 200_000, b'{"a":' * 50_000, b"{} {}"],
    ids=range(7),
)
def test_broken_json(api, body):
    assert api.post("/v1/games", body).problem == (400, "malformed_json")


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ([], "body", "object"),
        (b"null", "body", "object"),
        ({"sead": "x"}, "sead", "Unknown field"),
        (b'{"\\ud800": 1}', "?", "Unknown field"),
        (b'{"seed": "a\\ud800"}', "seed", "surrogate"),
        (b'{"seed": 1e999}', "seed", "2^53"),
        (b'{"seed": %s}' % (b"9" * 5000), "seed", "2^53"),
        ({"seed": 2**53}, "seed", "as a string"),
        ({"seed": 1.5}, "seed", "whole"),
        ({"seed": True}, "seed", "string"),
        ({"seed": " "}, "seed", "1 to 128"),
        ({"seed": "x", "deck": DECK}, "deck", "not both"),
        ({"deck": DECK[1:]}, "deck", "JS is missing"),
        ({"deck": DECK[2:]}, "deck", "JS QC are missing"),
        ({"deck": ["2H", *DECK[1:]]}, "deck", "2H is repeated"),
        ({"deck": ["1X", *DECK[1:]]}, "deck", "'1X' is not a card"),
        ({"deck": list(range(52))}, "deck", "array of 52 cards"),
        ({"variant": "spider"}, "variant", "classic"),
        ({"rules": {"draw": 4}}, "rules.draw", "1 to 3"),
        ({"rules": {"draw": True}}, "rules.draw", "1 to 3"),
        ({"rules": {"undo": 1}}, "rules.undo", "true or false"),
        ({"rules": {"jokers": True}}, "rules.jokers", "Unknown field"),
        ({"rules": "vegas"}, "rules", "object"),
        ({"rules": {"reshuffle": True}}, "rules", "reshuffle needs a limit on passes"),
        ({"variant": "thoughtful", "rules": {"blind_draw": True}}, "rules", "blind_draw"),
        ({"seed": "x", "winnable": True}, "winnable", "leave out seed"),
        ({"difficulty": "easy", "winnable": False}, "difficulty", "winnable"),
    ],
    ids=range(27),
)
def test_a_bad_deal_is_refused_by_field_and_stores_nothing(api, redis, body, field, cause):
    reply = api.post("/v1/games", body)
    assert reply.problem == (422, "invalid_request")
    assert cause in reply["errors"][field][0]
    assert redis.keys() == [b"k:upgrade:{3}"]


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ("draw", "moves.1"),
        ({}, "moves.1.type"),
        ({"type": "pass"}, "moves.1.type"),
        ({"type": ["draw"]}, "moves.1.type"),
        ({"type": "draw", "card": "7H"}, "moves.1.card"),
        ({"type": "move", "card": "7H"}, "moves.1.to"),
        ({"type": "move", "card": "7X", "to": "t1"}, "moves.1.card"),
        ({"type": "move", "card": "7H", "to": "waste"}, "moves.1.to"),
        ({"type": "move", "card": "7H", "to": "t1", "from": "stock"}, "moves.1.from"),
        ({"type": "draw", "count": 3}, "moves.1.count"),
    ],
)
def test_one_unreadable_action_stops_its_whole_batch(api, action, field):
    game = api.deal()
    assert list(game.play([{"type": "draw"}, action])["errors"]) == [field]
    assert game.get()["version"] == 0


def test_the_size_of_a_request_is_bounded(api):
    game = api.deal()
    assert "moves" in game.play([])["errors"]
    assert "moves" in game.play("d " * 1001)["errors"]
    assert "Idempotency-Key" in game.play("d", key="k" * 256)["errors"]
    assert "since" in game.get("/events?since=-1")["errors"]
    assert api.post("/v1/games", b"{}".ljust(512 * 1024)).status == 201
    assert api.post("/v1/games", b"{}".ljust(512 * 1024 + 1)).problem == (413, "too_large")


@pytest.mark.parametrize(
    "body", [None, b" \n", b"\xef\xbb\xbf{}", "{}".encode("utf-16"), {"seed": None, "rules": None}]
)
def test_an_empty_request_in_any_spelling(api, body):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert api.post("/v1/games", body, headers=headers)["variant"] == "classic"


def test_input_as_people_type_it(api):
    deck = [f" {card.lower().replace('t', '10').replace('h', '♥')} " for card in DECK]
    game = api.deal(variant=" Turn One ", deck=deck, rules={"scoring": "Windows_Timed", "draw": None})
    assert (game.created["rules"]["draw"], game.created["rules"]["scoring"]) == (1, "windows-timed")
    reply = game.play([{"type": " Move", "card": "q♥", "from": None, "to": " T6 "}])
    assert reply["game"]["tableau"][5]["up"] == ["KC", "QH"]


def test_null_passes_lifts_the_limit(api):
    assert api.deal(variant="vegas", rules={"passes": None}).created["rules"]["passes"] is None


def test_a_number_means_its_decimal_string_and_javascript_cannot_round_it(api):
    assert api.deal(seed=42).created["tableau"] == api.deal(seed="42").created["tableau"]
    assert api.deal(seed=-(2**53) + 1).created["seed"] == "-9007199254740991"
    assert api.deal(seed=str(2**64 - 1)).created["seed"] == "18446744073709551615"


_NAMES = ["seed", "deck", "variant", "rules", "moves", "type", "card", "to", "from", "draw", "passes", "version"]
_any_text = st.text(st.characters()) | st.sampled_from(["move", "draw", "7H", "t1", "\udc00", *_NAMES])
_any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_NAMES) | _any_text, inner, max_size=3),
)


@pytest.mark.slow
@given(st.dictionaries(st.sampled_from(_NAMES), _any_json, max_size=2))
def test_no_json_makes_the_service_fail(api, body):
    raw = json.dumps(body).encode()
    for reply in (api.post("/v1/games", raw), api.post("/v1/replays", raw), api.deal().post("/moves", raw)):
        assert reply.status < 500
