"""The shapes of requests and replies about groups."""

from klondike.infra.wire import inputs
from klondike.infra.wire import outputs as out
from klondike.infra.wire.paging import Page

from ..accounts.names import name_field
from ..games.schemas import PlayerName


class NewGroup(inputs.Input):
    name = name_field("In any script. It need not be unique.", required=True)


class GroupInvite(inputs.Input):
    invite = inputs.text("The group's `invite`, from one of its members.", required=True)


class GroupSummary(out.Output):
    id = out.text()
    name = out.text()
    size = out.integer("How many members it has.")


class Group(GroupSummary):
    invite = out.text("For members and the organiser. Whoever has it can join.", optional=True)
    owner = out.nested(PlayerName, "For members and the organiser: the member of longest standing.", optional=True)
    members = out.nested(PlayerName, "For members and the organiser.", many=True, optional=True)


class Groups(Page):
    groups = out.nested(Group, "The newest first.", many=True)
