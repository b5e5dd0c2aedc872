"""An organiser's calls and a player's attempts, in a line each."""

import csv
import io

from tests.support.people import enter, me, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import moves, winning_moves

WIN = winning_moves("classic", "bench-2")
# The first move on this deal, AH>f, reaches the goal.
FIRST_ACE = {"seed": "bench-2", "goal": {"type": "cards", "count": 1}}


def organiser(api, method, path, body=None, **options):
    return api.call(method, f"/v1/{path}", body, token=ADMIN_KEY, **options)


def token_of(who):
    """A name stands for that player's signed token."""
    return who if who.startswith("guest_") else signed(who)


def id_of(api, who):
    return me(api, token_of(who))["id"]


def attempt(api, clock, challenge_id, who, line="", seconds=60):
    """Play the line in one request after that long, and resign if it has not ended the game."""
    game = enter(api, challenge_id, token_of(who))
    clock.advance(seconds)
    return game.play([*(moves(line) if isinstance(line, str) else line), {"type": "resign"}])["game"]


def rule(api, challenge_id, player_id, disqualified, **more):
    reply = organiser(
        api, "PATCH", f"challenges/{challenge_id}/entries/{player_id}", {"disqualified": disqualified, **more}
    )
    assert reply.status == 204, reply.text


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def deal_first_ace(monkeypatch):
    """Have each day that is not planned dealt as bench-2, so that tests can win it without the solver."""
    monkeypatch.setattr("klondike.infra.core.tokens.new_seed", lambda: "bench-2")
