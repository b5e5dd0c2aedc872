"""Old and new instances on one store."""

import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.challenges.contests import WIN, organiser
from tests.support.api import Api
from tests.support.dumps import differences, finish_upgrade
from tests.support.people import board, challenge, me, signed
from tests.support.servers import Instance, wait_until
from tests.upgrade.story import UncheckedApi, tell


def test_an_old_instance_refuses_every_site_and_leaves_what_is_due_to_the_new(old, api, redis, clock):
    tell(old, redis, clock)
    played = me(api, signed("bob"))["stats"]["played"]
    clock.advance(1)
    for refusal in (old.post("/v1/games"), old.at_site("club").post("/v1/games")):
        assert (refusal.problem, refusal.headers["Retry-After"]) == ((503, "record_too_new"), "5")
    clock.advance(3600)
    assert old.wiring.settler.work() > 0
    clock.advance(60)
    api.settle()
    assert board(api, "paper-2031-05-14", token=signed("bob"))["me"]["rank"] == 2
    assert me(api, signed("bob"))["stats"]["played"] == played + 1


def test_an_old_stream_that_outlasts_the_upgrade_cannot_end_a_match(old, api, redis, clock, format_2):
    story = tell(old, redis, clock)
    # What an open stream calls when the time is up, without looking at the site again.
    look = old.wiring.directory.find(None).chores["match"].__self__.current
    finish_upgrade(api, clock)
    clock.advance(3600)
    with pytest.raises(format_2("storage.envelope").TooNew):
        look(story.match.created["id"])
    api.settle()
    assert me(api, signed("ann"))["stats"]["matches"]["played"] == 1


class Balancer:
    """Sends each request to the old instance first, and after a 503 to the new one."""

    def __init__(self):
        self.instances = {}
        self.answers = Counter()  # by instance, and whether it was a 503

    def post(self, path, body=None, **options):
        def answer():
            for name, api in list(self.instances.items()):
                reply = api.post(path, body, key=key, **options)
                self.answers[name, reply.status == 503] += 1
                if reply.status != 503:
                    return reply
            return None

        key = uuid.uuid4().hex
        reply = wait_until(answer)
        assert reply.status < 300, reply.text
        return reply


def keep_playing(balancer, name, challenge_ids, stopping):
    """Solo games, offline games and attempts, in turn. Returns how many there were of each."""
    token, played = signed(name), Counter()
    while not stopping.is_set():
        number = played["solo"]
        game = balancer.post("/v1/games", token=token)
        balancer.post(f"/v1/games/{game['id']}/moves", {"moves": [{"type": "draw"}, {"type": "resign"}]}, token=token)
        balancer.post("/v1/players/me/offline-games", {"seed": f"seed-{number}"}, token=token)
        played.update(["solo", "offline"])
        if number % 4 == 0 and played["attempts"] < len(challenge_ids):
            game = balancer.post(f"/v1/challenges/{challenge_ids[played['attempts']]}/games", token=token)
            balancer.post(f"/v1/games/{game['id']}/moves", {"moves": WIN}, token=token)
            played["attempts"] += 1
        time.sleep(0.03)
    return played


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["redis"])
def test_play_goes_on_through_both_and_every_result_counts_once(
    format_2_source, deployments, redis, api, clock, tmp_path, monkeypatch
):
    settings = {"redis_url": deployments("redis").url, "redis_timeout_ms": 30_000, "rate_limits": "off"}
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(format_2_source))
        old_instance = Instance(tmp_path, **settings)
    balancer, stopping, players = Balancer(), threading.Event(), ["ann", "bob", "cat"]
    with old_instance, ThreadPoolExecutor() as pool:
        old = balancer.instances["old"] = UncheckedApi(old_instance.url)
        cup = organiser(old, "POST", "tournaments", {"title": "Cup", "rounds": [{"seed": "bench-2"}] * 31})
        rounds, friendly = [one["id"] for one in cup["rounds"]], challenge(old)
        for challenge_id in (friendly, rounds[0]):
            game = balancer.post(f"/v1/challenges/{challenge_id}/games", token=signed("idle"))
            balancer.post(f"/v1/games/{game['id']}/moves", {"moves": WIN}, token=signed("idle"))
        before = [me(old, signed("idle")).json, board(old, friendly).json]
        assert "matches" not in before[0]["stats"]

        playing = [pool.submit(keep_playing, balancer, name, rounds, stopping) for name in players]
        try:
            with Instance(tmp_path, workers=2, **settings) as new_instance:
                new = balancer.instances["new"] = Api(new_instance.url)
                wait_until(lambda: balancer.answers["new", False] > 60 or any(one.done() for one in playing))
                stopping.set()
                counts = [one.result() for one in playing]
                assert old.get("/readyz").status == 200
                assert differences(before, [me(new, signed("idle")).json, board(new, friendly).json]) == {}
                wait_until(lambda: redis.get("k:upgrade:{3}").startswith(b"checking"))
        finally:
            stopping.set()

    clock.now = int(time.time() * 1000) + 61_000
    redis.delete("k:upgrade:{3}:lease")
    finish_upgrade(api, clock)
    api.settle()
    standings = {
        one["player"]["name"]: one["won"] for one in api.get(f"/v1/tournaments/{cup['id']}/standings")["entries"]
    }
    assert standings == {"idle": 1} | {name: count["attempts"] for name, count in zip(players, counts, strict=True)}
    assert sum(board(api, one)["total"] for one in rounds) == sum(standings.values())
    for name, count in zip(players, counts, strict=True):
        stats = me(api, signed(name))["stats"]
        assert (stats["played"], stats["won"]) == (count["solo"] + count["attempts"], count["attempts"])
        assert stats["offline"]["played"] == count["offline"]
    assert min(balancer.answers["old", False], balancer.answers["old", True]) > 10
