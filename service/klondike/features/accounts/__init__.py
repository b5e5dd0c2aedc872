"""Who a player is: their profile, their name, and the lists that are kept beside it."""
