"""Telling the site that a tournament's standings are final."""

from klondike.results.due import Agenda

from ..challenges.stored import Challenge
from ..notices.service import Webhooks
from .reading import StandingsReader, tournament_summary
from .tournaments import Tournaments

_TOP_PLACES = 10


class Finisher:
    def __init__(self, tournaments: Tournaments, reader: StandingsReader, webhooks: Webhooks, agenda: Agenda) -> None:
        self._tournaments = tournaments
        self._reader = reader
        self._webhooks = webhooks
        self._agenda = agenda

    def note_final_board(self, challenge: Challenge) -> None:
        if challenge.tournament and not challenge.voided:
            self._agenda.put("tournament", challenge.tournament, self._tournaments.clock())

    def tell_if_final(self, tournament_id: str) -> None:
        """The settler's chore, after each round has become final or been voided."""
        now = self._tournaments.clock()
        if (tournament := self._tournaments.records.find(tournament_id)) is None:
            return
        standings = self._reader.of_tournament(tournament_id)
        if standings.closed_ids and (top := self._reader.final_top(standings, _TOP_PLACES)) is not None:
            data = {"tournament": tournament_summary(tournament, now) | {"top": top}}
            # A round that is added or voided later makes them final anew.
            self._webhooks.publish("tournament.finalised", " ".join(standings.closed_ids), data, at=now)
