"""Players: guests and a site's own users, their games and their stats."""
