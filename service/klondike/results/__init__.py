"""What happens after play ends: results, each player's journal of them, the list of what is due, and the settler."""
