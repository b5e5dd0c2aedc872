"""Reviews of a stored game, and of a record."""
