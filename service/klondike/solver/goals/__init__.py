"""Whether a game's goal is within reach, and in how few moves. docs/goals.md describes the method and its limits."""

from .assessing import Assessment, assess, assess_if_level
from .solving import solve, undos_to_win

__all__ = ["Assessment", "assess", "assess_if_level", "solve", "undos_to_win"]
