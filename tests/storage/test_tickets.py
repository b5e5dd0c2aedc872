"""Tickets are small, leave nothing behind a refusal, and never let a thing be made twice."""

from types import SimpleNamespace

import pytest

from klondike.infra.core.errors import Problem
from klondike.infra.storage.keys import Keys
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.tickets import Tickets
from tests.support.crashes import Killed, die

DAY = 86_400


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def once(store, clock):
    tickets, things = Tickets(Keyspace(store, Keys("k:"), clock), 30 * DAY * 1000), {}

    def once(key, meanwhile=lambda: None, request=b"", has_room=True, found=None):
        def make(new_id):
            once.reserved.append(new_id)
            meanwhile()
            return things.setdefault(found or new_id, SimpleNamespace(id=found or new_id))

        return tickets.once("ann", key, request, things.get, make, lambda: has_room)

    once.reserved = []
    return once


def refuse(code="rate_limited"):
    raise Problem(code)


def test_a_refusal_stores_nothing_and_leaves_the_key_free(once, redis):
    with pytest.raises(Problem):
        once("key", refuse)
    assert list(redis.scan_iter()) == []
    assert once("key", request=b"corrected").is_new


@pytest.mark.parametrize(("failure", "fault"), [(die, Killed), (lambda: refuse("unavailable"), Problem)])
def test_a_refused_repeat_keeps_the_id_of_a_first_request_that_may_have_half_made_it(once, failure, fault):
    with pytest.raises(fault):
        once("key", failure)
    with pytest.raises(Problem):
        once("key", refuse)
    assert once.reserved == [once("key").thing.id] * 3


def test_a_refusal_keeps_the_id_of_a_repeat_that_raced_it(once):
    def race_then_refuse():
        with pytest.raises(Killed):
            once("key", die)
        refuse()

    with pytest.raises(Problem):
        once("key", race_then_refuse)
    assert len({*once.reserved, once("key").thing.id}) == 1


def test_two_refusals_that_race_store_nothing(once, redis):
    with pytest.raises(Problem):
        once("key", lambda: once("key", refuse))
    assert list(redis.scan_iter()) == []


def test_a_request_that_makes_nothing_new_is_remembered_only_while_there_is_room(once, redis):
    assert not once("key", found="there", has_room=False).is_new
    assert list(redis.scan_iter()) == []
    once("key", found="there")
    assert once("key", die) == (SimpleNamespace(id="there"), False)


def test_a_ticket_lasts_its_life_and_is_then_cleared(once, redis, clock):
    first = [once(key).thing for key in "abc"]
    clock.advance(30 * DAY)
    assert once("a").thing == first[0]
    clock.advance(1)
    assert once("a", request=b"another").thing != first[0]
    assert [redis.hlen(key) for key in redis.scan_iter()] == [1]


@pytest.mark.parametrize("backend", ["redis"])
def test_a_month_of_three_games_a_day_takes_under_40_bytes_a_ticket(once, redis):
    for number in range(90):
        once(str(number))
    assert sum(map(redis.memory_usage, redis.scan_iter())) < 90 * 40
