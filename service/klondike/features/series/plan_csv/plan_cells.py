"""The cells of a plan, as spreadsheets save them. Each reader takes a cell's text, or raises `InvalidInput`."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Literal, TypeAlias

from klondike.engine import Deal, InvalidInput
from klondike.engine.cards import NAMES
from klondike.engine.deals import clean_seed
from klondike.engine.errors import quoted
from klondike.imports.seeds import check_not_rewritten, rewriting_of

from ...rankings.sheets import unguarded

DateOrder: TypeAlias = Literal["day-first", "month-first"]

BLANKS = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "n/a", "na", "null")
NO_TITLE = "(none)"
_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")
_NO_LIMIT = ("none", "unlimited", "no limit")
_MIDNIGHT = re.compile(r"[ t](0?0:00(:00(\.0+)?)?(z|\+00:00)?|12:00(:00)? am)$")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_SPELLED_DATES = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_EXCELS_DATE = re.compile(r"(\d\d?[-. ]+[a-z]{3,9}[-. ]+)(\d\d)")  # 5-Jan-31
# What a spreadsheet would take for a number, a date or a formula. It leaves a short whole number as it is.
_AT_RISK = re.compile(r"(?![1-9]\d{0,10}$)[\d\s.,:/%$()eE+-]*\d[\d\s.,:/%)]*|(?i:true|false)|[-=+@].*", re.DOTALL)


def read_date(text: str, order: DateOrder | None = None) -> date:
    written = _tidied(text)
    weekday = _WEEKDAY.match(written)
    readings = _readings(_WEEKDAY.sub("", written), order)
    if not readings and order and _readings(_WEEKDAY.sub("", written), None):
        raise InvalidInput(f"{quoted(text)} is not {order}, as the other dates are. Write it with the year first.")
    if not readings:
        raise InvalidInput(f"{quoted(text)} is not a date with its year in full. Write it like 2031-03-04.")
    if len(readings) > 1:
        choices = " or ".join([f"{day.day} {day:%B} ({day})" for day in sorted(readings)])
        raise InvalidInput(f"{quoted(text)} could be {choices}. Write it with the year first.")
    day = readings.pop()
    if weekday and weekday[1] != f"{day:%a}".lower():
        raise InvalidInput(f"{quoted(text)} names the wrong weekday: {day} is a {day:%A}.")
    return day


def is_date(text: str) -> bool:
    return bool(_readings(text.lower(), None))


def order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """The order of those dates that can be read in only one, such as 13.02.2031, unless they disagree."""
    shown: set[DateOrder] = set()
    for text in texts:
        written = _WEEKDAY.sub("", _tidied(text))
        day_first, month_first = _readings(written, "day-first"), _readings(written, "month-first")
        if bool(day_first) != bool(month_first):
            shown.add("day-first" if day_first else "month-first")
    return shown.pop() if len(shown) == 1 else None


def _tidied(text: str) -> str:
    return _MIDNIGHT.sub("", " ".join(text.lower().split()))


def _readings(written: str, order: DateOrder | None) -> set[date]:
    if short := _EXCELS_DATE.fullmatch(written):
        written = f"{short[1]}20{short[2]}"
    parts = re.split(r"[-/., ]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", written).rstrip("."))
    parts = ["sep" if part == "sept" else part for part in parts]
    if len(parts) == 1 and len(written) == 8:
        parts = [written[:4], written[4:6], written[6:]]
    forms = ["%Y %m %d", *_SPELLED_DATES]
    forms += ["%d %m %Y"] * (order != "month-first") + ["%m %d %Y"] * (order != "day-first")
    readings = set()
    for form in forms:
        with suppress(ValueError):
            readings.add(datetime.strptime(" ".join(parts), form).date())
    return readings


def marked(text: str) -> str:
    """A title or a seed as a plan's file holds it: after an apostrophe, if it would not otherwise come back whole."""
    return f"'{text}" if _needs_mark(text) else text


def _needs_mark(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.lower() in (*BLANKS, NO_TITLE) or bool(_AT_RISK.fullmatch(bare) or rewriting_of(bare))


def _is_marked(text: str) -> bool:
    return text.startswith("'") and len(text) > 1 and _needs_mark(text[1:])


def read_title(text: str) -> str | None:
    if text.lower() == NO_TITLE:
        return None
    return _without_controls(" ".join(unguarded(text[1:] if _is_marked(text) else text).split()))


def read_seed(text: str) -> str:
    check_not_rewritten(text, "begin the cell's text with an apostrophe")
    return clean_seed(_without_controls(unguarded(text[1:] if _is_marked(text) else text)))


def _without_controls(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", text):
        raise InvalidInput(f"{quoted(text)} holds a control character. Type it again.")
    return text


def read_deck(text: str) -> list[str]:
    return [NAMES[card] for card in Deal.from_deck(re.findall(r"[^\s,;\"'\[\]]+", text)).deck]


def read_flag(text: str) -> bool:
    if text.lower() not in (*_YES, *_NO):
        raise InvalidInput(f"{quoted(text)} is neither yes nor no.")
    return text.lower() in _YES


def choice(names: Iterable[str], *, or_none: str = "") -> Callable[[str], str | None]:
    """A reader of one of `names` in any case, with spaces, hyphens and underscores alike."""
    known: dict[str, str | None] = {plain(name): name for name in names}
    listed = ", ".join([*names, or_none] if or_none else names)
    if or_none:
        known[or_none] = None

    def read(text: str) -> str | None:
        if plain(text) not in known:
            raise InvalidInput(f"{quoted(text)} is not one of {listed}.")
        return known[plain(text)]

    return read


def whole(least: int, most: int, *, or_unlimited: bool = False) -> Callable[[str], int | None]:
    def read(text: str) -> int | None:
        if or_unlimited and text.lower() in _NO_LIMIT:
            return None
        if re.fullmatch(r"\d{1,3}[.,]000", text):
            raise InvalidInput(f"{quoted(text)} could be {text[:-4]} or {text[:-4]}000. Write it with digits alone.")
        found = re.fullmatch(r"(\d{1,9}|\d{1,3}[,.'\s]\d{3})([.,]00?)?", text)
        number = int(re.sub(r"\D", "", found[1])) if found else None
        if number is None or not least <= number <= most:
            raise InvalidInput(f"{quoted(text)} is not a whole number from {least} to {most}.")
        return number

    return read


def plain(name: str) -> str:
    """A name without its case or separators, so that `Move limit` is `move_limit`."""
    return re.sub(r"[\s_-]+", "", name.lower())
