"""Evidence about how a ranked attempt was played. Pure functions: no clock, storage or solver."""
