"""A site's team: its members, their roles and their keys."""
