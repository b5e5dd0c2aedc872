"""Series: a new challenge each day, and the organiser's plans for the days to come."""
