"""The signals: what looks wrong in an ended attempt, in an editor's words. Each is evidence, and never a verdict.

docs/fair-play.md describes them. benchmarks/README.md says how the thresholds were set, and how often each is wrong.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from statistics import median
from typing import Literal, NamedTuple, TypeAlias, get_args

from ..engine import Game
from . import lines, luck, pace, timing
from .pace import TimedStep
from .sightings import Pacing, steps_of

Code: TypeAlias = Literal["unseen_cards", "inhuman_pace", "too_lucky", "same_line"]
CODES: tuple[Code, ...] = get_args(Code)

# A player can work out the last hidden card, or guess one or two.
_FEWEST_UNSEEN_CARDS = 4
_FEWEST_ACTIONS, _QUICKEST_MS_AN_ACTION = 30, 180
_FEWEST_REACTIONS, _QUICKEST_REACTION_MS = 3, 200
_FEWEST_PAUSES = 20
# The middle half of the pauses is too even if it spans less than both of these. A slow link adds to every pause alike.
_EVEN_SPAN_MS, _EVEN_SPAN_SHARE = 150, 0.15


class Signal(NamedTuple):
    code: Code
    detail: str

    def as_json(self) -> dict[str, str]:
        return {"code": self.code, "detail": self.detail}


def signals_of(game: Game, times: bytes, neighbours_logs: Iterable[bytes] = (), paced: Pacing = iter) -> list[Signal]:
    """Every signal that an ended attempt raises, but for `too_lucky`, which needs its review.

    `times` is what `timing.add` made. `neighbours_logs` are the logs of other players' earlier attempts on this deal
    from the same address.
    """
    timed_steps = pace.timed(steps_of(game, paced), timing.read(times))
    checks = (
        partial(unseen_cards, timed_steps),
        partial(inhuman_pace, timed_steps),
        partial(same_line, game.log, paced(iter(neighbours_logs))),
    )
    return [signal for check in paced(iter(checks)) if (signal := check())]


def unseen_cards(steps: Sequence[TimedStep]) -> Signal | None:
    count = len(pace.used_before_shown(steps))
    if count < _FEWEST_UNSEEN_CARDS:
        return None
    return Signal(
        "unseen_cards",
        f"Played {count} hidden cards before being shown them: the moves that used them were sent together with the "
        "moves that turned them up. A slow or lost connection does not cause this.",
    )


def inhuman_pace(steps: Sequence[TimedStep]) -> Signal | None:
    detail = _too_quick(steps) or _too_even(steps)
    return Signal("inhuman_pace", detail) if detail else None


def _too_quick(steps: Sequence[TimedStep]) -> str | None:
    if len(steps) >= _FEWEST_ACTIONS and steps[-1].elapsed_ms < _QUICKEST_MS_AN_ACTION * len(steps):
        return f"Made {len(steps)} moves in {steps[-1].elapsed_ms / 1000:.1f} seconds, which is over five a second."
    reactions = pace.reactions_ms(steps)
    if len(reactions) >= _FEWEST_REACTIONS and (usual_ms := median(reactions)) < _QUICKEST_REACTION_MS:
        return (
            f"Usually played a card {usual_ms / 1000:.2f} seconds after it was turned up, over {len(reactions)} such "
            "moves. That is too soon for a person to have seen it and answered."
        )
    return None


def _too_even(steps: Sequence[TimedStep]) -> str | None:
    pauses = pace.pauses_ms(steps)
    if len(pauses) < _FEWEST_PAUSES:
        return None
    low, high = pace.middle_half(pauses)
    if high - low >= min(_EVEN_SPAN_MS, _EVEN_SPAN_SHARE * low):
        return None
    return (
        f"Kept a machine's rhythm: half of {len(pauses)} moves came after a pause of between {low / 1000:.2f} and "
        f"{high / 1000:.2f} seconds. People take longer over some moves than others."
    )


def may_be_too_lucky(game: Game, paced: Pacing = iter) -> bool:
    """A quick test, which spares most wins the review that `too_lucky` needs."""
    # With another goal or a move limit, it can be right to pass up a move that would help to win.
    if game.end_reason != "complete" or game.goal.type != "win" or game.move_limit or game.rules.thoughtful:
        return False
    return luck.luck_of(game, steps_of(game, paced)).score >= luck.WORTH_A_REVIEW


def too_lucky(game: Game, odds_given_away: float) -> Signal | None:
    """Of a game that `may_be_too_lucky`, given the factor by which its review says that its choices cut its odds."""
    if odds_given_away < luck.POOR_BETS:
        return None
    found = luck.luck_of(game, steps_of(game))
    return Signal(
        "too_lucky",
        f"Won in {game.moves + game.undos} moves on poor bets that kept paying off. By the cards that they had seen, "
        f"their choices cut their odds of winning by a factor of {odds_given_away:.0f}, and {len(found.waits)} times "
        "they left a card unturned to build elsewhere. Someone who knows the deal plays like this. So, rarely, does a "
        "lucky player.",
    )


def same_line(game_log: bytes, neighbours_logs: Iterable[bytes]) -> Signal | None:
    moves = lines.card_moves(game_log)
    if len(moves) < lines.FEWEST_MOVES:
        return None
    shares = [lines.share_followed(moves, earlier) for earlier in neighbours_logs]
    if not lines.is_a_copy(shares):
        return None
    return Signal(
        "same_line",
        f"{max(shares):.0%} of the opening and middle game repeats, move for move, another player's earlier attempt "
        f"at the same internet address (the closest of {len(shares)}). A household or an office shares an address.",
    )
