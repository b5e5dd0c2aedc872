"""The solver that sees every card. docs/solver.md describes its method and limits."""

from .solving import ShortSolution, Solution, Verdict, judge, shortest, solve, warm_up
from .undos import undos_to_win

__all__ = ["ShortSolution", "Solution", "Verdict", "judge", "shortest", "solve", "undos_to_win", "warm_up"]
