"""When each request of an attempt came, and how many actions it held, at about two bytes a request.

Stored games hold this form. Five bytes give the time of the last request, so that adding one reads nothing else. Each
request is then a base-128 number: twice the milliseconds since the one before, plus 1 if a count of actions follows.
Without a count it held one action.
"""

from collections.abc import Iterator
from typing import NamedTuple

_HEADER_SIZE = 5
_MORE = 0x80  # set in each byte of a number but its last


class Request(NamedTuple):
    elapsed_ms: int  # since the deal
    actions: int


def add(times: bytes, elapsed_ms: int, actions: int) -> bytes:
    """`times`, which starts empty, with one more request. One that applied no action is left out."""
    if actions < 1:
        return times
    last_ms = int.from_bytes(times[:_HEADER_SIZE])
    gap_ms = max(0, elapsed_ms - last_ms)  # Two servers' clocks may disagree.
    entry = _packed(2 * gap_ms) if actions == 1 else _packed(2 * gap_ms + 1) + _packed(actions)
    return (last_ms + gap_ms).to_bytes(_HEADER_SIZE) + times[_HEADER_SIZE:] + entry


def read(times: bytes) -> list[Request]:
    requests = []
    elapsed_ms = 0
    numbers = _unpacked(times[_HEADER_SIZE:])
    for number in numbers:
        gap_ms, has_count = divmod(number, 2)
        elapsed_ms += gap_ms
        requests.append(Request(elapsed_ms, next(numbers) if has_count else 1))
    return requests


def _packed(number: int) -> bytes:
    digits = []
    while number >= _MORE:
        number, digit = divmod(number, _MORE)
        digits.append(digit + _MORE)
    return bytes((*digits, number))


def _unpacked(packed: bytes) -> Iterator[int]:
    number, scale = 0, 1
    for byte in packed:
        number += (byte % _MORE) * scale
        scale *= _MORE
        if byte < _MORE:
            yield number
            number, scale = 0, 1
