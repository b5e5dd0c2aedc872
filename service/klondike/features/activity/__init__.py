"""What has happened on a site, for its organiser: how much is played, and a log of their own changes."""
