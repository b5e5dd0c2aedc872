"""What happens after play ends: the result, its consumers, the list of what is due, and the settler."""
