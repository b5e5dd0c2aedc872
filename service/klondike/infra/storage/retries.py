"""The one loop for compare-and-swap: read, work out the change, and commit it unless a rival was first."""

import random
import time
from collections.abc import Iterator

from .store import StoreDown

_PATIENCE_SECONDS = 10


def until_committed() -> Iterator[None]:
    """A turn for each try. The caller leaves the loop once its commit succeeds."""
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < give_up:
        yield
        time.sleep(random.uniform(0, 0.005))  # A real race: let the rivals through.
    raise StoreDown("Too many writers on one record.")
