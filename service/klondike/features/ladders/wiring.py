"""Wires ladders into a site."""

from functools import partial

from ..accounts.wiring import AccountsFeature
from ..challenges.wiring import ChallengesFeature
from ..games.wiring import GamesFeature
from ..notices.wiring import NoticesFeature
from ..races.wiring import RacesFeature
from ..rankings.wiring import RankingsFeature
from ..wiring import Feature, SiteWiring
from .pairing import Pairer
from .rating import Rater
from .routes import Context, routes
from .service import Ladders
from .standings import LadderStandings, projections


class LaddersFeature(Feature):
    routes = (routes,)

    def __init__(self, site: SiteWiring) -> None:
        players, solo, below = site.get(AccountsFeature), site.get(GamesFeature), site.get(ChallengesFeature)
        rankings, seats, challenges = site.get(RankingsFeature), site.get(RacesFeature).seats, below.challenges
        rater = Rater(
            challenges, players.journals, players.accounts, rankings.writer, site.get(NoticesFeature).webhooks
        )
        challenges.listeners.append(rater.rate)
        players.keepers.append(rater)
        rankings.writer.sources.insert(0, partial(projections, site.space, rankings.crowd))
        site.contexts[routes] = Context(
            ladders=Ladders(site.space, challenges.assessor),
            pairer=Pairer(
                site.space,
                challenges,
                below.attempts,
                seats,
                solo.dealer,
                players.accounts,
                players.journals,
                site.limits,
            ),
            standings_of=partial(LadderStandings, site.space, rankings.crowd),
            games=solo.games,
        )
