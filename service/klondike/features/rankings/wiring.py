"""Wires the ranking writer into a site."""

from ..accounts.wiring import AccountsFeature
from ..groups.wiring import GroupsFeature
from ..wiring import Feature, SiteWiring
from .crowd import Crowd
from .writer import RankingWriter


class RankingsFeature(Feature):
    def __init__(self, site: SiteWiring) -> None:
        players = site.get(AccountsFeature)
        self.writer = RankingWriter(site.space, players.journals, players.accounts, site.agenda())
        self.crowd = Crowd(players.accounts, site.get(GroupsFeature).groups.members_of)
        site.chores["rankings"] = self.writer.update_player
