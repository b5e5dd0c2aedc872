"""Streams on each kind of store."""

import pytest

from klondike.play import streams
from tests.support.people import start_match


@pytest.fixture(params=["fakeredis", "redis", "cluster", "sentinel"])
def backend(request):
    return request.param


def open_stream(seat):
    return seat.api.target.test_client().get(
        f"{seat.path}/stream", headers={"Authorization": f"Bearer {seat.created['token']}"}
    )


def test_changes_arrive_from_another_instance(api, make_api):
    for seat in (api.deal(), start_match(api)[0]):
        with open_stream(seat.through(make_api())) as reply:
            chunks = reply.iter_encoded()
            assert b'"legal_moves":[{' in next(chunks)
            for _ in range(2):
                seat.play("d")
                assert b'"type":"drew"' in next(chunks)


def test_an_idle_stream_sends_heartbeats(api, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.01)
    with open_stream(api.deal()) as reply:
        chunks = reply.iter_encoded()
        assert [next(chunks) for _ in range(3)][1:] == [b": heartbeat\n\n"] * 2
