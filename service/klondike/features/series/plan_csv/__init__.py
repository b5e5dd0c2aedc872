"""Reading a series' plan, and a goal in words, as an editor writes them."""
