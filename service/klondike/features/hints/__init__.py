"""Hints for a stored game, and solutions for a record."""
