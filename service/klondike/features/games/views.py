"""Games as JSON. The cards come from the engine's view; this adds the deal only once it is public."""

from collections.abc import Iterable, Mapping
from typing import Any

from klondike.engine import VARIANTS, Action, Conditions, Deal, Game, Rules
from klondike.engine.cards import NAMES
from klondike.engine.conditions import PLAIN
from klondike.infra.core.clock import instant

from .stored import StoredGame


def conditions_view(conditions: Conditions) -> dict[str, Any]:
    return conditions._asdict() | {"goal": conditions.goal.as_json()}


_PLAIN_VIEW = conditions_view(PLAIN)


def _play_view(game: Game, variant: str, elapsed_ms: int) -> dict[str, Any]:
    return {
        "variant": variant,
        **game.view(elapsed_ms),
        **(_PLAIN_VIEW if game.conditions is PLAIN else conditions_view(game.conditions)),
        "moves_left": game.moves_left,
        "undos_left": game.undos_left,
        "scouted": game.scouted,
        "undo_scouts": game.undo_scouts,
    }


def game_view(stored: StoredGame, now: int, player: Mapping[str, str] | None = None) -> dict[str, Any]:
    granted = stored.granted
    return {
        "id": stored.id,
        "seed": stored.game.deal.seed if stored.deal_is_public(now) else None,
        **_play_view(stored.game, stored.variant, stored.elapsed_ms(now)),
        "hints": stored.hints,
        "hints_allowed": stored.hints_allowed,
        "hint_limit": stored.hint_limit,
        "hints_left": stored.hints_left,
        "hints_granted": granted.hints,
        "undos_granted": granted.undos,
        "winnable": stored.winnable,
        "difficulty": stored.difficulty,
        "peek": stored.may_peek,
        "peeked": stored.peeked,
        "paused": stored.paused_at is not None,
        "player": player,
        "created_by": stored.created_by,
        "dealt_by": stored.dealt_by,
        "metadata": stored.metadata or {},
        "challenge_id": stored.challenge_id,
        "deadline": stored.deadline and instant(stored.deadline),
        "created_at": instant(stored.created_at),
        "expires_at": instant(stored.expires_at),
    }


def game_with_tokens(stored: StoredGame, now: int, player: Mapping[str, str] | None = None) -> dict[str, Any]:
    return {**game_view(stored, now, player), "token": stored.token, "watch_token": stored.watch_token}


def replayed_view(game: Game, variant: str, elapsed_ms: int) -> dict[str, Any]:
    return {"seed": game.deal.seed, **_play_view(game, variant, elapsed_ms), "hints": 0}


def deal_view(deal: Deal) -> dict[str, Any]:
    return {"deck": [NAMES[card] for card in deal.deck]} if deal.seed is None else {"seed": deal.seed}


def record_view(
    variant: str,
    rules: Rules,
    conditions: Conditions,
    deal: Deal | None,
    actions: Iterable[Action],
    elapsed_ms: int,
    *,
    time_up: bool,
) -> dict[str, Any]:
    record: dict[str, Any] = {"variant": variant, "rules": rules.as_json()}
    record |= {name: value for name, value in conditions_view(conditions).items() if value != _PLAIN_VIEW[name]}
    if deal is not None:
        record |= deal_view(deal)
    record |= {"moves": [action.as_json() for action in actions], "elapsed_ms": elapsed_ms}
    return record | {"time_up": True} if time_up else record


def game_record(stored: StoredGame, now: int) -> dict[str, Any]:
    game = stored.game
    deal = game.deal if stored.deal_is_public(now) else None
    elapsed_ms, time_up = stored.elapsed_ms(now), game.end_reason == "time_up"
    return record_view(stored.variant, game.rules, game.conditions, deal, game.actions(), elapsed_ms, time_up=time_up)


def pack_view(deals: Iterable[Deal]) -> dict[str, Any]:
    return {"deals": [{"seed": deal.seed, "deck": [NAMES[card] for card in deal.deck]} for deal in deals]}


def variants_view() -> dict[str, Any]:
    return {
        "variants": [
            {"name": name, "description": description, "rules": rules.as_json()}
            for name, description, rules in VARIANTS.values()
        ]
    }
