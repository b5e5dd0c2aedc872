"""Clients generated from the OpenAPI document. `make clients` runs this package."""
