"""What a turn cost. A drop in the chance is held against the player only if a closer look bears it out."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from klondike.engine import Action, Game

from .. import goals
from ..fair import Hint, Reason, explained_hint, fair_hint
from ..fair.reasons import reason_for_move
from ..fair.seen import UNSEEN
from ..fair.worth import correction, first_look
from .chances import Swing
from .line import Position, Turn, counts_cards, for_the_goal, position_of
from .prospects import Prospect, is_free_look, prospect_at, prospect_of_move

Grade: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)
_LEAST_FOR_GRADE = (0.05, 0.1, 0.2)
# A smaller drop is within the judges' own error.
_LEAST_DROP = 0.02
# A Vegas game brings about a quarter of the cards, so a share of them weighs more than the same chance of a win.
_WEIGHT_OF_CARDS = 4
_LONGEST_REORDERING = 8
_PROOF_MS = 300


class Mistake(NamedTuple):
    version: int
    move: Action
    better: Action
    reason: Reason
    loss: float
    grade: Grade


class Cost(NamedTuple):
    loss: float
    weight: float  # the loss, on the scale of a win
    better: Hint


def cost_of(turns: Sequence[Turn], swing: Swing, *, proved: bool) -> Cost | None:
    """Of the first of these turns. It is `proved` to lose if the player knew every card, and could have won."""
    action, before, after = turns[0]
    scale = _WEIGHT_OF_CARDS if counts_cards(before.seen) else 1
    if swing.drop * scale < _LEAST_DROP or is_free_look(action, before.seen):
        return None
    if _follows_hints(turns[:_LONGEST_REORDERING]):
        return None
    better = _winning_move(before) if proved else explained_hint(for_the_goal(before.game))
    if better is None:
        return None
    loss = swing.drop
    # With a stock still to see, the drop already comes from guesses at it, and a closer look gets no further.
    if not (proved or prospect_at(before.seen).may_see_stock):
        played = max(_worth(prospect_of_move(before.seen, after.seen)), _worth(swing.heading))
        loss = min(loss, _worth(_prospect_after(before, better.action)) - played)
    return Cost(loss, min(1.0, loss * scale), better) if loss * scale >= _LEAST_DROP else None


def mistake_in(turn: Turn, cost: Cost) -> Mistake | None:
    grades = [grade for grade, least in zip(GRADES, _LEAST_FOR_GRADE, strict=True) if cost.weight >= least]
    if not grades:
        return None
    move = _as_listed(turn.action, turn.before.game)
    return Mistake(turn.after.game.version, move, *cost.better, cost.loss, grades[-1])


def _follows_hints(turns: Sequence[Turn]) -> bool:
    """Whether the first few turns reach the position that as many hints would, in whatever order."""
    game = turns[0].before.game.copy()
    unplayed = [turn.action.card for turn in turns]
    for turn in turns:
        hint = fair_hint(game)
        if hint is None or hint.card not in unplayed:
            return False
        unplayed.remove(hint.card)
        game.apply(hint)
        if _gist(game) == _gist(turn.after.game):
            return True
    return False


def _gist(game: Game) -> object:
    """A position, whatever the order of its piles."""
    piles, down, talon, turned, _, pass_number, glimpsed = game.layout
    return sorted(zip(piles, down, strict=True)), talon, turned, pass_number, glimpsed


def _worth(prospect: Prospect) -> float:
    look = first_look(prospect.board, prospect.purpose)
    return look.worth + correction(look, prospect.purpose)


def _prospect_after(position: Position, action: Action) -> Prospect:
    game, seen = position
    trial = game.copy()
    trial.apply(action)
    known = set(b"".join((*seen.piles, seen.talon))) - {UNSEEN}
    return prospect_of_move(seen, position_of(trial, known).seen)


def _winning_move(position: Position) -> Hint | None:
    line = goals.solve(position.game, _PROOF_MS).moves
    if not line:
        return None
    move = _as_listed(line[0], position.game)
    return Hint(move, reason_for_move(position.seen, move) if move.type == "move" else "reaches_card")


def _as_listed(action: Action, game: Game) -> Action:
    """With its source."""
    return next(legal for legal in game.legal_moves() if legal[:3] == action[:3])
