"""What someone who looks at a race is shown of its racers."""

from typing import Any

from klondike.infra.core.callers import Caller
from klondike.play.snapshots import Snapshot

from ..accounts.owners import Owners
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from ..games.service import Games
from . import views
from .changes import race_of


class RaceReader:
    def __init__(self, challenges: Challenges, games: Games, owners: Owners) -> None:
        self._challenges = challenges
        self._clock = challenges.clock
        self._games = games
        self._owners = owners

    def progress(self, challenge: Challenge, caller: Caller) -> dict[str, Any]:
        view = self._for_anyone(challenge, hurried=False)
        if challenge.shows_play_to(caller, self._clock()):
            game_ids = [racer.game_id for racer in race_of(challenge).racers]
            games = {game.id: game for game in self._games.loop.each([one for one in game_ids if one])}
            for racer_view, game_id in zip(view["racers"], game_ids, strict=True):
                if game := games.get(game_id or ""):
                    racer_view |= {"game_id": game.id, "watch_token": game.watch_token}
        return view

    def snapshot(self, challenge_id: str) -> Snapshot:
        challenge, now = self._challenges.records.load(challenge_id), self._clock()
        moments = (challenge.opens_at, challenge.closes_at, challenge.public_at)
        return Snapshot(
            id=challenge.version * (len(moments) + 1) + sum(moment <= now for moment in moments),
            view=self._for_anyone(challenge, hurried=True),
            good_for_ms=min((moment for moment in moments if moment > now), default=now) - now,
            is_last=now >= challenge.public_at or challenge.voided,
        )

    def _for_anyone(self, challenge: Challenge, *, hurried: bool) -> dict[str, Any]:
        ids = [racer.player_id for racer in race_of(challenge).racers]
        players = [self._owners.label(one, hurried=hurried) if one else None for one in ids]
        return views.progress_view(challenge, players, self._clock())
