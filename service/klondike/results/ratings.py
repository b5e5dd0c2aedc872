"""Ratings on a ladder: Weng and Lin's Bayesian approximation, from the openskill library.

A race is stored with each rival's rating as it was when they entered. So a player's rating follows from their own races
alone, and no order across players is needed.
"""

from typing import NamedTuple

from openskill.models import BradleyTerryFull

from klondike.infra.storage.codecs import Part

_MODEL = BradleyTerryFull()
PROVISIONAL_RACES = 10
# A new player is shown as 1500, and 400 points more win about five races in six.
_NEW_PLAYER, _POINTS_FOR_EACH_MU = 1500, 40


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    played: int = 0
    won: int = 0

    @property
    def points(self) -> int:
        return round(_NEW_PLAYER + (self.mu - _MODEL.mu) * _POINTS_FOR_EACH_MU)

    @property
    def is_provisional(self) -> bool:
        return self.played < PROVISIONAL_RACES


class Rival(NamedTuple):
    mu: float
    sigma: float
    place: int  # the number of racers who did better


class Pairing(Part):
    """How one player fared in a rated race. It names nobody else."""

    place: int
    rivals: list[Rival]
    # From the last time that it was worked out.
    before: Rating | None = None
    after: Rating | None = None

    @property
    def change(self) -> int | None:
        return self.after.points - self.before.points if self.before and self.after else None

    def applied_to(self, rating: Rating) -> Rating:
        if self.after is None or self.before != rating:
            teams = [[_MODEL.rating(mu, sigma)] for mu, sigma, *_ in (rating, *self.rivals)]
            ((own,), *_) = _MODEL.rate(teams, ranks=[self.place, *(rival.place for rival in self.rivals)])
            won = all(self.place < rival.place for rival in self.rivals)
            self.before, self.after = rating, Rating(own.mu, own.sigma, rating.played + 1, rating.won + won)
        return self.after
