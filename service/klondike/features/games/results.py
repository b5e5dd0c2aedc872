"""What a game that has ended came to: its entry, and how a notice describes it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from klondike.engine import VARIANTS, Game
from klondike.engine.conditions import WIN
from klondike.infra.core.clock import instant
from klondike.results.entries import Entry, Result, SeatResult

from .stored import StoredGame
from .views import conditions_view

TOO_FAST_MS_A_MOVE = 150


def counted_variant(variant: str, game: Game) -> str | None:
    """Bests and balances compare only games that asked the same of their players."""
    return variant if game.rules == VARIANTS[variant].rules and game.conditions.goal == WIN else None


def game_result(stored: StoredGame) -> Result:
    game, ended_at = stored.game, stored.ended_at or stored.created_at
    elapsed_ms, won = stored.elapsed_ms(ended_at), game.status == "won"
    by_hand = sum(action.type in ("move", "draw", "recycle") for action in game.actions()) if won else 0
    entry = Entry(
        won=won and not stored.peeked,
        cards=game.cards_played,
        ended_at=ended_at,
        elapsed_ms=elapsed_ms,
        score=stored.score_at_peek if stored.peeked else game.score(elapsed_ms),
        moves=game.moves,
        variant=counted_variant(stored.variant, game),
        counts=stored.was_played and not stored.known_deal,
        time_up=game.end_reason == "time_up",
        suspect=elapsed_ms < TOO_FAST_MS_A_MOVE * by_hand,
        undos=game.undos,
        scouted=game.scouted,
        hints=stored.hints,
        hints_granted=stored.granted.hints,
        undos_granted=stored.granted.undos,
    )
    return Result(
        kind="game",
        id=stored.id,
        seats=(SeatResult(stored.owner, entry),),
        created_at=stored.created_at,
        ended_at=ended_at,
        end_reason=_end_reason(stored),
        by_organiser=stored.by_organiser,
        was_played=stored.was_played,
        describe=partial(_describe, stored, entry),
        challenge_id=stored.challenge_id,
        ranked=stored.is_ranked,
        in_race=stored.racer is not None,
        log=game.log,
        times=stored.times,
    )


def _end_reason(stored: StoredGame) -> str:
    return "expired" if stored.abandoned else str(stored.game.end_reason)


def _describe(stored: StoredGame, entry: Entry, players: Sequence[Mapping[str, Any] | None]) -> dict[str, Any]:
    """It holds no card, seed or token."""
    game = stored.game
    return {
        "id": stored.id,
        "player": players[0],
        "created_by": stored.created_by,
        "dealt_by": stored.dealt_by,
        "known_deal": stored.known_deal,
        "metadata": stored.metadata or {},
        "challenge_id": stored.challenge_id,
        "ranked": stored.is_ranked,
        "variant": stored.variant,
        "rules": game.rules.as_json(),
        **conditions_view(game.conditions),
        "status": "won" if game.status == "won" else "lost",
        "end_reason": _end_reason(stored),
        "cards": entry.cards,
        "score": game.score(entry.elapsed_ms),
        "moves": entry.moves,
        "undos": entry.undos,
        "scouted": entry.scouted,
        "hints": entry.hints,
        "hints_allowed": stored.hints_allowed,
        "peeked": stored.peeked,
        "suspect": entry.suspect,
        "elapsed_ms": entry.elapsed_ms,
        "winnable": stored.winnable,
        "difficulty": stored.difficulty,
        "hint_limit": stored.hint_limit,
        "hints_granted": entry.hints_granted,
        "undos_granted": entry.undos_granted,
        "created_at": instant(stored.created_at),
        "ended_at": instant(entry.ended_at),
    }
