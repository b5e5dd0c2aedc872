"""Turning a file's bytes into text."""

from math import inf

from ..engine import InvalidInput

# The likeliest first. Without this list, French is taken for Polish.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def text_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Few workers ever read a file.

    # Under any threshold, a sheet with many accents or signs is refused as noise.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if best is None or "\0" in (text := str(best)):
        raise InvalidInput("The file is not UTF-8, UTF-16 or Windows-1252 text.")
    return text.removeprefix("\ufeff")
