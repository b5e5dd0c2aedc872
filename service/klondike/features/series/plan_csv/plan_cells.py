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

DateOrder: TypeAlias = Literal["day-first", "month-first"]

_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")
_NO_LIMIT = ("none", "unlimited", "no limit")
_MIDNIGHT = re.compile(r"[ t](0?0:00(:00(\.0+)?)?(z|\+00:00)?|12:00(:00)? am)$")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_SPELLED_DATES = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def read_date(text: str, order: DateOrder | None = None) -> date:
    written = _MIDNIGHT.sub("", " ".join(text.lower().split()))
    weekday = _WEEKDAY.match(written)
    readings = _readings(_WEEKDAY.sub("", written), order)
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


def _readings(written: str, order: DateOrder | None) -> set[date]:
    parts = re.split(r"[-/., ]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", written).replace("sept ", "sep "))
    if len(parts) == 1 and len(written) == 8:
        parts = [written[:4], written[4:6], written[6:]]
    forms = ["%Y %m %d", *_SPELLED_DATES]
    forms += ["%d %m %Y"] * (order != "month-first") + ["%m %d %Y"] * (order != "day-first")
    readings = set()
    for form in forms:
        with suppress(ValueError):
            readings.add(datetime.strptime(" ".join(parts), form).date())
    return readings


def read_title(text: str) -> str:
    return _without_controls(" ".join(text.split()))


def read_seed(text: str) -> str:
    if re.fullmatch(r"-?\d([.,]\d+)?E\+\d+", text):
        raise InvalidInput(f"The spreadsheet has rounded this number to {quoted(text)}. Format the column as text.")
    return clean_seed(_without_controls(text))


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
