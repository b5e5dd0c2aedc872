"""Races: challenges with seats, whose players see how far the others have come."""
