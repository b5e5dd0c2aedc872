"""What a player has achieved: their stats, streaks and calendar. Each is a function of their journal."""
