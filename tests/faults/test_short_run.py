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
        # Deaths come first: what a dead worker had claimed is taken up only 10 or 20 s later.
        ["kill-worker", "kill-instance", "kill-redis", "cut-replies", "silence-replies", "hang-redis", "fill-redis"],
    ),
    "cluster": (
        {"workers": 2, "redis_timeout_ms": 30_000},
        ["flush-scripts", "migrate-slots", "kill-solver", "rolling-restart"],
    ),
}


@pytest.mark.parametrize("store", RUNS)
def test_nothing_acknowledged_is_lost_or_doubled(tmp_path, store):
    options, names = RUNS[store]
    with staged(tmp_path, store, players=8, think_seconds=0.06, **options) as stage:
        for name in names:
            strike(stage, name)
        assert reckon(stage) == []
        assert all(bot.socket.answered for bot in stage.crowd.bots[1::2])
        if store == "redis":
            check_that_the_audit_notices(stage)


def check_that_the_audit_notices(stage):
    client = Client(stage.crowd.port, stage.journal)
    real = next(told for told in stage.crowd.games() if told.challenge_id and told.watcher)
    site, told = real.site, copy.copy(real)
    others = [one for one in stage.crowd.games() if one.site is site and one is not real]
    told.actions, told.events = [*real.actions, {"type": "draw"}], real.events[1:]
    told.state = real.state | {"moves": 999, "elapsed_ms": 1}
    extra = client.post(f"{site.path}/v1/games", {}, real.player_token)
    client.post(f"{site.path}/v1/games/{extra['id']}/moves", {"moves": [{"type": "resign"}]}, extra["token"])
    notices = stage.crowd.receiver.notices[site.name]
    stage.wait_for("its notice", lambda: extra["id"] in notices)

    complaints = " ".join(audit(client, site, [told, *others], notices))
    for part in (
        "its record",
        "its stream",
        "its board",
        "its standings",
        "stats count",
        "its notices are",
        "not its players' play",
    ):
        assert part in complaints
