"""What the members of a site's team may do. Each route needs a permission, and a role is a set of them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, get_args

Permission: TypeAlias = Literal[
    "read_results",
    "read_usage",
    "read_games",
    "read_notices",
    "see_deals",  # before they are public, and the moves that give them away
    "see_subjects",
    "plan",
    "create_challenges",
    "rule",
    "find_players",
    "moderate_players",
    "erase_players",
    "deal_games",
    "grant",
    "manage",
]
PERMISSIONS: tuple[Permission, ...] = get_args(Permission)
OWNER = "owner"
ROLES: Mapping[str, frozenset[Permission]] = {
    OWNER: frozenset(PERMISSIONS),
    "editor": frozenset(
        ["read_results", "read_games", "see_deals", "see_subjects", "plan", "create_challenges", "rule"]
    ),
    "moderator": frozenset(["read_results", "see_subjects", "rule", "find_players", "moderate_players"]),
    "backend": frozenset(
        [
            "read_results", "read_games", "read_notices", "see_subjects", "create_challenges", "find_players",
            "erase_players", "deal_games", "grant",
        ]
    ),
    "viewer": frozenset(["read_results", "read_usage"]),
}  # fmt: skip


class Member(NamedTuple):
    id: str
    name: str
    role: str


# Whoever has the site's own key. They cannot be removed, so a site always has an owner.
KEY_HOLDER = Member("site", "The site's key", OWNER)


def roles_with(permission: Permission) -> list[str]:
    return [role for role, permissions in ROLES.items() if permission in permissions]
