"""Games as JSON. The cards come from the engine's view; this adds the deal only once it is public."""

from collections.abc import Iterable
from typing import Any

from ..core.clock import instant
from ..engine import VARIANTS, Action, Deal, Game, Rules
from ..engine.cards import NAMES
from .stored import StoredGame


def game_view(stored: StoredGame, now: int) -> dict[str, Any]:
    return {
        "id": stored.id,
        "variant": stored.variant,
        "seed": stored.game.deal.seed if stored.deal_is_public(now) else None,
        **stored.game.view(stored.elapsed_ms(now)),
        "hints": stored.hints,
        "challenge_id": stored.challenge_id,
        "deadline": instant(stored.attempt.deadline) if stored.attempt else None,
        "created_at": instant(stored.created_at),
        "expires_at": instant(stored.expires_at),
    }


def game_with_tokens(stored: StoredGame, now: int) -> dict[str, Any]:
    return {**game_view(stored, now), "token": stored.token, "watch_token": stored.watch_token}


def replayed_view(game: Game, variant: str, elapsed_ms: int) -> dict[str, Any]:
    return {"variant": variant, "seed": game.deal.seed, **game.view(elapsed_ms), "hints": 0}


def deal_view(deal: Deal) -> dict[str, Any]:
    return {"deck": [NAMES[card] for card in deal.deck]} if deal.seed is None else {"seed": deal.seed}


def record_view(
    variant: str, rules: Rules, deal: Deal | None, actions: Iterable[Action], elapsed_ms: int, *, time_up: bool
) -> dict[str, Any]:
    record: dict[str, Any] = {"variant": variant, "rules": rules.as_json()}
    if deal is not None:
        record |= deal_view(deal)
    record |= {"moves": [action.as_json() for action in actions], "elapsed_ms": elapsed_ms}
    return record | {"time_up": True} if time_up else record


def game_record(stored: StoredGame, now: int) -> dict[str, Any]:
    game = stored.game
    deal = game.deal if stored.deal_is_public(now) else None
    time_up = game.end_reason == "time_up"
    return record_view(stored.variant, game.rules, deal, game.actions(), stored.elapsed_ms(now), time_up=time_up)


def variants_view() -> dict[str, Any]:
    return {
        "variants": [
            {"name": name, "description": description, "rules": rules.as_json()}
            for name, description, rules in VARIANTS.values()
        ]
    }
