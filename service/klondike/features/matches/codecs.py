"""The stored form of the engine's match, and the upgrade from version 1."""

from dataclasses import fields
from operator import attrgetter
from typing import Any

from klondike.engine.double import Hand, Match
from klondike.infra.storage.codecs import Packed
from klondike.play import codecs, receipts

_every_field = attrgetter(*(field.name for field in fields(Match)))


def _pack(match: Match) -> list[Any]:
    seed, mode, rules, *rest = _every_field(match)
    return [seed, mode, codecs.pack_rules(rules), *rest]


def _unpack(values: list[Any]) -> Match:
    seed, mode, rules, packed_hands, foundations, *rest = values
    hands = [Hand(codecs.unpack_layout(layout), *counts) for layout, *counts in packed_hands]
    return Match(seed, mode, codecs.unpack_rules(tuple(rules)), hands, tuple(foundations), *rest)


PACKED_MATCH = Packed(list[Any], _pack, _unpack)


def from_version_1(old: list[Any]) -> list[Any]:
    seed, mode, rules, hands, play, old_seats, *rest = old
    seats = [[token, idle_from, receipts.from_version_1(packed), paid] for token, idle_from, packed, paid in old_seats]
    return [[seed, mode, rules, hands, *play], seats, *rest[:8]]
