"""Training the judges by self-play. Nothing in the service imports this."""
