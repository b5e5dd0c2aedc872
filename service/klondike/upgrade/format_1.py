"""Bringing what format 1 stored to format 2. It had only the root site. Each step is harmless to repeat.

Its records open as they are. But its unfinished games are on no due list, a player's list of games was cut at 1,000,
and nothing listed names, or the challenges that a player had made.

A board kept, for each player, the number of attempts in `used`, the one under way in `under_way`, and the best in
`entries`, with any bars in `barred`, and in `merged` the accounts that guests had joined. `ranks`, `winners` and
`open` were as they are now.
"""

import contextlib
import os
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from klondike.engine import log
from klondike.features.challenges.leaderboards import trace_id
from klondike.features.challenges.stored import Challenge
from klondike.infra.core import tokens
from klondike.infra.storage.commands import Write
from klondike.infra.storage.envelope import seal, unseal
from klondike.infra.storage.keys import Spelled
from klondike.infra.storage.store import WrongType
from klondike.infra.storage.structures import Hash, Set, SortedSet, Structure
from klondike.results.journal import Journal

from .parts import Parts

_SORT_KEY_LENGTH = 33
_BOARD_PARTS = ("used", "under_way", "entries", "barred", "merged")


def upgrade_key(site: Parts, key: Spelled) -> None:
    if (key.kind, key.part) == ("game", None):
        _list_game(site, key.id)
    elif (key.kind, key.part) == ("player", None) and (player := site.accounts.find(key.id)):
        site.accounts.names.add(player)
    elif (key.kind, key.part) == ("player", "open"):
        # One that has ended may not have been counted yet, so the settler looks at each now.
        with contextlib.suppress(WrongType):
            for member in site.space.read(SortedSet(site.space.keys.of(*key)).members()):
                site.agenda.put("game", member.split()[0], site.space.clock(), unless_listed=True)
    elif (key.kind, key.part) == ("challenge", None) and (challenge := site.challenges.records.find(key.id)):
        _upgrade_challenge(site, challenge)


def _list_game(site: Parts, game_id: str) -> None:
    stored = site.games.find(game_id)
    if stored and stored.owner:
        site.lists.add(stored.owner, "games", game_id, stored.created_at)
        if not stored.is_over:
            # The settler's first look rewrites it, and so has Redis keep it until it has been counted.
            site.agenda.put("game", game_id, site.space.clock(), unless_listed=True)


def _upgrade_challenge(site: Parts, challenge: Challenge) -> None:
    records = site.challenges.records
    if challenge.chosen_by and tokens.ID_PATTERN.fullmatch(challenge.chosen_by):
        if site.accounts.find(challenge.chosen_by):
            site.lists.add_challenge(challenge.chosen_by, challenge.id, challenge.expires_at)
        else:
            records.update(challenge.id, lambda old: replace(old, chosen_by="erased"))
    if challenge.has_format_1_board and site.space.clock() < challenge.expires_at:
        _upgrade_board(site, challenge)
        site.challenges.index.add(challenge)
        site.challenges.schedule(challenge)
        records.update(
            challenge.id,
            lambda old: replace(old, has_format_1_board=False, address_key=old.address_key or os.urandom(16)),
        )


def _upgrade_board(site: Parts, challenge: Challenge) -> None:
    """Each player moves in one atomic step. Their row is written as format 2 would have: see rows.py."""
    space, limit_ms = site.space, challenge.terms.time_limit_seconds * 1000
    keys = {part: space.keys.of("challenge", challenge.id, part) for part in (*_BOARD_PARTS, "open")}
    used, barred = Hash(keys["used"]), Set(keys["barred"])

    heirs, open_attempts = space.read(Hash(keys["merged"]).get_all()), defaultdict(list)
    for member, deadline in space.read(SortedSet(keys["open"]).by_score()).items():
        game_id, owner = member.split()
        open_attempts[heirs.get(owner, owner.encode()).decode()].append((game_id, owner, int(deadline) - limit_ms))

    for player_id in space.read(used.get_all()):
        count, entry, running = space.read_many(
            [Hash(keys[part]).get(player_id) for part in ("used", "entries", "under_way")]
        )
        if count is None:
            continue
        attempts = [_best_attempt(player_id, entry)] if entry else []
        for game_id, owner, started_at in open_attempts[player_id]:
            # Its place in `open` may have been brought forward, so where the start is known, that holds.
            is_known = running and running.decode().startswith(game_id)
            attempts.append([game_id, owner, int(running.split()[1]) if running and is_known else started_at])
        # A merge could leave more attempts than the terms allow. Those that were standing go on standing.
        spent = max(0, min(int(count), challenge.terms.attempts) - len(attempts))
        banned, disqualified = space.read_many([barred.has(f"{why} {player_id}") for why in ("banned", "disqualified")])
        # Erasure left the player's id behind, and the mark of a ban, which nothing could then lift.
        row = seal(1, [attempts, spent, disqualified, bool(banned and attempts), "", None])
        row_id = player_id if attempts else trace_id(challenge.id, player_id)
        writes = _row_writes(site, challenge, row_id, row) if attempts or spent else ()
        space.write(used.if_holds(player_id, count), used.remove(player_id), *writes)
    space.write(*(Structure(keys[part]).delete() for part in _BOARD_PARTS))


def _best_attempt(player_id: str, entry: bytes) -> list[Any]:
    cards, score, moves, elapsed_ms, suspect, ended_at, actions, time_up = unseal(entry[_SORT_KEY_LENGTH:], 1)[1][:8]
    undos = sum(action.type == "undo" for action, _ in log.read(actions))
    outcome = [cards, score, moves, elapsed_ms, suspect, ended_at, actions, time_up, cards == 52, undos]
    return ["", player_id, ended_at - elapsed_ms, outcome]


def _row_writes(site: Parts, challenge: Challenge, row_id: str, row: bytes) -> Iterator[Write]:
    life_ms = challenge.expires_at - site.space.clock()
    for board in site.boards.projections(Journal(row_id), challenge.participation()):
        (section,) = board.sections
        yield from (Hash(section.rows_key).put(row_id, row), Structure(section.rows_key).keep(life_ms))
        for listing in section.listings(row_id, row):
            yield from (listing.add(), Structure(listing.key).keep(life_ms))
