"""A goal as an editor would type it: `win`, `20 cards`, `two sevens`, `queen of hearts` or `400 points`."""

import json
import re
from typing import Any

from klondike.engine import Goal, InvalidInput
from klondike.engine.cards import RANKS, parse_card, spoken
from klondike.engine.errors import quoted

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {word: count for count, word in enumerate(_NUMBER_WORDS, 1)} | {"a": 1, "an": 1}
_RANK_WORDS = ("ace", *_NUMBER_WORDS[1:], "jack", "queen", "king")
_RANKS = dict(zip(_RANK_WORDS, RANKS, strict=True)) | {rank.lower(): rank for rank in RANKS} | {"10": "T"}
_RANK = "|".join(_RANKS)
_COUNT = "|".join([r"\d{1,4}", *_COUNTS])
_POINTS = r"-?\d{1,4}"


def read_goal(text: str) -> Goal:
    """Also takes the goal's JSON. Raises `InvalidInput`."""
    words = " ".join(
        text.lower().replace("\N{MINUS SIGN}", "-").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split()
    )
    if words.startswith("{"):
        try:
            given = json.loads(text)
        except (ValueError, RecursionError):
            raise InvalidInput(f"{quoted(text)} is not valid JSON.") from None
        return Goal.from_json(given)
    if re.fullmatch(r"(10|[2-9AJQKT])s", text.strip()):
        raise InvalidInput(f"{quoted(text)} could be a spade or a rank. Write it like '7 of spades' or 'two sevens'.")
    return Goal.from_json(_from_words(words) or _from_card(text))


def goal_in_words(goal: Goal) -> str:
    """A text that `read_goal` reads back."""
    if goal.type == "rank":
        word = _RANK_WORDS[RANKS.index(goal.rank)]
        plural = "" if goal.count == 1 else "es" if word == "six" else "s"
        return f"{_NUMBER_WORDS[goal.count - 1]} {word}{plural}"
    if goal.type == "card":
        return spoken(parse_card(goal.card))
    return {"win": "win", "cards": f"{goal.count} cards", "score": f"{goal.points} points"}[goal.type]


def _from_words(words: str) -> dict[str, Any] | None:
    if re.fullmatch(r"win( the game)?|all( the)? cards", words):
        return {"type": "win"}
    if found := re.fullmatch(rf"({_COUNT}) ?cards?|cards:? ?({_COUNT})", words):
        return {"type": "cards", "count": _count(found[1] or found[2])}
    if found := re.fullmatch(rf"(?:score:? )?({_POINTS}) ?(?:points?|pts)|score:? ?({_POINTS})", words):
        return {"type": "score", "points": int(found[1] or found[2])}
    if found := re.fullmatch(rf"(?:the )?({_RANK}) of (club|diamond|heart|spade)s?", words):
        return {"type": "card", "card": _RANKS[found[1]] + found[2][0]}
    if found := re.fullmatch(rf"(?:all(?: the| four| 4)?|({_COUNT})(?: x)?) ({_RANK})(?:'?s|es)?", words):
        return {"type": "rank", "rank": _RANKS[found[2]], "count": _count(found[1] or "4")}
    return None


def _from_card(text: str) -> dict[str, Any]:
    try:
        parse_card(text)
    except InvalidInput:
        examples = "win, 20 cards, two sevens, queen of hearts or 400 points"
        raise InvalidInput(f"{quoted(text)} is not a goal. Write it like {examples}.") from None
    return {"type": "card", "card": text}


def _count(word: str) -> int:
    return _COUNTS.get(word) or int(word)
