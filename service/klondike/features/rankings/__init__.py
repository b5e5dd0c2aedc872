"""Orders of players. Leaderboards and standings are written and read through these."""
