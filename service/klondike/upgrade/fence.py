"""Shutting out the instances of format 2.

They cannot read a site's record as this release writes it, and look at it again within a second of a change to the
sites' edition. From then on they answer 503 `record_too_new`, and put off whatever they take from the due lists.
"""

import contextlib
import time
from typing import Any

from msgspec.structs import replace

from klondike.features.sites.directory import Directory
from klondike.features.sites.stored import ROOT, Site
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.core.errors import Missing
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keyspace import Keyspace

NOTICED_WITHIN_SECONDS = 1.2


def shut_out_format_2(root: Keyspace, directory: Directory[Any]) -> None:
    now = root.clock()
    with contextlib.suppress(Unreadable):
        directory.records.create(ROOT, Site(ROOT, "", now, now + TEN_YEARS_MS))
    rewritten: set[str] = set()
    # An old instance may create a site before it notices.
    while names := {ROOT, *root.read(directory.names.members())} - rewritten:
        for name in sorted(names):
            with contextlib.suppress(Missing, Unreadable):
                directory.records.update(name, replace)
        rewritten |= names
        directory.announce_change()
        time.sleep(NOTICED_WITHIN_SECONDS)
