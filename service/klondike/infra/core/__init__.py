"""What every feature uses: errors, the clock, ids and tokens, settings, logs and metrics."""
