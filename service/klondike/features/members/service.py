"""The members of a site's team. Each has a key of their own, and a role."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.core.roles import KEY_HOLDER, Member

from ..sites.service import KeyMaker, Sites
from ..sites.stored import Site, StoredMember

MOST_MEMBERS = 100


class Invitation(NamedTuple):
    id: str
    member: Member
    key: str  # to show once


class Members:
    def __init__(self, sites: Sites, site: Site) -> None:
        self._sites = sites
        self._site = site

    def all(self) -> list[Member]:
        """The site's own key first, and then in the order of joining."""
        return [KEY_HOLDER, *(one.member for one in self._sites.current(self._site).members)]

    def named(self, member_id: str) -> Member:
        return _named(self._sites.current(self._site), member_id).member

    def invite(self, new_id: str, name: str, role: str, maker: KeyMaker) -> Invitation:
        key = maker.key("admin_key", new_id)
        new = StoredMember(new_id, name, role, tokens.digest(key))

        def with_them(site: Site) -> Site:
            others = _without(site, new_id)
            if len(others) >= MOST_MEMBERS:
                raise Problem("limit_reached", f"A site can have {MOST_MEMBERS} members. Remove one.")
            return replace(site, members=(*others, new))

        self._sites.update(self._site.id, with_them)
        return Invitation(new_id, new.member, key)

    def invited(self, member_id: str, maker: KeyMaker) -> Invitation | None:
        """The invitation that this request made, for as long as its member stays."""
        key = maker.key("admin_key", member_id)
        member = self._sites.current(self._site).member_with(key)
        return Invitation(member_id, member, key) if member else None

    def change(self, member_id: str, changes: Mapping[str, str]) -> Member:
        """`changes` may hold name and role."""

        def changed(site: Site) -> Site:
            old = _named(site, member_id)
            return replace(site, members=tuple(replace(one, **changes) if one is old else one for one in site.members))

        return _named(self._sites.update(self._site.id, changed), member_id).member

    def remove(self, member_id: str) -> None:
        self._sites.update(
            self._site.id, lambda site: replace(site, members=_without(site, _named(site, member_id).id))
        )


def _named(site: Site, member_id: str) -> StoredMember:
    if member_id == KEY_HOLDER.id:
        raise Problem("last_owner")
    for member in site.members:
        if member.id == member_id:
            return member
    raise Missing("member")


def _without(site: Site, member_id: str) -> tuple[StoredMember, ...]:
    return tuple(member for member in site.members if member.id != member_id)
