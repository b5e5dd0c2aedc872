"""Whose a signed token is: one of the site's own, or one from a provider such as Firebase. Nothing here is stored."""
