"""The keys that format 2 kept for one id, and the two steps that take them out of use.

*Freezing* copies the id's open games aside, and leaves a string in their place. An old instance then fails to list or
count a game of that id, so its counters stand still, and the result stays on the due list for a new instance.
*Draining* stores the id's journal and deletes what it was made from, in one step.
"""

from collections.abc import Mapping

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.commands import Expectation, Write
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.structures import Hash, SortedSet, String
from klondike.results.journal import JOURNALS, Journal
from klondike.results.totals import OFFLINE, Tally

from .counters import Counters
from .parts import Parts

DRAINED = "drained"
# Those that go when the upgrade ends.
PARTS = ("open", "stats", "frozen_open", "adoption")
_AT_ONCE = 1000  # Lua passes a command only so many arguments.


class OldPlayer:
    def __init__(self, site: Parts, player_id: str) -> None:
        self.id = player_id
        self._space, self._journals, self._life_ms = site.space, site.journals, site.lists.life_ms
        self._open, stats, frozen_open, adoption = (site.space.keys.of("player", player_id, part) for part in PARTS)
        self._stats, self._frozen_open = Hash(stats), SortedSet(frozen_open)
        # Once frozen, the id whose journal is to take in the counters. Then `DRAINED`.
        self._adoption = String(adoption)

    def freeze(self, for_id: str) -> str:
        """Return the id that it is frozen for, which is the first that was given, or `DRAINED`."""
        writes = [
            self._frozen_open.copy_from(SortedSet(self._open)),
            self._frozen_open.keep(self._life_ms),
            self._adoption.put(for_id, self._life_ms),
            String(self._open).put("frozen", self._life_ms),
        ]
        if self._space.write(self._adoption.if_absent(), *writes):
            return for_id
        return (self._space.read(self._adoption.get()) or DRAINED.encode()).decode()

    def was_erased_since(self) -> bool:
        """Whether an old instance has erased the id since it was drained. Nothing else deletes the string."""
        state, string = self._space.read_atomically(self._adoption.get(), String(self._open).exists())
        return state == DRAINED.encode() and not string

    def note_erased(self) -> None:
        self._space.write(String(self._open).put("frozen", self._life_ms))

    def open_games(self) -> dict[str, float]:
        """Those that the counters do not hold, each with when it is due."""
        return {member.split()[0]: at for member, at in self._space.read(self._frozen_open.by_score()).items()}

    def counters(self) -> Counters:
        return Counters(self._space.read(self._stats.get_all()))

    def drain(self, frozen_for: str, counters: Counters, journal: Journal, open_seats: Mapping[str, float]) -> None:
        """Nothing happens if another was first, or the counters have changed."""
        record, seats = String(self._journals.records.key(self.id)), SortedSet(self._journals.open_key(self.id))
        listed = list(open_seats.items())
        writes = [seats.put_if_new(dict(listed[at : at + _AT_ONCE])) for at in range(0, len(listed), _AT_ONCE)]
        writes += [seats.keep(self._life_ms), self._frozen_open.delete(), self._adoption.put(DRAINED, self._life_ms)]
        writes += [String(self._open).keep(self._life_ms), self._stats.delete()]
        if journal.heir or journal.guests or not journal.is_empty:
            writes.append(self._storing(journal))
        self._space.write(self._adoption.if_holds(frozen_for), record.if_absent(), self._unchanged(counters), *writes)

    def take_in_late_games(self) -> None:
        """Freezing does not keep an old instance from counting an offline game that it had in hand."""
        record = String(self._journals.records.key(self.id))
        for _ in until_committed():
            counters = self.counters()
            if OFFLINE not in (totals := counters.totals()):
                return
            self._journals.of(self.id)  # This empties a merged guest's, which must be so before anything is added.
            sealed = self._space.read(record.get())
            journal = JOURNALS.decode(self.id, sealed) if sealed else Journal(self.id)
            journal.add_totals({OFFLINE: totals[OFFLINE]})
            self._space.write(
                record.if_holds(sealed), self._unchanged(counters), self._stats.delete(), self._storing(journal)
            )

    def _unchanged(self, counters: Counters) -> Expectation:
        return self._stats.if_holds("offline_played", counters.totals().get(OFFLINE, Tally()).played or None)

    def _storing(self, journal: Journal) -> Write:
        life_ms = max(self._life_ms, TEN_YEARS_MS if journal.contests else 0)
        journal.expires_at = self._space.clock() + life_ms
        return String(self._journals.records.key(self.id)).put(JOURNALS.encode(journal), life_ms)
