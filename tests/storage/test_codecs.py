import re
from typing import Annotated

import pytest
from msgspec.structs import fields, replace

from klondike.features.games import examples
from klondike.features.games.stored import GAMES
from klondike.infra.storage.codecs import Codec, Packed, Part, Stored
from klondike.infra.storage.envelope import Damaged, TooNew, seal
from tests.support.people import challenge, enter, guest, start_match
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import ROOT


class Size(Part):
    width: int


class Today(Stored):
    id: str
    size: Size
    letters: Annotated[set[str], Packed(str, lambda letters: "".join(sorted(letters)), set)]


class Tomorrow(Today):
    colour: str = "green"


TODAY, TOMORROW = Codec("thing", Today), Codec("thing", Tomorrow)


def test_a_new_field_is_one_line_and_an_older_release_keeps_it():
    thing = TOMORROW.decode("a", TODAY.encode(Today("a", Size(3), {"x", "y"})))
    assert thing == Tomorrow("a", Size(3), {"x", "y"}, "green")
    as_the_old_release_sees_it = TODAY.decode("a", TOMORROW.encode(replace(thing, colour="red")))
    rewritten = TODAY.encode(replace(as_the_old_release_sees_it, size=Size(4)))
    assert TOMORROW.decode("a", rewritten) == Tomorrow("a", Size(4), {"x", "y"}, "red")


def test_each_kind_has_its_own_version_and_upgrades_run_in_turn():
    upgrades = {1: lambda old: [[old[0]], *old[1:]], 2: lambda old: [*old, "blue"]}
    third = Codec("thing", Tomorrow, version=3, upgrades=upgrades)
    assert third.decode("a", seal(1, [3, "x"])) == Tomorrow("a", Size(3), {"x"}, "blue")
    with pytest.raises(TooNew):
        TODAY.decode("a", third.encode(Tomorrow("a", Size(3), set())))


@pytest.mark.parametrize("stored", [[], [[3]], ["wide", "x"], [[3], 7], {"size": 3}])
def test_fields_of_the_wrong_number_or_type_are_damage(stored):
    with pytest.raises(Damaged):
        TODAY.decode("a", seal(1, stored))


def test_a_games_copy_and_its_stored_form_hold_every_field():
    game = replace(examples.stored(), owner="me", metadata={"a": "b"}, paused_at=7, times=b"t")
    for other in (game.copy(), GAMES.decode(game.id, GAMES.encode(game))):
        assert other.game is not game.game
        assert [getattr(other, field.name) for field in fields(game)] == [
            getattr(game, field.name) for field in fields(game)
        ]


@pytest.mark.parametrize("backend", ["redis"])
def test_every_key_has_the_prefix_and_one_module_spells_them(make_api, redis):
    api, other = make_api(key_prefix="cards:"), make_api()
    token = guest(api)
    game = enter(api, challenge(api), token)
    game.play("resign")
    start_match(api)
    api.call("PUT", "/v1/sites/paper", token=ADMIN_KEY, key="k")
    api.at_site("paper").deal()
    assert {key.partition(b":")[0] for key in redis.scan_iter()} == {b"cards"}
    assert game.through(other).get().status == 404
    sources = [path for kind in ("*.py", "*.lua") for path in (ROOT / "service").rglob(kind)]
    assert [path.name for path in sources if re.search(r"""["']k:""", path.read_text())] == ["settings.py"]
