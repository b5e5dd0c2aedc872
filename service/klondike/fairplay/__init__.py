"""Evidence about how a ranked attempt was played. Pure functions: no clock, storage or solver."""

from .signals import CODES, Signal, may_be_too_lucky, signals_of, too_lucky

__all__ = ["CODES", "Signal", "may_be_too_lucky", "signals_of", "too_lucky"]
