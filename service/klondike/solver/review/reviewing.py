"""From a game to its review."""

from math import prod
from typing import Any, Literal, NamedTuple

from klondike.engine import Game

from .blame import Mistake, cost_of, mistake_in
from .chances import chance_at, final_result, swings_of
from .hindsight import hindsight_of
from .line import counts_cards, is_open, standing_line

HINDSIGHT_MS = 600


class Step(NamedTuple):
    version: int
    chance: float


class Review(NamedTuple):
    measure: Literal["win", "cards"]
    steps: list[Step]
    mistakes: list[Mistake]
    accuracy: float
    luck: float
    winnable: bool | None
    lost_at: int | None
    unlucky: bool

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {
            "steps": [{"version": version, "chance": round(chance, 3)} for version, chance in self.steps],
            "mistakes": [
                mistake._asdict()
                | {"move": mistake.move.as_json(), "better": mistake.better.as_json(), "loss": round(mistake.loss, 3)}
                for mistake in self.mistakes
            ],
            "accuracy": round(self.accuracy, 1),
            "luck": round(self.luck, 3),
        }


def review(game: Game, hindsight_ms: int = HINDSIGHT_MS) -> Review:
    """`hindsight_ms` is for the search that knows every card."""
    line = standing_line(game)
    turns, positions = line.turns, line.positions
    hindsight = hindsight_of(line, hindsight_ms)
    swings = swings_of(line, hindsight)
    fatal = hindsight.first_lost - 1 if 0 < hindsight.first_lost == hindsight.last_winnable + 1 <= len(turns) else None
    in_plain_sight = fatal is not None and is_open(turns[fatal].before.seen)

    costs = [
        (turns[place], cost)
        for place, swing in enumerate(swings)
        if (cost := cost_of(turns[place:], swing, proved=in_plain_sight and place == fatal))
    ]
    mistakes = [mistake for turn, cost in costs if (mistake := mistake_in(turn, cost))]

    starts_at_once = bool(turns) and turns[0].before.seen == line.start.seen
    chances = [swings[0].offered if starts_at_once else chance_at(line.start, hindsight.verdict(0))]
    chances += [swing.found for swing in swings]
    if game.status == "stuck" or game.end_reason == "no_moves":
        chances[-1] = final_result(positions[-1])
    # What an undone move showed is luck too, and lies between one turn and the next.
    scouted = sum([swing.offered - chance for swing, chance in zip(swings, chances, strict=False)])
    luck = scouted + sum([chance - swing.kept for swing, chance in zip(swings, chances[1:], strict=True)])

    lost_at = None if fatal is None else turns[fatal].after.game.version
    return Review(
        measure="cards" if counts_cards(game) else "win",
        steps=[Step(position.game.version, chance) for position, chance in zip(positions, chances, strict=True)],
        mistakes=mistakes,
        accuracy=100 * prod([1 - cost.weight for _, cost in costs], start=1.0),
        luck=min(1.0, max(-1.0, luck)),
        winnable=hindsight.verdict(0),
        lost_at=lost_at,
        unlucky=fatal is not None and not in_plain_sight and all(mistake.version != lost_at for mistake in mistakes),
    )
