"""Wires accounts and their journals into a site."""

from klondike.infra.signin.checker import TokenChecker
from klondike.results.journals import Journals

from ..wiring import Feature, SiteWiring
from .keepers import Keeper
from .lists import PlayerLists
from .owners import Owners
from .service import Accounts, Realm


class AccountsFeature(Feature):
    def __init__(self, site: SiteWiring) -> None:
        life_ms = site.settings.player_ttl * 1000
        self.journals = Journals(site.space, life_ms)
        self.lists = PlayerLists(site.space, self.journals, life_ms, site.settings.game_ttl * 1000)
        self.accounts = Accounts(site.space, self.lists, self.journals, site.get(TokenChecker), site.get(Realm))
        self.owners = Owners(self.accounts, self.lists)
        # Each follows players' merges, bans, exports and erasures.
        self.keepers: list[Keeper] = []
        site.consumers.append(self.journals.count)
