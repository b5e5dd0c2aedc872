"""Turning what a request asks for into a deal, or a new game."""

from klondike.engine import Deal, Game
from klondike.infra.core import tokens
from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Problem, invalid
from klondike.infra.solver_pool.client import Solver
from klondike.infra.solver_pool.winnable import DIFFICULTIES, SEARCH_MS, WinnableDeals
from klondike.infra.storage.limits import Limits
from klondike.play.secrecy import players_know_deal

from .deal_input import DealRequest
from .requests import GameRequest
from .service import Games
from .stored import StoredGame


class Dealer:
    def __init__(self, games: Games, winnable: WinnableDeals, solver: Solver, limits: Limits) -> None:
        self._games = games
        self._winnable = winnable
        self._solver = solver
        self._limits = limits

    def choose(self, request: DealRequest, address: str | None) -> Deal:
        """Any time that the solver takes is charged to the address."""
        request.check_possible()
        if request.winnable and not request.any_win_will_do:
            return self._find_within_reach(request, address)
        if request.winnable:
            return self._winnable.take(request.rules, request.difficulty, address)
        return request.deal or Deal(tokens.new_seed())

    def pack(self, request: DealRequest, count: int, address: str) -> list[Deal]:
        request.check_possible()
        self._limits.spend("games", address, count)
        return [self.choose(request, address) for _ in range(count)]

    def new_game(self, game_id: str, request: GameRequest, caller: Caller, address: str) -> StoredGame:
        request.deal.check_possible()
        owner = self._owner(request, caller)
        self._limits.spend_on_creating("game", address, caller, request.metadata)
        deal, now = self.choose(request.deal, address), self._games.clock()
        deadline = request.time_limit_seconds and now + request.time_limit_seconds * 1000
        chosen = request.deal.deal is not None
        draft = self._games.draft(
            game_id,
            Game.start(deal, request.deal.rules, request.deal.conditions),
            request.deal.variant,
            created_at=now,
            owner=owner,
            known_deal=players_know_deal(chosen=chosen, created_by=caller.role),
            dealt_by_creator=chosen,
            by_organiser=caller.is_organiser,
            hints_allowed=request.hints,
            hint_limit=request.hint_limit,
            peek=request.peek,
            winnable=request.deal.winnable,
            difficulty=request.deal.difficulty,
            deadline=deadline,
            open_until=deadline + self._games.loop.life_ms if deadline else 0,
            metadata=request.metadata,
        )
        return self._games.create(draft)

    def _find_within_reach(self, request: DealRequest, address: str | None) -> Deal:
        levels = (request.difficulty,) if request.difficulty else DIFFICULTIES
        found = self._solver.ask(address, "find_assessed", SEARCH_MS, request.rules, request.conditions, levels)
        if not found:
            detail = f"No deal with that goal within reach was found in {SEARCH_MS // 1000} s. Try again, or ease it."
            raise Problem("unavailable", detail, retry_after=5)
        return Deal(found[0])

    def _owner(self, request: GameRequest, caller: Caller) -> str | None:
        if request.player is None:
            return caller.id
        if not caller.is_organiser:
            raise Problem("forbidden", "Only the organiser can deal a game for someone else. Leave out player.")
        if (owner := self._games.owners.id_for(request.player)) is None:
            raise invalid({"player": ["There is no such player, or the site has no such issuer."]})
        return owner
