"""Marshmallow fields that read requests and describe replies. They know nothing of HTTP."""
