"""HTTP for the members of a site's team."""

from typing import Any

from klondike.infra.core.roles import KEY_HOLDER, PERMISSIONS, ROLES, Member
from klondike.infra.http.call import Call
from klondike.infra.http.credentials import ORGANISER
from klondike.infra.http.replies import NO_CONTENT, Reply, json_reply
from klondike.infra.http.routes import Answer, Routes
from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page, PageQuery, page_of

from ..accounts.names import name_field
from ..sites.service import KeyMaker
from .service import Members

routes = Routes(
    "Members", "A site's team. A member's key goes where the organiser's does, and does what their role may."
)


class MemberChanges(inputs.Input):
    name = name_field("As the log shows it.")
    role = inputs.choice(ROLES, "What they may do.")


class NewMember(inputs.Input):
    name = name_field("As the log shows it.", required=True)
    role = inputs.choice(ROLES, "What they may do.", required=True)


class TeamMember(out.Output):
    id = out.text(f"`{KEY_HOLDER.id}` stands for the site's own key.")
    name = out.text()
    role = out.one_of(ROLES)
    permissions = out.raw({"type": "array", "items": {"type": "string"}}, "What the role may do. More may come.")


class InvitedMember(TeamMember):
    key = out.text("It is shown once.")


class Team(Page):
    members = out.nested(TeamMember, "The site's own key first, and then in the order of joining.", many=True)


def _view(member: Member) -> dict[str, Any]:
    return {**member._asdict(), "permissions": [one for one in PERMISSIONS if one in ROLES[member.role]]}


_EXAMPLE = _view(Member(out.EXAMPLE_ID, "Night desk", "moderator"))
_THE_MEMBER = {200: Answer("The member.", TeamMember, lambda: _EXAMPLE)}


@routes.add(
    "POST /v1/site/members",
    "inviteMember",
    {201: Answer("The member, with their key.", InvitedMember, lambda: _EXAMPLE | {"key": "admin_EXAMPLE"})},
    credentials=ORGANISER,
    needs="manage",
    creates=True,
    body=NewMember(),
    body_example={"name": "Night desk", "role": "moderator"},
    errors=["limit_reached"],
)
def invite_member(members: Members, call: Call) -> Reply:
    """Add a member

    `/admin#key=KEY` signs them in to the console.
    """
    maker = KeyMaker.of(call.caller.token, call.idempotency_key())
    invitation = call.once(
        lambda member_id: members.invited(member_id, maker),
        lambda new_id: members.invite(new_id, call.body["name"], call.body["role"], maker),
    ).thing
    return json_reply(_view(invitation.member) | {"key": invitation.key}, 201)


@routes.add(
    "GET /v1/site/members",
    "listMembers",
    {200: Answer("A page of them.", Team, lambda: {"members": [_view(KEY_HOLDER), _EXAMPLE], "has_more": False})},
    credentials=ORGANISER,
    needs="manage",
    query=PageQuery(),
)
def list_members(members: Members, call: Call) -> Reply:
    """List the members"""
    page, has_more = page_of(members.all(), call.query)
    return json_reply({"members": list(map(_view, page)), "has_more": has_more})


@routes.add("GET /v1/site/members/me", "getOwnMember", _THE_MEMBER, credentials=ORGANISER, needs="read_results")
def get_own_member(members: Members, call: Call) -> Reply:
    """Read whose key this is, and what they may do"""
    assert call.caller.member is not None
    return json_reply(_view(call.caller.member))


@routes.add(
    "PATCH /v1/site/members/{member_id}",
    "changeMember",
    _THE_MEMBER,
    credentials=ORGANISER,
    needs="manage",
    body=MemberChanges(),
    body_example={"role": "editor"},
    errors=["last_owner"],
)
def change_member(members: Members, call: Call, member_id: str) -> Reply:
    """Change a member's name or role

    Every instance follows within two seconds.
    """
    return json_reply(_view(members.change(member_id, call.body)))


@routes.add(
    "DELETE /v1/site/members/{member_id}",
    "removeMember",
    {204: Answer("Removed.")},
    credentials=ORGANISER,
    needs="manage",
    errors=["last_owner"],
)
def remove_member(members: Members, call: Call, member_id: str) -> Reply:
    """Remove a member

    Their key stops working on every instance within two seconds. The log keeps their name.
    """
    members.remove(member_id)
    return NO_CONTENT
