"""The use cases of sites."""

import base64
import contextlib
import hmac
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, TEN_YEARS_MS
from klondike.infra.core.errors import Missing, Problem, invalid
from klondike.infra.core.settings import Settings
from klondike.infra.signin.issuers import Issuer
from klondike.infra.signin.key_sets import KeySets
from klondike.infra.storage.footprints import Share
from klondike.infra.storage.keyspace import Keyspace
from klondike.results.due import SHARDS, Agenda, DueList

from . import colours
from .directory import LONGEST_UNSEEN_MS, Directory
from .stored import NAME, ROOT, Rotation, Secret, Site

# Shown in place of an issuer's secret. Sent back, it keeps that secret.
HIDDEN = "*" * 32
_MOST_OLD_KEYS = 4
# How long a key that has replaced itself may repeat that request. Without an Idempotency-Key, anyone who has the old
# key could, so then it is short, and ends once the new key is used.
_KEYED_REPEAT_MS, _UNKEYED_REPEAT_MS = DAY_MS, 300_000


class Grant(NamedTuple):
    """Keys to show once."""

    id: str
    site: Site
    keys: Mapping[str, str]


class KeyMaker(NamedTuple):
    """Makes a request's new keys from its reserved id, so that a repeat can be shown them although none is stored."""

    caller_key: str
    request_key: str | None  # the Idempotency-Key
    request_secret: str

    @classmethod
    def of(cls, caller_key: str, request_key: str | None) -> "KeyMaker":
        return cls(caller_key, request_key, f"{caller_key} {request_key or tokens.new_token('once')}")

    def key(self, kind: str, request_id: str) -> str:
        digest = hmac.digest(self.request_secret.encode(errors="replace"), f"{kind} {request_id}".encode(), "sha256")
        return f"{kind.partition('_')[0]}_{base64.urlsafe_b64encode(digest).decode().rstrip('=')}"


