"""The one place where the features are wired together."""

import threading
from pathlib import Path

from flask import Flask

from .challenges import routes as challenge_routes
from .challenges import series_routes
from .challenges.boards import Boards
from .challenges.calendar import Calendar
from .challenges.context import Context as ChallengeContext
from .challenges.service import Challenges
from .core.clock import Clock, system_clock
from .core.settings import Settings
from .games import routes as game_routes
from .games.service import Games
from .hints import routes as hint_routes
from .hints.plans import Plans
from .hints.service import Hints
from .http import health
from .http.dispatch import Dispatcher
from .http.documents import Documents
from .http.edge import Edge
from .http.organiser import Organiser
from .http.streams import Streams
from .matches import routes as match_routes
from .matches.service import Matches
from .players import routes as player_routes
from .players.accounts import Accounts
from .players.service import Players
from .players.tallies import Tallies
from .solver_pool.client import Solver
from .solver_pool.winnable import WinnableDeals
from .storage.announcements import Announcements
from .storage.keys import Keys
from .storage.limits import Limits
from .storage.store import Store
from .web import routes as web_routes

DOCUMENTS = Documents(
    [
        module.routes
        for module in (game_routes, hint_routes, player_routes, challenge_routes, series_routes, match_routes, health)
    ]
)


def create_app(
    settings: Settings,
    store: Store,
    solver_address: Path,
    *,
    stopping: threading.Event,
    clock: Clock = system_clock,
    fills_pool: bool = False,
) -> Flask:
    limits = Limits(store, settings.rate_limits)
    organiser = Organiser(settings, limits)
    streams = Streams(Announcements(store, stopping, settings.redis_timeout_ms / 1000), stopping, settings.max_streams)
    solver = Solver(solver_address, limits)
    pool = WinnableDeals(store, Keys(settings.key_prefix), solver, settings.pool_size)

    tallies = Tallies(store, settings.player_ttl)
    accounts = Accounts(store, clock, settings, tallies)
    boards = Boards(store, clock)
    games = Games(store, clock, limits, settings.game_ttl, accounts, ledgers=(boards, tallies))
    players = Players(accounts, tallies, games, boards)
    challenges = Challenges(boards, games, tallies, pool, settings.challenge_ttl)
    challenge_context = ChallengeContext(challenges, Calendar(store, challenges), accounts, limits, organiser)
    matches = Matches(store, clock, limits, settings)

    app = Flask("klondike", static_folder=None)
    dispatcher = Dispatcher(app, settings, limits)
    dispatcher.mount(game_routes.routes, game_routes.Context(games, limits, pool, streams))
    dispatcher.mount(hint_routes.routes, Hints(games, solver, Plans(store), limits))
    dispatcher.mount(player_routes.routes, player_routes.Context(players, limits, organiser))
    dispatcher.mount(challenge_routes.routes, challenge_context)
    dispatcher.mount(series_routes.routes, challenge_context)
    dispatcher.mount(match_routes.routes, match_routes.Context(matches, limits, streams))
    dispatcher.mount(health.routes, health.Instance(settings, store, stopping))
    DOCUMENTS.mount(app)
    web_routes.mount(app)
    app.wsgi_app = Edge(app.wsgi_app, settings)  # type: ignore[method-assign]

    if fills_pool and settings.pool_size:
        threading.Thread(target=pool.keep_filled, args=(stopping,), daemon=True).start()
    return app
