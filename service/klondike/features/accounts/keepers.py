"""How the features that keep something about a player follow what happens to them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .stored import Player


class Keeper:
    """Each method may be called again after a crash, and must then finish its work or do nothing."""

    def follow(self, player: Player) -> None:
        """The player has been banned or reinstated, or has taken over a guest. Act on how they are now."""

    def before_erasure(self, player: Player) -> None:
        """Their games are gone, and all else is as it was."""

    def erase(self, player: Player) -> None:
        """Remove all that names any of `player.ids`. Their lists and journal are still there."""

    def after_erasure(self, player_ids: Sequence[str]) -> None:
        """Their profiles are gone now. After a crash, this is told only the first id: the player's own."""

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        """Lists to add to the player's export, by name. They may be lazy."""
        return {}
