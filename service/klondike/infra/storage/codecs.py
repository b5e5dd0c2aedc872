"""From a record's named fields to bytes, and back.

Fields are stored in the order of their declaration, without their names. So a new field is one line at the end of its
class, with a default, and needs no new version. Any other change raises the kind's version, and brings an upgrade.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import Struct, msgpack, structs

from .envelope import Damaged, seal, unseal

Upgrade: TypeAlias = Callable[[list[Any]], list[Any]]
MOST_CACHED = 4096


class Stored(Struct, kw_only=True):
    """The base of everything that is sealed. Its first field is its `id`, which its key holds instead."""

    # Fields that a later release added. Writing them back keeps them through a rolling upgrade.
    later_fields: tuple[Any, ...] = ()


class Part(Struct, array_like=True, omit_defaults=True):
    """A group of fields within a record. It too grows at its end."""


class Packed(NamedTuple):
    """In `Annotated[...]`: a field that is stored in another form than it is used in."""

    stored_as: Any
    pack: Callable[[Any], Any]
    unpack: Callable[[Any], Any]


S = TypeVar("S", bound=Stored)
M = TypeVar("M", bound=Mapping[Any, Any])


class Lazy(Generic[M]):
    """A large mapping in a record, which is decoded only for those who look at it. Its field is marked `lazily`."""

    def __init__(self, packed: bytes, decode: Callable[[bytes], M]) -> None:
        self._packed = packed
        self._decode = decode
        self._value: M | None = None

    @classmethod
    def empty(cls, shape: type[M]) -> "Lazy[M]":
        return cls(_NOTHING, _decoder(shape))

    def __bool__(self) -> bool:
        return self._packed != _NOTHING if self._value is None else bool(self._value)

    @property
    def value(self) -> M:
        if self._value is None:
            try:
                self._value = self._decode(self._packed)
            except msgspec.DecodeError:
                raise Damaged from None
        return self._value

    def copy(self) -> "Lazy[M]":
        """As it was last stored."""
        return Lazy(self._packed, self._decode)

    def pack(self) -> bytes:
        if self._value is not None:
            self._packed = msgpack.encode(self._value)
        return self._packed


_NOTHING = msgpack.encode({})


@cache
def _decoder(shape: Any) -> Callable[[bytes], Any]:
    return msgpack.Decoder(shape).decode


def lazily(shape: Any) -> Packed:
    return Packed(bytes, Lazy.pack, lambda packed: Lazy(packed, _decoder(shape)))


def unchanged(fields: list[Any]) -> list[Any]:
    """The upgrade for a version that only gained fields."""
    return fields


class Codec(Generic[S]):
    """One kind of record. `upgrades` turn the fields of each earlier version into those of the next."""

    def __init__(
        self,
        kind: str,
        form: type[S],
        version: int = 1,
        upgrades: Mapping[int, Upgrade] | None = None,
        most_cached: int = MOST_CACHED,
    ):
        self.kind = kind
        self.most_cached = most_cached  # by each worker
        self._form = form
        self._version = version
        self._upgrades = upgrades or {}
        fields = structs.fields(form)[1:-1]
        self._packed = {place: packed for place, field in enumerate(fields) if (packed := _packing(field.type))}
        self._types = [field.type for field in fields]
        for place, packed in self._packed.items():
            self._types[place] = packed.stored_as
        self._shapes: dict[int, type[Struct]] = {}

    def encode(self, record: S) -> bytes:
        return seal(self._version, self.fields_of(record))

    def decode(self, record_id: str, sealed: bytes) -> S:
        version, fields = unseal(sealed, self._version)
        try:
            for earlier in range(version, self._version):
                fields = self._upgrades[earlier](fields)
            return self.from_fields(record_id, fields)
        except (ValueError, TypeError, LookupError, msgspec.ValidationError):
            raise Damaged from None

    def fields_of(self, record: S) -> list[Any]:
        _, *fields, later_fields = structs.astuple(record)
        for place, packed in self._packed.items():
            fields[place] = packed.pack(fields[place])
        return [*fields, *later_fields] if later_fields else fields

    def from_fields(self, record_id: str, fields: list[Any]) -> S:
        known = min(len(fields), len(self._types))
        values = list(structs.astuple(msgspec.convert(fields[:known], self._shape(known))))
        for place, packed in self._packed.items():
            if place < known:
                values[place] = packed.unpack(values[place])
        make: Callable[..., S] = self._form
        return make(record_id, *values, later_fields=tuple(fields[known:]))

    def _shape(self, count: int) -> type[Struct]:
        """What checks the types of the first `count` stored fields."""
        if count not in self._shapes:
            fields = [(f"field_{place}", kind) for place, kind in enumerate(self._types[:count])]
            self._shapes[count] = msgspec.defstruct(self._form.__name__, fields, array_like=True)
        return self._shapes[count]


def _packing(annotation: Any) -> Packed | None:
    return next((extra for extra in get_args(annotation) if isinstance(extra, Packed)), None)
