"""The command that moves a service's data to another store."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from klondike.infra.core.data_folder import BUILT_IN_FILE, holds_a_store, holds_redis_files
from klondike.infra.core.settings import BadSetting, Settings

if TYPE_CHECKING:
    from klondike.infra.storage.key_file import Contents
    from klondike.infra.storage.store import Store

_VARIABLES = ("KLONDIKE_KEY_PREFIX", "KLONDIKE_ACCEPT_EVICTION")


@click.command()
@click.argument("source")
@click.argument("target")
@click.option("--replace", "replacing", is_flag=True, help="First delete the service's keys from TARGET.")
def copy(source: str, target: str, replacing: bool) -> None:
    """Copy everything, with its expiry times, from one store to another.

    Each is a Redis URL, in any form that KLONDIKE_REDIS_URL takes, or the data folder of an embedded store. Stop the
    service first. SOURCE is left as it is.
    """
    from klondike.infra.storage.copying import empty, fill
    from klondike.infra.storage.keys import Keys
    from klondike.infra.storage.room import MemoryGuard
    from klondike.infra.storage.store import StoreDown
    from klondike.server.embedded import CannotStart

    try:
        given = Settings.from_environment({name: os.environ.get(name, "") for name in _VARIABLES})
        settings, pattern = replace(given, redis_timeout_ms=60_000), Keys(given.key_prefix).pattern()
        with _reading(source, settings, pattern) as (origin, everything), _opened(target, settings) as store:
            # An evicting Redis that is too small would take every key, and drop some.
            store.guard = MemoryGuard(accept_eviction=settings.accept_eviction)
            store.check_writable()
            if any(store.scan(pattern)):
                if not replacing:
                    raise click.ClickException("TARGET already holds keys of the service. --replace deletes them.")
                if origin and _are_one(origin, store):
                    raise click.ClickException("SOURCE and TARGET are the same store.")
                empty(store, pattern)
            click.echo(f"Copied {fill(store, everything):,} keys.")
    except (BadSetting, CannotStart, StoreDown) as fault:
        raise click.ClickException(str(fault)) from None


@contextlib.contextmanager
def _reading(place: str, settings: Settings, pattern: str) -> Iterator[tuple["Store | None", Iterator["Contents"]]]:
    from klondike.infra.storage.copying import contents_of_store
    from klondike.infra.storage.key_file import contents_of_file
    from klondike.server.embedded import built_in_store

    folder = Path(place).absolute()
    if "://" not in place and not holds_a_store(folder):
        raise click.ClickException("SOURCE is neither a Redis URL nor a folder that holds a store.")
    if "://" not in place and not holds_redis_files(folder):
        with built_in_store(folder), contextlib.closing(contents_of_file(folder / BUILT_IN_FILE)) as everything:
            yield None, everything
        return
    with _opened(place, settings) as store:
        if not any(store.scan(pattern)):
            raise click.ClickException(f"SOURCE holds no keys that begin with {settings.key_prefix}")
        yield store, contents_of_store(store, pattern)


@contextlib.contextmanager
def _opened(place: str, settings: Settings) -> Iterator["Store"]:
    from klondike.infra.storage.connections import connector
    from klondike.infra.storage.store import Store
    from klondike.server.embedded import embedded_redis, find_program
    from klondike.server.serve import private_folder

    if "://" in place:
        Settings.from_environment({"KLONDIKE_REDIS_URL": place})
        yield Store(connector(place, settings), settings)
        return
    if not (program := find_program()):
        raise click.ClickException(f"Install redis-server or valkey-server, which {place} needs.")
    with private_folder() as run_dir, embedded_redis(program, Path(place).absolute(), run_dir) as url:
        yield Store(connector(url, settings), settings)


def _are_one(first: "Store", second: "Store") -> bool:
    """Two addresses may lead to one Redis."""
    key = next(iter(second.probe_keys().values()))
    second.write_many([("SET", key, "", "PX", 60_000)])
    is_seen = bool(first.read("EXISTS", key))
    second.write_many([("UNLINK", key)])
    return is_seen
