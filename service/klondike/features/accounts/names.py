"""Players' names: any script, one line, and nothing that could disturb the text around it."""

import re
import unicodedata
from typing import Any

from klondike.engine import InvalidInput
from klondike.infra.wire.inputs import Value, read_text

LONGEST = 40
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and symbols that are drawn blank, and Unicode's Default_Ignorable_Code_Point ranges that are not marks or
# format characters: fonts show nothing for those, even where they are unassigned.
_BLANK = re.compile(
    "[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159\U00013441\U00013442\u2060-\u206f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# Where new emoji are added. Elsewhere, a code point that this Python does not know may well be invisible.
_EMOJI_BLOCKS = re.compile("[\U0001f000-\U0001faff]")


def _is_unsafe(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_OVERRIDES


def _shows(name: str) -> bool:
    visible = _BLANK.sub("", name)
    return any(unicodedata.category(one)[0] in "LNPS" for one in visible) or bool(_EMOJI_BLOCKS.search(visible))


def read_line(value: Any, longest: int = LONGEST) -> str:
    """A name, or other text that players see, such as a title."""
    name = unicodedata.normalize("NFC", read_text(value, 1000)).strip()
    if any(map(_is_unsafe, name)):
        raise InvalidInput("Must be one line, without control characters.")
    if len(name) > longest or not _shows(name):
        raise InvalidInput(f"Must be 1 to {longest} characters long, and not all invisible.")
    return name


def tidy_name(value: Any) -> str | None:
    """For a name from a signed token, where refusing it would lock its owner out. None if it shows nothing."""
    text = unicodedata.normalize("NFC", value) if isinstance(value, str) else ""
    name = "".join(" " if _is_unsafe(character) else character for character in text).strip()[:LONGEST].strip()
    return name if _shows(name) else None


def name_field(description: str, **options: Any) -> Value:
    return Value(read_line, {"type": "string", "minLength": 1, "maxLength": LONGEST}, description, **options)
