"""Evidence about how a ranked attempt was played. Pure functions: no clock, storage or solver."""

from .signals import CODES, Signal, signals_of

__all__ = ["CODES", "Signal", "signals_of"]
