"""What challenges need to know of the standings that are added up from their boards."""

from contextlib import AbstractContextManager
from typing import Protocol

from .stored import Challenge


class Tallies(Protocol):
    def follow(self, challenge: Challenge, player_id: str) -> None:
        """Take in the player's entry as it now is. For a caller that will itself be run again after a crash."""

    def following(self, challenge: Challenge, player_id: str) -> AbstractContextManager[None]:
        """For any other: `follow` is run after the block, by the settler if need be."""

    def recount(self, challenge: Challenge) -> None:
        """Take in every entry. The settler finishes a large board."""
