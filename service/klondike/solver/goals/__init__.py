"""Whether a game's goal is within reach, and in how few moves. docs/goals.md describes the method and its limits."""

from .assessing import Assessment, assess, assess_if_level, grade
from .solving import solve, undos_to_win

__all__ = ["Assessment", "assess", "assess_if_level", "grade", "solve", "undos_to_win"]
