"""Results added up over the days of a series or the rounds of a tournament."""
