from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture(params=["fakeredis", "redis", "cluster", "sentinel"])
def backend(request):
    return request.param


def at_once(count, job):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(job, range(count)))


@pytest.mark.parametrize(
    ("line", "version", "status"), [("d d", 0, 200), ("d r", 0, 422), ("r", 0, 422), ("d", 1, 409)]
)
def test_a_repeat_gets_the_first_answer_and_changes_nothing(api, make_api, clock, line, version, status):
    game = api.deal(seed="hello")
    first = game.play(line, version, key="one")
    assert first.status == status
    for number in range(7):
        game.play("d" if number % 2 == 0 else "undo", key=f"later-{number}")
    before = game.get()["version"]
    for repeat_version in (version, before, None):
        assert game.through(make_api()).play(line, repeat_version, key="one").json == first.json
    assert game.get()["version"] == before


def test_a_repeat_after_the_end_still_gets_the_first_answer(api):
    game = api.deal()
    first, last = game.play("d", key="first"), game.play("resign d", key="last")
    assert game.play("d", key="first").json == first.json
    assert game.play("resign d", key="last").json == last.json


def test_a_key_cannot_be_used_for_other_moves(api):
    game = api.deal()
    game.play("d", key="one")
    assert game.play("d d", key="one").problem == (422, "idempotency_key_reused")
    assert game.get()["version"] == 1


def test_24_simultaneous_draws_turn_24_different_cards(make_api):
    instances = [make_api() for _ in range(3)]
    game = instances[0].deal(variant="turn-one")
    replies = at_once(24, lambda number: game.through(instances[number % 3]).play("d"))
    assert {reply.status for reply in replies} == {200}
    assert len({reply["events"][0]["cards"][0] for reply in replies}) == 24


def test_simultaneous_requests_with_one_key_apply_once(api):
    game = api.deal()
    assert {reply["game"]["version"] for reply in at_once(8, lambda _: game.play("d", key="same"))} == {1}
    assert game.get()["version"] == 1


def test_of_simultaneous_requests_at_one_version_one_wins(api):
    game = api.deal()
    assert sorted(reply.status for reply in at_once(8, lambda _: game.play("d", version=0))) == [200] + [409] * 7


def test_an_instance_never_answers_from_a_stale_cache(api, make_api):
    game = api.deal(seed="hello")
    elsewhere = game.through(make_api())
    elsewhere.play("d")
    assert game.play("undo", version=1).status == 200
    elsewhere.play("d")
    assert game.get()["version"] == 3
