"""Requests to addresses that an organiser typed: for a provider's keys, and for webhooks."""
