"""HTTP for groups."""

from dataclasses import dataclass
from typing import Any

from klondike.infra.core.callers import Caller
from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ANYONE, ORGANISER, PLAYER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.storage.limits import Limits
from klondike.infra.wire.outputs import EXAMPLE_ID
from klondike.infra.wire.paging import PageQuery, page_of

from ..accounts.service import Accounts
from ..accounts.stored import player_of, the_player
from . import schemas
from .service import Group, Groups

routes = Routes("Groups", "Friends who are ranked among themselves: add `group=ID` to any leaderboard or standings.")
_EXAMPLE_INVITE = "invite_c2VjcmV0LWludml0ZQ"


def _example() -> dict[str, Any]:
    player = {"id": EXAMPLE_ID, "name": "Player 1"}
    return {
        "id": EXAMPLE_ID,
        "name": "Family",
        "size": 1,
        "invite": _EXAMPLE_INVITE,
        "owner": player,
        "members": [player],
    }


_THE_GROUP = Answer("The group.", schemas.Group, _example)


@dataclass(frozen=True)
class Context:
    groups: Groups
    accounts: Accounts
    limits: Limits

    def view(self, group: Group, caller: Caller) -> dict[str, Any]:
        view = {"id": group.id, "name": group.name, "size": len(group.members)}
        if not (caller.is_organiser or group.has(player_of(caller))):
            return view
        members = self.accounts.labels(list(group.members))
        return view | {"invite": group.invite, "owner": members[0], "members": members}


@routes.add(
    "POST /v1/groups",
    "createGroup",
    {201: _THE_GROUP},
    credentials=PLAYER,
    creates=True,
    body=schemas.NewGroup(),
    body_example={"name": "Family"},
    errors=["forbidden", "limit_reached"],
)
def create_group(context: Context, call: Call) -> Reply:
    """Create a group

    Whoever has its `id` can read its boards. Whoever also has its `invite` can join.
    """

    def create(new_id: str) -> Group:
        context.limits.spend_on_creating("group", call.address())
        return context.groups.create(new_id, call.body["name"], the_player(call.caller))

    group = call.once(context.groups.records.find, create).thing
    return json_reply(context.view(group, call.caller), 201, call.link(f"/v1/groups/{group.id}"))


@routes.add(
    "GET /v1/groups",
    "listMyGroups",
    {200: Answer("A page of them.", schemas.Groups, lambda: {"groups": [_example()], "has_more": False})},
    credentials=PLAYER,
    query=PageQuery(),
)
def list_my_groups(context: Context, call: Call) -> Reply:
    """List your groups"""
    page, has_more = page_of(context.groups.of_player(the_player(call.caller)), call.query)
    return json_reply({"groups": [context.view(group, call.caller) for group in page], "has_more": has_more})


@routes.add("GET /v1/groups/{group_id}", "getGroup", {200: _THE_GROUP}, credentials=ANYONE, needs="read_results")
def get_group(context: Context, call: Call, group_id: str) -> Reply:
    """Read a group

    Someone who is not a member gets only its name and size.
    """
    return json_reply(context.view(context.groups.load(group_id), call.caller))


@routes.add(
    "POST /v1/groups/{group_id}/join",
    "joinGroup",
    {200: _THE_GROUP},
    credentials=PLAYER,
    body=schemas.GroupInvite(),
    body_example={"invite": _EXAMPLE_INVITE},
    errors=["forbidden", "limit_reached"],
)
def join_group(context: Context, call: Call, group_id: str) -> Reply:
    """Join a group

    Joining again changes nothing.
    """
    context.limits.spend_on_creating("item", call.address())
    group = context.groups.join(group_id, call.body["invite"], the_player(call.caller))
    return json_reply(context.view(group, call.caller))


@routes.add("POST /v1/groups/{group_id}/leave", "leaveGroup", {204: Answer("You are not in it.")}, credentials=PLAYER)
def leave_group(context: Context, call: Call, group_id: str) -> Reply:
    """Leave a group

    If you owned it, the member of longest standing does now. The last to leave takes the group with them.
    """
    context.groups.leave(group_id, the_player(call.caller))
    return NO_CONTENT


@routes.add(
    "DELETE /v1/groups/{group_id}/members/{player_id}",
    "removeGroupMember",
    {204: Answer("Removed.")},
    credentials=(*PLAYER, *ORGANISER),
    needs="moderate_players",
    errors=["forbidden"],
)
def remove_group_member(context: Context, call: Call, group_id: str, player_id: str) -> Reply:
    """Remove a member, as the group's owner or the organiser

    The group gets a new `invite`.
    """
    context.groups.remove_member(group_id, player_id, call.caller)
    return NO_CONTENT


@routes.add(
    "DELETE /v1/groups/{group_id}",
    "deleteGroup",
    {204: Answer("Deleted.")},
    credentials=(*PLAYER, *ORGANISER),
    needs="moderate_players",
    errors=["forbidden"],
)
def delete_group(context: Context, call: Call, group_id: str) -> Reply:
    """Delete a group, as its owner or the organiser"""
    context.groups.delete(group_id, call.caller)
    return NO_CONTENT
