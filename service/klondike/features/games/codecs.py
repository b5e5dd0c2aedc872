"""The stored form of the engine's game, and the upgrade from version 1."""

from dataclasses import fields
from operator import attrgetter
from typing import Any

from klondike.engine import Game
from klondike.engine.history import catch_up
from klondike.infra.storage.codecs import Packed
from klondike.play import codecs, receipts

# In the order of the engine's fields, so that a new one at its end is stored without a word here.
_NAMES = [field.name for field in fields(Game)]
_every_field = attrgetter(*_NAMES)
_CONDITIONS = _NAMES.index("conditions")
LAYOUT_PLACE, LOG_PLACE = _NAMES.index("layout"), _NAMES.index("log")


def _pack(game: Game) -> list[Any]:
    values = list(_every_field(game))
    values[:2] = codecs.pack_deal(game.deal), codecs.pack_rules(game.rules)
    values[_CONDITIONS] = codecs.pack_conditions(game.conditions)
    return values


def _unpack(values: list[Any]) -> Game:
    deal, rules, layout, wanted = values[:4]
    values[:4] = (
        codecs.unpack_deal(deal),
        codecs.unpack_rules(tuple(rules)),
        layout and codecs.unpack_layout(layout),
        tuple(wanted),
    )
    values[_CONDITIONS] = codecs.unpack_conditions(values[_CONDITIONS])
    game = Game(*values)
    if layout is None:  # See finished.py.
        again = Game.start(game.deal, game.rules, game.conditions)
        catch_up(again, game)
        game.layout = again.layout
    return game


PACKED_GAME = Packed(list[Any], _pack, _unpack)


def from_version_1(old: list[Any]) -> list[Any]:
    deal, rules, layout, play, variant, token, watch_token, created_at, expires_at, chosen, owner = old[:11]
    challenge_id, attempt, ended_at, hints, peeked, packed_receipts, paid_until_us = old[11:18]
    deadline, public_at, keep_until, hints_allowed, _ = attempt or (None, None, 0, True, None)
    return [
        [deal, rules, layout, *play, None], variant, token, watch_token, created_at, expires_at, chosen, owner,
        challenge_id, ended_at, hints, peeked, receipts.from_version_1(packed_receipts), paid_until_us, deadline,
        public_at, keep_until, hints_allowed, chosen,
    ]  # fmt: skip
