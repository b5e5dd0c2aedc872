"""What the solver found for a preview is kept for a while, so that saving gives the verdict and par that were shown."""

from hashlib import sha256

from klondike.engine import Deal, log
from klondike.infra.core.clock import DAY_MS
from klondike.infra.storage.codecs import Codec, Stored
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import String

from ..challenges.assessor import Assessed, Assessor
from ..games.deal_input import DealRequest


class Finding(Stored):
    id: str
    verdict: str
    difficulty: str | None
    par: int | None
    line: bytes


FINDINGS = Codec("finding", Finding)


class Previews:
    def __init__(self, space: Keyspace, assessor: Assessor) -> None:
        self._space = space
        self._assessor = assessor

    def assess(self, request: DealRequest, address: str) -> Assessed:
        """As `Assessor.to_preview`."""
        return self._recall(request) or self._keep(request, self._assessor.to_preview(request, address))

    def try_out(self, request: DealRequest, address: str) -> Assessed | None:
        """As `Assessor.try_out`."""
        if known := self._recall(request):
            return known
        assessed = self._assessor.try_out(request, address)
        return assessed and self._keep(request, assessed)

    def _recall(self, request: DealRequest) -> Assessed | None:
        if request.deal is None:
            return None
        finding_id = _id_of(request.deal, request)
        if not (sealed := self._space.read(self._string(finding_id).get())):
            return None
        found = FINDINGS.decode(finding_id, sealed)
        line = [action for action, _ in log.read(found.line)]
        return Assessed(request.deal, found.verdict, found.difficulty, found.par, line)

    def _keep(self, request: DealRequest, assessed: Assessed) -> Assessed:
        if assessed.verdict == "winnable":
            finding_id, line = _id_of(assessed.deal, request), b"".join(map(log.entry, assessed.line))
            finding = Finding(finding_id, assessed.verdict, assessed.difficulty, assessed.par, line)
            self._space.write(self._string(finding_id).put(FINDINGS.encode(finding), DAY_MS))
        return assessed

    def _string(self, finding_id: str) -> String:
        return String(self._space.keys.of(FINDINGS.kind, finding_id))


def _id_of(deal: Deal, request: DealRequest) -> str:
    asked = (deal.deck, request.rules, request.conditions.goal, request.conditions.move_limit)
    return sha256(repr(asked).encode()).hexdigest()[:32]
