"""Groups: players who have chosen to be ranked among themselves."""

import contextlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.codecs import Codec
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Record

from ..accounts.keepers import Keeper
from ..accounts.lists import PlayerLists
from ..accounts.stored import Player

MOST_GROUPS, MOST_PLAYERS = 50, 200
UNNAMED, _ERASED = "Group", "erased"


class Group(Record):
    id: str
    name: str
    invite: str
    members: tuple[str, ...]  # in the order of joining. The first owns it
    created_at: int
    expires_at: int
    named_by: str | None = None  # a player's id, or "erased". Format 2 did not note it

    @property
    def author(self) -> str:
        return self.named_by or self.members[0]

    def has(self, player: Player | None) -> bool:
        return player is not None and not set(player.ids).isdisjoint(self.members)


GROUPS = Codec("group", Group)


class Groups(Keeper):
    """A group goes on a player's list before they go in the group, and stays on its author's, so erasure finds it."""

    def __init__(self, space: Keyspace, lists: PlayerLists) -> None:
        self.records = space.records(GROUPS)
        self._space = space
        self._lists = lists

    def create(self, new_id: str, name: str, player: Player) -> Group:
        self._make_room(player, new_id)
        now, invite = self._space.clock(), tokens.new_token("invite")
        draft = Group(new_id, name, invite, (player.id,), now, now + self._lists.life_ms, named_by=player.id)
        return self.records.create(new_id, draft)

    def load(self, group_id: str) -> Group:
        return self._kept_alive(self.records.load(group_id.strip().lower()))

    def members_of(self, group_id: str) -> Sequence[str]:
        return self.load(group_id).members

    def of_player(self, player: Player) -> list[Group]:
        """The newest first."""
        return sorted((one for one in self._listed(player) if one.has(player)), key=lambda group: -group.created_at)

    def join(self, group_id: str, invite: str, player: Player) -> Group:
        def joined(group: Group) -> Group:
            if not tokens.matches(invite, group.invite):
                raise Problem("forbidden", "That is not this group's invite, or it has been replaced.")
            if group.has(player):
                return group
            if len(group.members) >= MOST_PLAYERS:
                raise Problem("limit_reached", f"A group has at most {MOST_PLAYERS} members.")
            return replace(group, members=(*group.members, player.id))

        group = joined(self.load(group_id))
        self._make_room(player, group.id)
        return self.records.update(group.id, joined)

    def leave(self, group_id: str, player: Player) -> None:
        group = self._change(self.load(group_id).id, lambda group: _without(group, player.ids))
        self._unlist(player.ids, group)

    def remove_member(self, group_id: str, player_id: str, caller: Caller) -> None:
        """The invite is replaced, since they know it."""

        def removed(group: Group) -> Group:
            _check_owner(group, caller)
            if player_id not in group.members:
                raise Missing("member")
            return replace(_without(group, [player_id]), invite=tokens.new_token("invite"))

        self._unlist([player_id], self._change(self.load(group_id).id, removed))

    def delete(self, group_id: str, caller: Caller) -> None:
        _check_owner(group := self.load(group_id), caller)
        self.records.delete(group.id)
        self._unlist([group.author, *group.members], _without(group, group.members))

    def follow(self, player: Player) -> None:
        def merged(group: Group) -> Group:
            members = dict.fromkeys(player.id if one in player.ids else one for one in group.members)
            return replace(group, members=tuple(members), named_by=group.author)

        for group in self.of_player(player):
            if not set(player.guests).isdisjoint(group.members):
                self._lists.add_group(player.id, group.id)
                with contextlib.suppress(Missing):
                    self._change(group.id, merged)

    def erase(self, player: Player) -> None:
        def erased(group: Group) -> Group:
            left = _without(group, player.ids)
            return replace(left, name=UNNAMED, named_by=_ERASED) if group.author in player.ids else left

        for group in self._listed(player):
            with contextlib.suppress(Missing):
                self._change(group.id, erased)

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        return {
            "groups": [{"id": one.id, "name": one.name, "size": len(one.members)} for one in self.of_player(player)]
        }

    def _listed(self, player: Player) -> list[Group]:
        lists = self._space.read_many([self._lists.groups(one).members() for one in player.ids])
        return list(filter(None, self.records.find_many(sorted({group_id for listed in lists for group_id in listed}))))

    def _change(self, group_id: str, change: Callable[[Group], Group]) -> Group:
        """A group goes with its last member."""
        for read in self.records.tries(group_id):
            group = change(read.record)
            if self.records.swap(group_id, read, group if group.members else None):
                break
        return group

    def _kept_alive(self, group: Group) -> Group:
        life_ms = self._lists.life_ms
        expires_at = self._space.clock() + life_ms
        if expires_at - group.expires_at < min(DAY_MS, life_ms // 10):
            return group
        return self.records.update(group.id, lambda old: replace(old, expires_at=expires_at))

    def _make_room(self, player: Player, group_id: str) -> None:
        player.check_standing()
        if sum(group.id != group_id for group in self.of_player(player)) >= MOST_GROUPS:
            raise Problem("limit_reached", f"A player can be in at most {MOST_GROUPS} groups. Leave one.")
        self._lists.add_group(player.id, group_id)

    def _unlist(self, player_ids: Sequence[str], group: Group) -> None:
        for player_id in player_ids:
            if not (group.members and player_id == group.author):
                self._space.write(self._lists.groups(player_id).remove(group.id))


def _without(group: Group, player_ids: Sequence[str]) -> Group:
    return replace(group, members=tuple(one for one in group.members if one not in player_ids), named_by=group.author)


def _check_owner(group: Group, caller: Caller) -> None:
    if not (caller.is_organiser or caller.is_player(group.members[0])):
        raise Problem("forbidden", "Only the group's owner, or the organiser, can do that.")
