"""Players as JSON."""

from collections.abc import Iterable
from typing import Any

from ..core.clock import instant
from ..games.stored import StoredGame
from ..games.views import game_record
from .accounts import Player


def player_view(player: Player, stats: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": player.id,
        "name": player.name,
        "guest": player.is_guest,
        "banned": player.banned,
        "name_locked": player.name_locked,
        "created_at": instant(player.created_at),
        "expires_at": instant(player.expires_at),
        "stats": stats,
    }


def export_view(
    player: dict[str, Any], games: Iterable[StoredGame], entries: list[dict[str, Any]], now: int
) -> dict[str, Any]:
    records = [
        {"id": one.id, "status": one.game.status, "created_at": instant(one.created_at), **game_record(one, now)}
        for one in games
    ]
    return {"player": player, "games": records, "entries": entries}
