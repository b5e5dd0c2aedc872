"""Copying each racer's progress from their game to their race, and ending the race once all are done."""

import contextlib
from functools import partial

from msgspec.structs import replace

from klondike.infra.core.errors import Missing
from klondike.infra.storage.envelope import Unreadable
from klondike.results.entries import Result
from klondike.results.journal import Journal
from klondike.results.journals import Journals

from ..accounts.keepers import Keeper
from ..accounts.stored import Player
from ..challenges.race import ERASED, Race, Racer
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from ..games.service import Games
from ..games.stored import StoredGame
from .changes import change_race

# Cards can go up and down without end. Past this, a timeline's last point moves instead.
MOST_POINTS = 200


class Tracking(Keeper):
    def __init__(self, challenges: Challenges, games: Games, journals: Journals) -> None:
        self._challenges = challenges
        self._games = games
        self._journals = journals

    def note_play(self, game: StoredGame) -> None:
        """After a game is dealt, and after each request that moves it on. The next makes up for one that is missed."""
        if game.racer and not game.is_over:
            self._note(game, done=())

    def count(self, result: Result) -> None:
        """A consumer, after the one that puts the attempt in its journal."""
        if not result.in_race:
            return
        challenge_id, journal = str(result.challenge_id), self._journals.of(str(result.seats[0].player_id))
        participation, game = journal.participation(challenge_id), self._games.loop.records.find(result.id)
        if participation and game:
            entrant = participation.entrants[0]
            is_done = entrant.used >= participation.judging.attempts and not entrant.under_way
            best = entrant.best(participation.judging) if is_done else None
            better = self._games.loop.records.find(best.game_id) if best and best.game_id != game.id else None
            self._note(game, done=journal.ids if is_done else (), better=better)

    def erase(self, player: Player) -> None:
        """Their seat stays taken, by nobody, so that the others' race and its result stand."""
        heir_id = player.merged_into

        def without_them(challenge: Challenge, race: Race) -> Challenge:
            for racer in race.racers_among(player.ids):
                race = race.with_racer(racer, replace(racer, player_id=heir_id) if heir_id else _left(racer))
            if race.is_waiting:
                race = replace(race, racers=tuple(racer for racer in race.racers if racer.player_id != ERASED))
            return replace(challenge, race=race)

        for challenge in self._challenges.of_player(player.ids):
            if challenge.race:
                with contextlib.suppress(Missing):
                    self._conclude(change_race(self._challenges, challenge.id, without_them))

    def _note(self, game: StoredGame, done: tuple[str, ...], better: StoredGame | None = None) -> None:
        """`better` is an earlier attempt that is ranked in this one's place."""

        def noted(challenge: Challenge, race: Race) -> Challenge:
            changed, own = race, race.racers_among((str(game.racer), *done))
            for racer in own:
                new = _as_of(racer, game, self._games.clock()) if racer is own[0] else racer
                if better and better.id in new.earlier_games:
                    others = tuple(one for one in new.earlier_games if one != better.id)
                    new = _as_of(replace(new, earlier_games=others), better, self._games.clock())
                changed = changed.with_racer(racer, replace(new, is_done=new.is_done or bool(done)))
            return challenge if changed == race else replace(challenge, race=changed)

        with contextlib.suppress(Missing):
            self._conclude(change_race(self._challenges, str(game.challenge_id), noted))

    def _conclude(self, challenge: Challenge) -> None:
        """Tell the games and journals of a race that has ended early. It is safe to repeat."""
        if not (challenge.race and challenge.race.ended_at):
            return
        for racer in challenge.race.racers:
            if racer.player_id != ERASED:
                self._journals.amend(racer.player_id, partial(_make_final, challenge))
            for game_id in filter(None, (*racer.earlier_games, racer.game_id)):
                with contextlib.suppress(Missing, Unreadable):
                    self._games.loop.records.update(
                        game_id, lambda game: replace(game, secret_until=challenge.public_at)
                    )
        self._challenges.schedule(challenge, sooner=True)
        self._challenges.tell_listeners(challenge.id)


def _as_of(racer: Racer, game: StoredGame, now: int) -> Racer:
    """Requests may arrive out of order, so an earlier state changes nothing."""
    if game.id in racer.earlier_games or (game.id == racer.game_id and game.version <= racer.version):
        return racer
    if game.id != racer.game_id:
        earlier = (*racer.earlier_games, *filter(None, [racer.game_id]))
        racer = replace(racer, game_id=game.id, started_at=game.created_at, cards=0, timeline=(), earlier_games=earlier)
    cards, elapsed_ms = game.game.cards_played, game.elapsed_ms(now)
    timeline = (*racer.timeline[: MOST_POINTS - 1], (elapsed_ms, cards)) if cards != racer.cards else racer.timeline
    return replace(
        racer,
        version=game.version,
        status=game.game.status,
        elapsed_ms=elapsed_ms,
        cards=cards,
        moves=game.game.moves,
        timeline=timeline,
    )


def _left(racer: Racer) -> Racer:
    status = "won" if racer.status == "won" else "lost"
    return replace(racer, player_id=ERASED, game_id=None, earlier_games=(), status=status, is_done=True, address="")


def _make_final(challenge: Challenge, journal: Journal) -> bool:
    """So that a merge no longer changes its board."""
    participation = journal.participation(challenge.id)
    if participation is None or participation.judging.public_at == challenge.public_at:
        return False
    participation.judging.public_at = challenge.public_at
    return True
