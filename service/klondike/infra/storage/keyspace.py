"""One site's part of Redis. It is all that a feature is told about where its data lies."""

from collections import OrderedDict, defaultdict
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..core.clock import Clock
from .codecs import Codec
from .keys import Keys
from .records import Cache, Record, Records
from .store import Store
from .writes import Writes

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Keyspace:
    store: Store
    keys: Keys
    clock: Clock
    _caches: defaultdict[str, Cache] = field(default_factory=lambda: defaultdict(OrderedDict))

    def records(self, codec: Codec[R]) -> Records[R]:
        return Records(self.store, self.keys, self.clock, codec, self._caches[codec.kind])

    def writes(self) -> Writes:
        return Writes(self.store)

    def within_site(self, site_id: str) -> "Keyspace":
        return replace(self, keys=self.keys.within_site(site_id))
