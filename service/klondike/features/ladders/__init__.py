"""Ladders: rated races between strangers, on deals that nobody else is given."""
