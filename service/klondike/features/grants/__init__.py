"""What the organiser can give: hints and undos in a game, another attempt, or an excused day."""
