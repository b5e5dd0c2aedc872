"""The quicker faults, once each. `python -m tests.faults` is the long run."""

import copy
import sys

import pytest

from tests.faults.audit import audit
from tests.faults.client import Client
from tests.faults.stage import staged
from tests.faults.strikes import reckon, strike

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the harness reads /proc")

# Faults that must fail no request get a long time-out, so that a busy machine fails none either.
RUNS = {
    "redis": (
        {"workers": 1, "redis_timeout_ms": 700},
        ["cut-replies", "silence-replies", "hang-redis", "fill-redis", "kill-redis", "kill-worker", "kill-instance"],
    ),
    "cluster": (
        {"workers": 2, "redis_timeout_ms": 30_000},
        ["flush-scripts", "migrate-slots", "kill-solver", "rolling-restart"],
    ),
    "sentinel": ({"workers": 1, "redis_timeout_ms": 700}, ["depose-primary", "kill-primary"]),
}


@pytest.mark.parametrize("store", RUNS)
def test_nothing_acknowledged_is_lost_or_doubled(tmp_path, store):
    options, names = RUNS[store]
    with staged(tmp_path, store, players=8, think_seconds=0.06, **options) as stage:
        for name in names:
            strike(stage, name)
        assert reckon(stage) == []
        if store == "redis":
            check_that_the_audit_notices(stage)


def check_that_the_audit_notices(stage):
    client, games = Client(stage.crowd.port, stage.journal), stage.crowd.games()
    real = next(told for told in games if told.game["challenge_id"] and told.watcher)
    rivals = [told for told in games if told.game["challenge_id"] == real.game["challenge_id"] and told is not real]

    def complaints(**changes):
        told = copy.copy(real)
        vars(told).update(changes)
        return " ".join(audit(client, [told, *rivals]))

    assert complaints() == ""
    assert "its record" in complaints(actions=[*real.actions, {"type": "draw"}])
    assert "its stream" in complaints(events=real.events[1:])
    assert "its board" in complaints(game=real.game | {"moves": 999})
    extra = client.post("/v1/games", {}, real.player["token"])
    client.post(f"/v1/games/{extra['id']}/moves", {"moves": [{"type": "resign"}]}, extra["token"])
    assert "count 2 played" in complaints()
