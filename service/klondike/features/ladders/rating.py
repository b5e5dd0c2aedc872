"""Rating a ladder's race: working out each racer's place, and writing it in their journal."""

import contextlib
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from klondike.infra.core.errors import Missing
from klondike.results.journal import Journal
from klondike.results.journals import Journals
from klondike.results.ratings import Pairing, Rival

from ..accounts.keepers import Keeper
from ..accounts.service import Accounts
from ..accounts.stored import Player
from ..challenges.race import ERASED, Race, Racer
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from ..notices.service import Webhooks
from ..notices.views import player_view
from ..progress.views import ladders_view
from ..races.changes import change_race, race_of
from ..rankings.writer import RankingWriter

# The order of a racer who is off the board, or was erased before their game had ended.
_LAST = "~"


class Rater(Keeper):
    def __init__(
        self,
        challenges: Challenges,
        journals: Journals,
        accounts: Accounts,
        rankings: RankingWriter,
        webhooks: Webhooks,
    ) -> None:
        self._webhooks = webhooks
        self._challenges = challenges
        self._journals = journals
        self._accounts = accounts
        self._rankings = rankings

    def rate(self, challenge: Challenge) -> None:
        """It copies how things stand, so it is safe to repeat. It goes again if they changed while it worked."""
        if not (challenge.race and challenge.race.ladder):
            return
        is_over, written = self._challenges.clock() >= challenge.public_at, None
        while (orders := self._orders(challenge)) != written:
            written = orders
            with contextlib.suppress(Missing):
                challenge = change_race(self._challenges, challenge.id, partial(_with_orders, orders))
            racers = race_of(challenge).racers
            for racer in racers if is_over and len(racers) > 1 else ():
                if racer.player_id != ERASED:
                    pairing = None if challenge.voided else self._pairing(racer, racers)
                    self._rankings.amend(racer.player_id, partial(_rate, challenge, pairing), challenge.participation())
                    self._announce(racer.player_id, f"{challenge.id} {challenge.version}")

    def follow(self, player: Player) -> None:
        """A ban changes the places in each of their races, and a merge unrates one that they had with their guest."""
        for challenge in self._challenges.of_player(player.ids):
            own = challenge.race.racers_among(player.ids) if challenge.race and challenge.race.ladder else []
            if len(own) > 1 or (own and (player.banned or own[0].order == _LAST)):
                self.rate(challenge)
        if player.guests:
            self._announce(player.id, " ".join(player.guests))

    def _announce(self, player_id: str, cause: str) -> None:
        """Once for each cause."""
        now, journal = self._challenges.clock(), self._journals.of(player_id)
        if journal.ratings and (player := self._accounts.find(journal.id)):
            data = {"player": player_view(player), "ladders": ladders_view(journal)}
            self._webhooks.publish("player.rated", f"{player.id} {cause}", data, at=now)

    def _orders(self, challenge: Challenge) -> list[str | None]:
        return [self._order(challenge, racer) for racer in race_of(challenge).racers]

    def _order(self, challenge: Challenge, racer: Racer) -> str | None:
        """Lower is better. None is for one who has no result."""
        if racer.player_id == ERASED:
            return racer.order or _LAST
        journal, judging = self._journals.of(racer.player_id), challenge.judging
        entrant = journal.entrant(challenge.id, racer.player_id) or journal.entrant(challenge.id, journal.id)
        if entrant is None or entrant.best(judging) is None:
            return racer.order
        ranked, player = entrant.ranked(judging), self._accounts.find(journal.id)
        return ranked.rating_order(judging) if ranked and not (player and player.banned) else _LAST

    def _pairing(self, racer: Racer, racers: Sequence[Racer]) -> Pairing | None:
        own_ids, orders = self._journals.of(racer.player_id).ids, [one.order for one in racers if one.order]
        own = [one for one in racers if one.player_id in own_ids]
        rivals = [
            Rival(*one.rating, _place(one.order, orders))
            for one in racers
            if one.rating and one.order and one not in own
        ]
        # Of a player and their guest, the first to enter counts.
        return Pairing(_place(own[0].order, orders), rivals) if own and own[0].order and rivals else None


def _place(order: str, orders: Sequence[str]) -> int:
    return sum(other < order for other in orders)


def _with_orders(orders: Sequence[str | None], challenge: Challenge, race: Race) -> Challenge:
    # A racer who has come since the orders were read keeps theirs.
    racers = tuple(replace(racer, order=order) for racer, order in zip(race.racers, orders, strict=False))
    racers += race.racers[len(racers) :]
    return challenge if racers == race.racers else replace(challenge, race=replace(race, racers=racers))


def _rate(challenge: Challenge, pairing: Pairing | None, journal: Journal) -> bool:
    participation = journal.participation(challenge.id)
    if participation is None:
        return False
    participation.pairing = replace(pairing) if pairing else None
    journal.work_out_ratings()
    return True
