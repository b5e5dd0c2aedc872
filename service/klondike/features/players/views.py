"""Players as JSON."""

from typing import Any

from klondike.infra.core.clock import instant

from ..accounts.stored import Player
from ..games.stored import StoredGame
from ..games.views import game_record


def player_view(player: Player, stats: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": player.id,
        "name": player.name,
        "guest": player.is_guest,
        "banned": player.banned,
        "name_locked": player.name_locked,
        "subject": player.subject,
        "issuer": player.issuer,
        "merged_into": player.merged_into,
        "created_at": instant(player.created_at),
        "expires_at": instant(player.expires_at),
        "stats": stats,
    }


def exported_game(stored: StoredGame, now: int) -> dict[str, Any]:
    head = {"id": stored.id, "status": stored.game.status, "created_at": instant(stored.created_at)}
    return {**head, "metadata": stored.metadata or {}, **game_record(stored, now)}
