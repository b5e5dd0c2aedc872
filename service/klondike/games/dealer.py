"""Turning what a request asks for into a deal."""

from ..core import tokens
from ..engine import Deal
from ..solver_pool.winnable import WinnableDeals
from .deal_input import DealRequest


def choose_deal(request: DealRequest, pool: WinnableDeals, caller: str | None) -> Deal:
    if request.winnable:
        return pool.take(request.rules, request.difficulty, caller)
    return request.deal or Deal(tokens.new_seed())
