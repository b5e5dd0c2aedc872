"""Bringing a store of an earlier format up to format 3, once. `stages.py` has the order of the steps."""
