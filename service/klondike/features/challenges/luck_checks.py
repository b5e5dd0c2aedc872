"""The signal `too_lucky`. It needs the solver, so it is added some seconds after its win has been counted."""

from klondike.fairplay import too_lucky
from klondike.infra.solver_pool.client import Solver
from klondike.results.journal import Journal

from ..rankings.writer import RankingWriter
from .evidence import played
from .plays import Plays
from .service import Challenges

_REVIEW_MS = 2000


class LuckChecks:
    def __init__(self, challenges: Challenges, plays: Plays, rankings: RankingWriter, solver: Solver) -> None:
        self._challenges = challenges
        self._plays = plays
        self._rankings = rankings
        self._solver = solver

    def check(self, subject: str) -> None:
        """Waits until the solver is idle, and then for its review. A repeat changes nothing."""
        challenge_id, game_id, owner = subject.split("/")
        challenge, play = self._challenges.find(challenge_id), self._plays.find(challenge_id, game_id)
        if challenge is None or not play.log:
            return
        game = played(challenge, play)
        signal = too_lucky(game, self._solver.ask_when_idle("odds_given_away", _REVIEW_MS, game))
        if signal is None:
            return
        self._plays.keep_signals(challenge_id, game_id, [*(play.signals or []), (signal.code, signal.detail)])

        def flag(journal: Journal) -> bool:
            participation = journal.participation(challenge_id)
            for entrant in participation.entrants if participation else ():
                if attempt := entrant.attempt(game_id):
                    attempt.has_signals = True
                    return True
            return False

        self._rankings.amend(owner, flag, challenge.participation())
