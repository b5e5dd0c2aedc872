"""The upgrade is killed at each of its writes, and overtakes an old instance at each of that one's."""

import itertools

import pytest

from klondike.upgrade.stages import LONGEST_REQUEST_MS
from tests.challenges.contests import WIN, attempt, id_of, organiser
from tests.support.crashes import Killed
from tests.support.dumps import differences, dump_keys, finish_upgrade, load, load_keys
from tests.support.people import board, enter, guest, me, signed
from tests.support.vectors import DATA
from tests.upgrade.story import answers, tell

pytestmark = pytest.mark.slow
ANN = signed("ann")


def before_each_write(patch, store, act):
    run = store.run

    def acting_first(*arguments, **options):
        act()
        return run(*arguments, **options)

    patch.setattr(store, "run", acting_first)


def upgrade_dying_at_each_write(make_api, store, redis, clock, monkeypatch):
    """Each worker dies one write later than the last did in that stage, and the next finds what it left."""
    deaths, stage, writes_allowed = 0, None, 0
    while True:
        api, writes = make_api(), itertools.count()

        def die_when_due(writes=writes, allowed=writes_allowed):
            if next(writes) == allowed:
                raise Killed

        with monkeypatch.context() as patch:
            before_each_write(patch, store, die_when_due)
            try:
                finish_upgrade(api, clock)
                return deaths
            except Killed:
                deaths += 1
        redis.delete("k:upgrade:{3}:lease")
        writes_allowed = writes_allowed + 1 if stage == (stage := redis.get("k:upgrade:{3}")) else 0


def test_an_upgrade_from_format_2_that_is_killed_goes_on(old, make_api, store, redis, clock, monkeypatch):
    story = tell(old, redis, clock)
    before = answers(old, story)
    assert upgrade_dying_at_each_write(make_api, store, redis, clock, monkeypatch) > 50
    assert differences(before, answers(make_api(), story)) == {}


def test_an_upgrade_from_format_1_that_is_killed_goes_on(make_old, make_api, store, redis, clock, monkeypatch):
    requests = load(redis, DATA / "format-1.json")["requests"]
    clock.now = requests[0]["at"] - LONGEST_REQUEST_MS
    assert upgrade_dying_at_each_write(make_api, store, redis, clock, monkeypatch) > 20
    api = make_api()
    for request in requests:
        clock.now = request["at"]
        reply = api.call(
            request["method"], request["path"], request["body"], token=request["token"], key=request["key"]
        )
        assert differences(request["reply"], reply.json) == {}, request["path"]


def test_an_adoption_that_is_killed_at_any_write_is_finished_by_the_next_request(
    old, make_api, store, redis, clock, monkeypatch
):
    story = tell(old, redis, clock)
    story = story._replace(reads=[read for read in story.reads if "05-1" in read[1] or read[2] == signed("ann")])
    before = answers(old, story)
    make_api().wiring.upgrade.prepare()
    stored, api = dump_keys(redis), make_api()
    for last_write in itertools.count():
        redis.flushall()
        load_keys(redis, stored)
        writes = itertools.count()

        def die_when_due(writes=writes, last_write=last_write):
            if next(writes) == last_write:
                raise Killed

        with monkeypatch.context() as patch:
            before_each_write(patch, store, die_when_due)
            try:
                api.get("/v1/players/me", token=signed("ann"))
                break
            except Killed:
                pass
        assert differences(before, answers(api, story)) == {}, last_write
    assert last_write > 5


class Scene:
    """Two players on the one round of a tournament, and a guest. It is small, since it is upgraded many times."""

    def __init__(self, old, clock):
        self.cup = organiser(old, "POST", "tournaments", {"title": "Cup", "rounds": [{"attempts": 2}]}).json
        self.round_id, self.visitor = self.cup["rounds"][0]["id"], guest(old)
        attempt(old, clock, self.round_id, "ann", "AH>f")
        attempt(old, clock, self.round_id, self.visitor, WIN)
        self.solo, self.attempt = old.deal(ANN), enter(old, self.round_id, signed("bob"))
        self.ann_id, self.entry = id_of(old, "ann"), f"challenges/{self.round_id}/entries/{id_of(old, 'ann')}"
        clock.advance(100)

    def outcome(self, api, clock, reply):
        if reply.json and "token" in reply.json:
            api.post(f"/v1/games/{reply['id']}/moves", {"moves": WIN}, token=reply["token"])
        finish_upgrade(api, clock)
        api.settle()
        rankings = board(api, self.round_id), api.get(f"/v1/tournaments/{self.cup['id']}/standings")
        return [
            # Format 2 kept no figures by variant.
            *(me(api, signed(name))["stats"] | {"variants": None} for name in ("ann", "bob")),
            *([(one["player"]["name"], one["won"], one["cards"]) for one in found["entries"]] for found in rankings),
        ]


LATE = {
    "ending a game": lambda api, scene: scene.solo.through(api).play(WIN, key="late"),
    "ending an attempt": lambda api, scene: scene.attempt.through(api).play(WIN, key="late"),
    "dealing": lambda api, scene: api.post("/v1/games", token=ANN, key="late"),
    "entering": lambda api, scene: api.post(f"/v1/challenges/{scene.round_id}/games", token=ANN, key="late"),
    "an offline game": lambda api, scene: api.post("/v1/players/me/offline-games", {"seed": "b"}, token=ANN),
    "a merge": lambda api, scene: api.post("/v1/players/me/merge", {"guest_token": scene.visitor}, token=ANN),
    "a ruling": lambda api, scene: organiser(api, "PATCH", scene.entry, {"disqualified": True}),
    "a ban": lambda api, scene: organiser(api, "PATCH", f"players/{scene.ann_id}", {"banned": True}),
    "a voiding": lambda api, scene: organiser(api, "DELETE", f"challenges/{scene.round_id}"),
    "an erasure": lambda api, scene: organiser(api, "DELETE", f"players/{scene.ann_id}"),
}


@pytest.mark.parametrize("name", LATE)
def test_a_request_that_an_old_instance_has_in_hand_counts_once(old, make_api, redis, clock, monkeypatch, name):
    """The outcome is that of the same request to a new instance, wherever the first walk comes between its writes."""
    send, scene = LATE[name], Scene(old, clock)
    old.get("/v1/variants")  # It looks at the sites now, and not again while the clock stands here.
    stored, began_at, api = dump_keys(redis), clock.now, make_api()
    expected = scene.outcome(api, clock, send(api, scene))
    for overtaken_at in itertools.count():
        redis.flushall()
        load_keys(redis, stored)
        clock.now, writes, api = began_at, itertools.count(), make_api()

        def overtake(writes=writes, overtaken_at=overtaken_at, api=api):
            if next(writes) == overtaken_at:
                api.wiring.upgrade.run()

        with monkeypatch.context() as patch:
            before_each_write(patch, old.wiring.root.store, overtake)
            reply = send(old, scene)
        if next(writes) <= overtaken_at:
            break
        if reply.status == 503:
            reply = send(api, scene)
        assert reply.status < 300, reply.text
        assert scene.outcome(api, clock, reply) == expected, overtaken_at
    assert overtaken_at > 0
