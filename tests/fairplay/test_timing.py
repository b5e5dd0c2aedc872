from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from klondike.fairplay import timing


@given(st.lists(st.tuples(st.integers(0, 10**10), st.integers(1, 5000)), max_size=20))
def test_requests_read_back_as_they_were_added(gaps_and_counts):
    moments = accumulate(gap for gap, _ in gaps_and_counts)
    requests = [(moment, count) for moment, (_, count) in zip(moments, gaps_and_counts, strict=True)]
    times = b""
    for request in requests:
        times = timing.add(times, *request)
    assert timing.read(times) == requests


def test_the_stored_form_never_changes():
    times = timing.add(timing.add(b"", 1500, 1), 1510, 3)
    assert times.hex(" ") == "00 00 00 05 e6 b8 17 15 03"


def test_a_clock_that_steps_back_gives_no_negative_gap():
    times = timing.add(timing.add(timing.add(b"", 900, 1), 850, 1), 1000, 1)
    assert timing.read(times) == [(900, 1), (900, 1), (1000, 1)]


def test_a_request_that_applied_nothing_is_left_out():
    assert timing.add(b"", 900, 0) == b""
