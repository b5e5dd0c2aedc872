"""Results added up over a series' days or a tournament's rounds, and groups of players to rank them within."""