class Sites:
    """`space` and `agenda` are the root's. `due_lists` are all that may hold a site's items."""

    def __init__(
        self,
        space: Keyspace,
        settings: Settings,
        directory: Directory[Any],
        key_sets: KeySets,
        agenda: Agenda,
        due_lists: Sequence[DueList],
    ) -> None:
        self._space = space
        self._clock = space.clock
        self._settings = settings
        self._directory = directory
        self._records = directory.records
        self._key_sets = key_sets
        self._agenda = agenda
        self._due_lists = due_lists

    def page(self, offset: int, limit: int) -> tuple[list[Site], bool]:
        names = self._space.read(self._directory.names.members(offset, limit + 1))
        sites = self._records.find_many(names[:limit])
        return [site for site in sites if site], len(names) > limit

    def handles(self) -> list[str]:
        """Of the root and every other site."""
        sites = self._records.find_many(self._space.read(self._directory.names.members()))
        return ["", *(site.handle for site in sites if site)]

    def current(self, site: Site) -> Site:
        return (self._records.find(site.id) or site).as_of(self._clock())

    def memory_used(self, site: Site) -> int:
        return Share(self._space.within_site(site.salt), self._settings, site.memory_mib, site.logo_bytes).used_bytes()

    def named(self, name: str) -> Site:
        if not NAME.fullmatch(name):
            raise Missing("site")
        return self._records.load(name)

    def put(self, request_id: str, name: str, changes: Mapping[str, Any], maker: KeyMaker) -> Grant:
        """Create the site, with its keys, or else change it."""
        if not NAME.fullmatch(name):
            raise invalid({"name": ["Must be up to 40 of a-z, 0-9 and -, and begin with a letter or digit."]})
        if self._records.find(name) is None:
            now = self._clock()
            draft = Site(name, tokens.new_id()[:8], now, now + TEN_YEARS_MS)
            draft.admin_keys = (Secret(tokens.digest(maker.key("admin_key", request_id))),)
            draft.player_secrets = (Secret(maker.key("player_secret", request_id)),)
            draft = self._changed(draft, changes)
            self._space.write(self._directory.names.put({name: 0}), self._directory.names.keep(TEN_YEARS_MS))
            self._records.create(name, draft)
        return self.granted(request_id, name, maker) or Grant(request_id, self.change(name, changes), {})

    def granted(self, request_id: str, name: str, maker: KeyMaker) -> Grant | None:
        """The keys that this request made, for as long as the site has them."""
        if (site := self._records.find(name)) is None:
            return None
        admin_key, player_secret = maker.key("admin_key", request_id), maker.key("player_secret", request_id)
        keys = {"admin_key": admin_key} if site.has_admin_key(admin_key) else {}
        if any(secret.value == player_secret for secret in site.player_secrets):
            keys["player_secret"] = player_secret
        return Grant(request_id, site, keys) if keys else None

    def change(self, name: str, changes: Mapping[str, Any]) -> Site:
        return self.update(name, lambda site: self._changed(site, changes))

    def rotate(self, request_id: str, name: str, kind: str, overlap_ms: int, maker: KeyMaker) -> Grant:
        """Make a new key. Those of its kind that work now go on working for the overlap, and no longer."""
        if name == ROOT and (kind == "admin_key" or self._settings.player_secret):
            raise Problem("forbidden", f"The root's {kind} is set by KLONDIKE_{kind.upper()}. Rotate it there.")
        key, now = maker.key(kind, request_id), self._clock()
        field, value = ("admin_keys", tokens.digest(key)) if kind == "admin_key" else ("player_secrets", key)

        def rotated(site: Site) -> Site:
            working: tuple[Secret, ...] = getattr(site.as_of(now), field)
            if any(secret.value == value for secret in working):
                return site
            if len(working) > _MOST_OLD_KEYS and overlap_ms:
                raise Problem(
                    "limit_reached", f"{_MOST_OLD_KEYS} older keys still work. Rotate with no overlap, or wait."
                )
            old = [Secret(secret.value, min(secret.until or now + overlap_ms, now + overlap_ms)) for secret in working]
            if kind == "admin_key":
                site = replace(site, rotation=_rotation_by(maker, site.as_of(now), now))
            return replace(site, **{field: (Secret(value), *old)}).as_of(now)

        return Grant(request_id, self.update(name, rotated), {kind: key})

    def end_rotation(self, name: str) -> None:
        self.update(name, lambda site: replace(site, rotation=None))

    def delete(self, name: str) -> None:
        """The site is gone at once. The settler removes what it stored."""
        handle = self.named(name).handle
        # Once more, after every instance must have heard, for what they stored meanwhile. It also mends a crash.
        self._agenda.put("site", handle, self._clock() + 2 * LONGEST_UNSEEN_MS)
        self.remove(handle)

    def remove(self, handle: str) -> None:
        """Remove a site, and begin to sweep up after it. This is also the settler's chore."""
        name, _, salt = handle.partition(".")
        with contextlib.suppress(Missing):
            if self._records.load(name).salt == salt:
                self._records.delete(name)
        if self._records.find(name) is None:
            self._space.write(self._directory.names.remove(name))
        self._directory.announce_change()
        self._agenda.put("sweep", f"{handle} 0 0", self._clock())

    def sweep(self, progress: str) -> None:
        """The settler's chore: delete one page of a removed site's data, and list the next. Other chores go between."""
        handle, *numbers = progress.split(" ")
        (step, cursor), its_space = map(int, numbers), self._space.within_site(handle.partition(".")[2])
        steps = [partial(due.remove_some_of_site, handle, shard) for due in self._due_lists for shard in range(SHARDS)]
        steps += [partial(its_space.delete_some, node) for node in self._space.nodes()]
        cursor = steps[step](cursor) if step < len(steps) else 0
        if (step := step + (cursor == 0)) < len(steps):
            self._agenda.put("sweep", f"{handle} {step} {cursor}", self._clock())

    def update(self, name: str, change: Callable[[Site], Site]) -> Site:
        if name == ROOT:
            now = self._clock()
            self._records.create(ROOT, Site(ROOT, "", now, now + TEN_YEARS_MS))
        site = self._records.update(name, change)
        self._directory.announce_change()
        return site

    def _changed(self, site: Site, changes: Mapping[str, Any]) -> Site:
        changes = dict(changes)
        if objections := colours.objections(changes.get("theme", {})):
            raise invalid({f"theme.{field}": messages for field, messages in objections.items()})
        if "issuers" in changes:
            changes["issuers"] = tuple(self._checked(site, *numbered) for numbered in enumerate(changes["issuers"]))
        return replace(site, **changes)

    def _checked(self, site: Site, place: int, issuer: Issuer) -> Issuer:
        if issuer.secret == HIDDEN:
            same = (old for old in site.issuers if old.secret and old.issuer == issuer.issuer)
            # Of several with that name, the one for the same audience.
            if (old := max(same, key=lambda old: old.audience == issuer.audience, default=None)) is None:
                raise invalid({f"issuers.{place}.secret": ["This issuer has no secret yet, so give the real one."]})
            return replace(issuer, secret=old.secret)
        if objections := self._key_sets.objections(issuer):
            raise invalid({f"issuers.{place}.{field}": messages for field, messages in objections.items()})
        return issuer


def _rotation_by(maker: KeyMaker, site: Site, now: int) -> Rotation | None:
    """None unless the caller is replacing the key that they called with."""
    old_key = tokens.digest(maker.caller_key)
    if site.rotation and site.rotation.old_key == old_key and not site.has_admin_key(maker.caller_key):
        return site.rotation
    if not site.has_admin_key(maker.caller_key):
        return None
    if maker.request_key is None:
        return Rotation(old_key, None, now + _UNKEYED_REPEAT_MS)
    return Rotation(old_key, tokens.digest(maker.request_key), now + _KEYED_REPEAT_MS)
