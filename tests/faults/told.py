"""What a client remembers."""

from dataclasses import dataclass, field
from typing import Any, Literal

from .sites import Site
from .watcher import Watcher


@dataclass
class Told:
    """One game or match, as its client knows it. A match is seen from seat 0."""

    site: Site
    kind: Literal["game", "match"]
    token: str
    state: dict[str, Any]
    player_token: str | None = None
    actions: list[Any] = field(default_factory=list)
    events: list[Any] = field(default_factory=list)  # only if it is watched
    watcher: Watcher | None = None

    @property
    def id(self) -> str:
        return str(self.state["id"])

    @property
    def path(self) -> str:
        return f"{self.site.path}/v1/{'games' if self.kind == 'game' else 'matches'}/{self.id}"

    @property
    def is_over(self) -> bool:
        return self.state["end_reason"] is not None

    @property
    def challenge_id(self) -> str | None:
        return self.state.get("challenge_id")
