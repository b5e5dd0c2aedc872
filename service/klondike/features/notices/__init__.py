"""Telling a site's back end what has happened.

A notice is one such message. An endpoint is an address that is sent them, which the API calls a webhook. A delivery is
one notice on its way to one endpoint, and takes one attempt or more.
"""
