"""Which of a theme's colours leave the board's text readable, by WCAG's measure of contrast."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

Colour: TypeAlias = tuple[int, ...]

# As in web/board/frame.css. The accent is also the colour of some text on the toolbar, which darkens the felt.
_USUAL_FELT, _ON_FELT, _ON_ACCENT, _TOOLBAR_SHADE = "#17714b", "#fff", "#241b02", 0.24
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_FOR_TEXT, _FOR_HIGHLIGHTS = 4.5, 3


def objections(theme: Mapping[str, str]) -> dict[str, list[str]]:
    """By field. Each names the nearest shade that would do."""
    felt = _read(theme.get("felt", _USUAL_FELT))
    good_felt = _nearest(felt, _BLACK, lambda one: _contrast(one, _read(_ON_FELT)) >= _FOR_TEXT)
    toolbar, found = _mix(good_felt, _BLACK, _TOOLBAR_SHADE), {}
    if good_felt != felt:
        found["felt"] = [f"Too pale: the white text on it could not be read. {_written(good_felt)} is dark enough."]

    def suits_accent(one: Colour) -> bool:
        return _contrast(one, _read(_ON_ACCENT)) >= _FOR_TEXT and _contrast(one, toolbar) >= _FOR_HIGHLIGHTS

    if "accent" in theme and not suits_accent(accent := _read(theme["accent"])):
        lighter = _written(_nearest(accent, _WHITE, suits_accent))
        found["accent"] = [f"Too dark to stand out from the table and carry dark text. {lighter} is light enough."]
    return found


def _nearest(colour: Colour, towards: Colour, suits: Callable[[Colour], bool]) -> Colour:
    return next(filter(suits, (_mix(colour, towards, percent / 100) for percent in range(101))))


def _mix(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(own + (theirs - own) * share) for own, theirs in zip(colour, other, strict=True))


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour)
    red, green, blue = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _read(text: str) -> Colour:
    digits = text.removeprefix("#")
    return tuple(bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)))


def _written(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
