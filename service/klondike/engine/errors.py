"""The two ways in which the engine says no."""

REASONS = {
    "card_not_available": "The card is covered or out of sight.",
    "wrong_source": "The card is not in the pile that `from` names.",
    "does_not_fit": "The card does not build on the destination.",
    "king_only": "An empty pile takes only a king.",
    "whole_run_only": "The rules move a pile's face-up cards only all together.",
    "one_card_only": "A foundation takes only the top card of a pile.",
    "take_back_not_allowed": "The rules keep cards on the foundations.",
    "stock_empty": "There is nothing to draw.",
    "stock_not_empty": "A recycle needs an empty stock.",
    "waste_empty": "There is nothing to recycle.",
    "no_passes_left": "The last pass through the stock has begun.",
    "undo_not_allowed": "The rules have no undo, or `scouting` is `blocked` and the last move showed a card.",
    "nothing_to_undo": "No move stands.",
    "no_undos_left": "The undo would be accepted, but `undo_limit` is used up.",
    "cannot_finish": "`can_finish` is false.",
    "game_stuck": "No progress is possible: only undo and resign are accepted.",
    "action_not_allowed": "This kind of game has no such action.",
}


class InvalidInput(ValueError):
    """A card, pile, seed, deck or set of rules that cannot be understood."""


class IllegalMove(Exception):
    """A well-formed action that the rules refuse. `reason` is stable; the text is for the player."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class GameOver(IllegalMove):
    """An action on a game that is already won or lost."""

    def __init__(self, reason: str = "game_over", detail: str = "This game is over.") -> None:
        super().__init__(reason, detail)


def quoted(text: str) -> str:
    """Someone's input, short and printable, for use in a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
