import pytest
from redis import exceptions

from klondike.features.games.stored import GAMES


@pytest.fixture(params=["fakeredis", "redis", "cluster", "sentinel"])
def backend(request):
    return request.param


def key_of(game):
    return f"k:game:{{{game.created['id']}}}"


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda sealed: sealed[:-9], (410, "record_damaged")),
        (lambda sealed: sealed[:60] + bytes([sealed[60] ^ 1]) + sealed[61:], (410, "record_damaged")),
        (lambda sealed: b"some text that is no game", (410, "record_damaged")),
        (lambda sealed: b"\x7f" + sealed[1:], (503, "record_too_new")),
    ],
    ids=["cut", "bit", "text", "newer"],
)
def test_an_unreadable_record_fails_alone_and_is_never_overwritten(api, redis, spoil, problem):
    game, other = api.deal(), api.deal()
    spoiled = spoil(redis.get(key_of(game)))
    redis.set(key_of(game), spoiled, keepttl=True)
    assert game.play("d").problem == game.get().problem == game.delete().problem == problem
    assert redis.get(key_of(game)) == spoiled
    assert other.play("d").status == 200


def test_a_key_of_another_type_is_a_damaged_record(api, redis):
    game = api.deal()
    redis.delete(key_of(game))
    redis.rpush(key_of(game), "x")
    redis.expire(key_of(game), 100)
    assert game.play("d").problem == game.get().problem == (410, "record_damaged")


@pytest.fixture
def drop_next_reply(redis, monkeypatch):
    def arm(meanwhile=lambda: None):
        real = redis.execute_command

        def lossy(*command, **options):
            real(*command, **options)
            monkeypatch.undo()
            meanwhile()
            raise exceptions.ConnectionError("Connection closed by server.")

        monkeypatch.setattr(redis, "execute_command", lossy)

    return arm


def test_a_commit_whose_reply_is_dropped_applies_once(api, drop_next_reply):
    game = api.deal()
    drop_next_reply()
    assert game.play("d")["game"]["version"] == game.get()["version"] == 1


def test_a_dropped_commit_beneath_another_is_not_applied_again(api, make_api, drop_next_reply):
    game = api.deal()
    drop_next_reply(lambda: game.through(make_api()).play("d"))
    assert game.play("d", key="mine").problem == (503, "unavailable")
    assert game.play("d", key="mine")["game"]["version"] == 1
    assert game.get()["version"] == 2


def test_scripts_are_loaded_again_after_a_flush(api, redis):
    game = api.deal()
    redis.script_flush()
    assert game.play("d").status == 200


def test_a_move_is_one_round_trip(api, redis, monkeypatch):
    game, sent, real = api.deal(), [], redis.execute_command
    with monkeypatch.context() as patch:
        patch.setattr(redis, "execute_command", lambda *command: sent.append(command[0]) or real(*command))
        game.play("d", version=0, key="one")
    assert sent == ["EVALSHA"]


def test_a_game_outlives_its_place_in_the_cache(api, monkeypatch):
    monkeypatch.setattr(GAMES, "most_cached", 1)
    first, second = api.deal(), api.deal()
    assert [game.play("d")["game"]["version"] for game in (first, second, first, second)] == [1, 1, 2, 2]


def test_a_worker_that_is_behind_the_client_tries_no_commit_that_must_fail(api, make_api, redis, monkeypatch):
    game, sent, real = api.deal(), [], redis.execute_command
    game.through(make_api()).play("d")
    with monkeypatch.context() as patch:
        patch.setattr(redis, "execute_command", lambda *command: sent.append(command[0]) or real(*command))
        assert game.play("d", version=1)["game"]["version"] == 2
    assert sent == ["GET", "EVALSHA"]
    assert game.play("d", version=3).problem == (409, "version_conflict")
