"""The one rule for when a deal may be shown. A seed or a deck gives away every hidden card."""


def players_know_deal(*, chosen: bool, created_by: str) -> bool:
    """Whether a game's or a match's deal is open from the start. One that the organiser chose is not."""
    return chosen and created_by != "organiser"


def may_show_deal(now: int, *, in_play: bool, known_to_caller: bool = False, secret_until: int | None = None) -> bool:
    """`secret_until` is for a deal that others may still be playing, which nobody sees before then."""
    if secret_until is not None:
        return now >= secret_until and not in_play
    return known_to_caller or not in_play
