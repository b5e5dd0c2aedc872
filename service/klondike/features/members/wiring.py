"""Wires a team's members into a site."""

from ..activity.wiring import ActivityFeature
from ..sites.service import Sites
from ..sites.stored import Site
from ..wiring import Feature, SiteWiring
from .routes import routes
from .service import Members


class MembersFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        site.contexts[routes] = members = Members(site.worker.get(Sites), site.get(Site))
        describers = site.get(ActivityFeature).log.describers
        describers["changeMember"] = lambda path, _: f"Change the member {members.named(path['member_id']).name}"
        describers["removeMember"] = lambda path, _: f"Remove the member {members.named(path['member_id']).name}"
