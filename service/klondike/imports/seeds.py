"""Seeds that have been through a spreadsheet, which rewrites whatever it takes for a number, a date or a time."""

import re

from ..engine import InvalidInput
from ..engine.errors import quoted

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_REWRITINGS = {
    r"-?\d([.,]\d+)?e[+-]\d+|-?[1-9]\d{14}0{2,}": "a number that a spreadsheet has rounded",
    r"-?\d+([.,'\s]\d{3})*[.,]\d+|-?\d{1,3}(['\s]\d{3})+": "a number that a spreadsheet has rewritten",
    rf"\d\d?-{_MONTH}(-\d+)?|{_MONTH}-\d\d|\d\d?/\d\d?/\d+": "a date that a spreadsheet has rewritten",
    r"(\S+ )?\d+:\d\d:\d\d( [ap]m)?": "a time that a spreadsheet has rewritten",
    r"(?-i:TRUE|FALSE)": "a word that a spreadsheet has rewritten",
    r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|ERROR!)": "a formula that has failed",
}


def rewriting_of(seed: str) -> str | None:
    """What it looks like, if it is not likely to be what was typed."""
    return next((what for form, what in _REWRITINGS.items() if re.fullmatch(form, seed, re.IGNORECASE)), None)


def check_not_rewritten(seed: str, if_meant: str) -> None:
    """`if_meant` says how to give such a seed on purpose."""
    if what := rewriting_of(seed):
        advice = f"Format the column as text, and type the seed again. If it is right, {if_meant}."
        raise InvalidInput(f"{quoted(seed)} looks like {what}, which would give another deal. {advice}")
