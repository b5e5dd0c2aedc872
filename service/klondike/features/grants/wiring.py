"""Wires grants into a site."""

from ..accounts.wiring import AccountsFeature
from ..challenges.wiring import ChallengesFeature
from ..games.wiring import GamesFeature
from ..notices.wiring import NoticesFeature
from ..series.wiring import SeriesFeature
from ..wiring import Feature, SiteWiring
from .routes import Context, routes
from .service import GameGrants, PlayerGrants


class GrantsFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        players, contests = site.get(AccountsFeature), site.get(ChallengesFeature)
        to_players = PlayerGrants(
            accounts=players.accounts,
            journals=players.journals,
            challenges=contests.challenges,
            reader=contests.reader,
            calendar=site.get(SeriesFeature).calendar,
            announcer=site.get(NoticesFeature).announcer,
        )
        site.contexts[routes] = Context(GameGrants(site.get(GamesFeature).games), to_players)
