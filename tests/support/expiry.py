"""Keys that expire as the test's clock moves."""

import time
from types import SimpleNamespace


def expire_keys_by(clock, monkeypatch):
    """For fakeredis. Call it before anything is stored."""
    its_time = SimpleNamespace(**{**vars(time), "time": lambda: clock() / 1000})
    monkeypatch.setattr("fakeredis._socket._base.time", its_time)
