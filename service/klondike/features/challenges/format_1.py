"""Bringing a board that format 1 stored into today's form.

Format 1 kept, for each player, the number of attempts in `used`, the one under way in `under_way`, and the best in
`entries`, with any bars in `barred`, and in `merged` the accounts that guests had joined. `ranks`, `winners` and
`open` were as they are now.
"""

from collections import defaultdict

from msgspec import convert

from klondike.engine import log
from klondike.infra.storage.envelope import unseal

from .boards import Boards
from .entrants import Attempt, Outcome
from .stored import Challenge

_SORT_KEY_LENGTH = 33
_PARTS = ("used", "under_way", "entries", "barred", "merged")


def upgrade_board(boards: Boards, challenge: Challenge) -> None:
    """Each player moves in one atomic step, so several instances may do this at once, and a crash loses nothing."""
    store, limit_ms = boards.space.store, challenge.terms.time_limit_seconds * 1000
    used, under_way, entries, barred, merged = keys = [boards.key(challenge.id, part) for part in _PARTS]

    heirs = store.read("HGETALL", merged)
    open_attempts = defaultdict(list)
    flat = store.read("ZRANGE", boards.key(challenge.id, "open"), 0, -1, "WITHSCORES")
    for member, deadline in zip(flat[::2], flat[1::2], strict=True):
        game_id, owner = member.split()
        attempt = Attempt(game_id.decode(), owner.decode(), int(float(deadline)) - limit_ms)
        open_attempts[heirs.get(owner, owner).decode()].append(attempt)

    while player_ids := store.read("HRANDFIELD", used, 100):
        for player_id in map(bytes.decode, player_ids):
            count, entry, running, banned, disqualified = store.read_many(
                [
                    *(("HGET", key, player_id) for key in (used, entries, under_way)),
                    *(("SISMEMBER", barred, f"{why} {player_id}") for why in ("banned", "disqualified")),
                ]
            )
            if count is None:
                continue
            draft = next(boards.drafts(challenge, player_id))
            (entrant,) = draft.entrants
            entrant.attempts = [*([_best_attempt(player_id, entry)] if entry else []), *open_attempts[player_id]]
            for attempt in open_attempts[player_id]:
                # Its place in `open` may have been brought forward, so where the start is known, that holds.
                if running and running.decode().startswith(attempt.game_id):
                    attempt.started_at = int(running.split()[1])
            # A merge could leave more attempts than the terms allow. Those that were standing go on standing.
            entrant.spent = max(0, min(int(count), challenge.terms.attempts) - len(entrant.attempts))
            # Erasure left the mark of a ban behind, which nothing could then lift.
            entrant.banned, entrant.disqualified = bool(banned and entrant.attempts), bool(disqualified)
            draft.commit(boards.space.writes().expect(count, "HGET", used, player_id).add("HDEL", used, player_id))

    writes = boards.space.writes()
    for key in keys:
        writes.add("UNLINK", key)
    writes.apply()


def _best_attempt(player_id: str, entry: bytes) -> Attempt:
    outcome = convert(unseal(entry[_SORT_KEY_LENGTH:], 1)[1], Outcome)
    outcome.won = outcome.cards == 52
    outcome.undos = sum(action.type == "undo" for action, _ in log.read(outcome.log))
    return Attempt("", player_id, outcome.ended_at - outcome.elapsed_ms, outcome)
