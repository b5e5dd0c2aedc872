"""Challenges and entries as JSON."""

from typing import Any

from msgspec.structs import asdict

from klondike.engine import log
from klondike.engine.conditions import WIN
from klondike.fairplay import timing
from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import instant
from klondike.results.entrants import Entrant
from klondike.results.entries import Entry

from ..games import views as games
from .leaderboards import Turnout
from .plays import Play
from .setups import Setup
from .stored import Challenge

COLUMNS = ("won", "cards", "score", "moves", "elapsed_ms", "suspect")
ORGANISERS_COLUMNS = (*COLUMNS, "subject", "finished_at", "undos", "scouted", "hints")


def columns_for(caller: Caller) -> tuple[str, ...]:
    columns = ORGANISERS_COLUMNS if caller.is_organiser else COLUMNS
    return tuple(name for name in columns if name != "subject" or caller.may("see_subjects"))


def setup_view(setup: Setup) -> dict[str, Any]:
    return {
        "title": setup.title,
        "variant": setup.deal.variant,
        "rules": setup.deal.rules.as_json(),
        "winnable": setup.deal.winnable,
        "difficulty": setup.deal.difficulty,
        **games.conditions_view(setup.deal.conditions),
        **asdict(setup.terms),
    }


def challenge_view(challenge: Challenge, turnout: Turnout, now: int) -> dict[str, Any]:
    race = challenge.race
    return {
        "id": challenge.id,
        "series": challenge.day and challenge.day.series,
        "date": challenge.day and challenge.day.date,
        "tournament": challenge.tournament,
        "tournament_title": challenge.tournament_title,
        "round": challenge.round_number,
        "ladder": race and race.ladder,
        "seats": race and race.seats,
        "start": "together" if race and race.together else "anytime",
        "rematch_id": race and race.rematch_id,
        "status": challenge.status(now),
        "voided": challenge.voided,
        **setup_view(challenge.setup),
        "par": challenge.par,
        "seed": None,
        **(games.deal_view(challenge.deal) if challenge.deal_is_public(now) else {}),
        "dealt_by": "creator" if challenge.chosen_by else "server",
        "opens_at": instant(challenge.opens_at),
        "closes_at": instant(challenge.closes_at),
        "public_at": instant(challenge.public_at),
        "expires_at": instant(challenge.expires_at),
        "entrants": turnout.entrants,
        "winners": turnout.winners,
        "win_rate": round(turnout.winners / turnout.entrants, 4) if turnout.entrants else None,
    }


def figures(entry: Entry) -> dict[str, Any]:
    return {
        "won": entry.won,
        "cards": entry.cards,
        "score": entry.score,
        "moves": entry.moves + entry.undos,
        "elapsed_ms": entry.elapsed_ms,
        "suspect": entry.suspect,
        "undos": entry.undos,
        "scouted": entry.scouted,
        "hints": entry.hints,
        "hints_granted": entry.hints_granted,
        "undos_granted": entry.undos_granted,
        "finished_at": instant(entry.ended_at),
    }


def own_entry_view(challenge: Challenge, entrant: Entrant, name: str, rank: int | None, total: int) -> dict[str, Any]:
    best, total = entrant.best(challenge.judging), max(total, rank or 0)
    assert best is not None
    assert best.entry is not None
    return {
        "rank": rank,
        "player": {"id": entrant.id, "name": name},
        **figures(best.entry),
        "percentile": round(100 * (total - rank + 1) / total, 1) if rank else None,
        "share": _share(challenge, best.entry, rank, total),
        "disqualified": entrant.disqualified,
        "reason": entrant.reason,
    }


def _share(challenge: Challenge, entry: Entry, rank: int | None, total: int) -> str:
    title = f"{challenge.day.series} {challenge.day.date}" if challenge.day else challenge.title or "challenge"
    success = "won" if challenge.conditions.goal == WIN else "goal reached"
    outcome = success if entry.won else f"{entry.cards} of 52 cards"
    minutes, seconds = divmod(entry.elapsed_ms // 1000, 60)
    moves = entry.moves + entry.undos
    parts = [f"{outcome} in {minutes}:{seconds:02}", f"{moves} move{'s' * (moves != 1)}"]
    parts += [] if entry.score is None else [f"{entry.score} points"]
    parts += [f"#{rank} of {total}"] if rank else []
    return f"Klondike {title}: {', '.join(parts)}"


def record_view(challenge: Challenge, entry: Entry, play: Play, *, with_deal: bool) -> dict[str, Any]:
    return games.record_view(
        challenge.variant,
        challenge.rules,
        challenge.conditions.with_more_undos(entry.undos_granted),
        challenge.deal if with_deal else None,
        [action for action, _ in log.read(play.log)],
        entry.elapsed_ms,
        time_up=entry.time_up,
    )


def times_view(entry: Entry, play: Play) -> list[dict[str, Any]]:
    started_at = entry.ended_at - entry.elapsed_ms
    return [
        {"at": instant(started_at + elapsed_ms), "elapsed_ms": elapsed_ms, "actions": actions}
        for elapsed_ms, actions in timing.read(play.times)
    ]
