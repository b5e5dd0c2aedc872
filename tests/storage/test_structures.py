"""The words in which features use Redis, on the embedded store and on a real one."""

import ast
from pathlib import Path

import pytest
from redis.commands import CoreCommands

from klondike import features
from klondike.infra.storage.commands import COMMAND_NAMES
from klondike.infra.storage.keys import Keys
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import Hash, HyperLogLog, Set, SortedSet, String

LIFE_MS = 60_000
TEXT, FIELDS, TAGS, ORDER = String("k:{a}:text"), Hash("k:{a}:fields"), Set("k:{a}:tags"), SortedSet("k:{a}:order")


@pytest.fixture
def space(store, clock):
    return Keyspace(store, Keys("k:"), clock)


@pytest.fixture
def filled(space):
    writes = TEXT.put("x", LIFE_MS), FIELDS.put("é", 1), TAGS.add("é"), ORDER.put({"c": 3, "a": 1, "b": 2.5})
    assert space.write(*writes, FIELDS.keep(LIFE_MS), TAGS.keep(LIFE_MS), ORDER.keep(LIFE_MS))
    return space


def test_a_lookup_finds_the_same_alone_in_a_pipeline_and_in_an_atomic_step(filled):
    cases = [
        (TEXT.get(), b"x"),
        (String("k:{a}:none").exists(), False),
        (FIELDS.size(), 1),
        (FIELDS.get_many([]), []),
        (FIELDS.get_many(["none", "é"]), [None, b"1"]),
        (FIELDS.get_all(), {"é": b"1"}),
        (FIELDS.random_fields(5), ["é"]),
        (FIELDS.scan(0, 10), (0, {"é": b"1"})),
        (TAGS.members(), ["é"]),
        (TAGS.has("é"), True),
        (ORDER.count(up_to=2.5), 2),
        (ORDER.score("none"), None),
        (ORDER.scores(["b", "none"]), [2.5, None]),
        (ORDER.position("a"), 0),
        (ORDER.members(), ["a", "b", "c"]),
        (ORDER.members(most=0), []),
        (ORDER.members(1, 1), ["b"]),
        (ORDER.members(most=2, descending=True), ["c", "b"]),
        (ORDER.by_score(above=1), {"b": 2.5, "c": 3}),
        (ORDER.by_score(up_to=2.5, most=1, descending=True), {"b": 2.5}),
    ]
    lookups, expected = map(list, zip(*cases, strict=True))
    assert [filled.read(one) for one in lookups] == expected
    assert filled.read_many(lookups) == expected
    assert [filled.read_atomically(one, ORDER.size()) for one in lookups] == [(one, 3) for one in expected]


def test_one_failed_expectation_stops_every_write(filled):
    holding = [TEXT.if_exists(), TEXT.if_holds("x"), FIELDS.if_holds("no", None), TAGS.if_lacks("e"), ORDER.if_has("a")]
    for failing in TEXT.if_absent(), FIELDS.if_holds("é", None), TAGS.if_lacks("é"), ORDER.if_has("z"):
        assert not filled.write(FIELDS.increase("é"), *holding, failing)
    assert filled.write(FIELDS.increase("é"), *holding)
    assert filled.read(FIELDS.get("é")) == b"2"


def test_writes_of_nothing_are_left_out(filled):
    assert filled.write()
    assert filled.write_and_read([ORDER.remove(), ORDER.put({}), FIELDS.remove(), ORDER.remove("a")], ORDER.size()) == 2


def test_a_put_can_be_for_new_members_alone_or_for_present_ones(filled):
    filled.write(ORDER.put_if_new({"a": 9, "d": 4}), ORDER.put_if_present({"b": 5, "e": 6}), ORDER.trim(up_to=1))
    assert list(filled.read(ORDER.by_score()).items()) == [("c", 3), ("d", 4), ("b", 5)]


def test_members_are_found_by_how_they_begin_a_page_at_a_time(space):
    space.write(ORDER.put(dict.fromkeys(["zn", "zo", "zoe", "zoë", "zp"], 0)), ORDER.keep(LIFE_MS))
    assert space.read(ORDER.beginning_with("zo", 2)) == ["zo", "zoe"]
    assert space.read(ORDER.beginning_with("zo", 2, past="zoe")) == ["zoë"]
    assert space.read(ORDER.beginning_with("zo", 9, past="zoë", descending=True)) == ["zoe", "zo"]


def test_hyperloglogs_are_counted_together(space):
    one, other = HyperLogLog("k:{a}:one"), HyperLogLog("k:{a}:other")
    space.write(one.add(b"a", b"b"), other.add(b"b", b"c"), one.keep(LIFE_MS), other.keep(LIFE_MS))
    assert (space.read(one.count()), space.read(one.count(other))) == (2, 3)


def test_a_life_can_be_given_only_once_or_only_lengthened(space, redis):
    space.write(FIELDS.increase("a"), FIELDS.keep_if_new(LIFE_MS), FIELDS.keep_if_new(1), FIELDS.keep_at_least(1))
    assert LIFE_MS / 2 < redis.pttl(FIELDS.key) <= LIFE_MS
    space.write(FIELDS.keep_at_least(3 * LIFE_MS))
    assert redis.pttl(FIELDS.key) > 2 * LIFE_MS


def uses_of_redis(source):
    """The lines that name a command, or take the store out of a keyspace."""
    commands = {*COMMAND_NAMES, *(name.upper() for name in dir(CoreCommands) if name.islower())} - {"DELETE"} | {"DEL"}
    nodes = list(ast.walk(ast.parse(source)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return [
        node.lineno
        for node in nodes
        if (isinstance(node, ast.Constant) and node.value in commands)
        or (isinstance(node, ast.Attribute) and node.attr == "store" and node not in called)
    ]


def test_no_feature_spells_a_redis_command_or_touches_the_store():
    assert uses_of_redis('space.store.read(x)\nWrite("LPUSH", key)\nchallenges.store(draft)') == [2, 1]
    modules = list(Path(features.__file__).parent.rglob("*.py"))
    assert modules
    assert [f"{path}:{line}" for path in modules for line in uses_of_redis(path.read_text("utf-8"))] == []
