"""Challenges, the series that make one each day, and their leaderboards."""
