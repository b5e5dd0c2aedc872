"""Looking behind the API, as only a test may."""

import contextlib
import re

from klondike.features.games.stored import GAMES
from klondike.features.notices.notice import Notice, spelled_id
from klondike.infra.storage.envelope import Unreadable


def secret_seed(redis, game):
    game_id = game.created["id"]
    return GAMES.decode(game_id, redis.get(f"k:game:{{{game_id}}}")).game.deal.seed


def win(redis, game):
    """Win a game on a deal that the server has proved winnable."""
    record = {"variant": game.created["variant"], "rules": game.created["rules"], "seed": secret_seed(redis, game)}
    reply = game.play(game.api.post("/v1/solutions", {**record, "budget_ms": 10_000})["moves"])
    assert reply["game"]["status"] == "won"
    return reply


def everything_stored(redis):
    """Each key with all that it holds, as one string of bytes."""
    readers = {
        b"string": lambda key: [redis.get(key)],
        b"hash": lambda key: [part for pair in redis.hgetall(key).items() for part in pair],
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"stream": lambda key: [part for _, fields in redis.xrange(key) for part in fields.values()],
        b"none": lambda key: [],
    }
    stored = {key.decode(): b" ".join([key, *readers[redis.type(key)](key)]) for key in redis.scan_iter(count=1000)}
    for key in [key for key in stored if key.endswith(":packed")]:  # Packing would hide what a notice says.
        notices = [Notice.unpack(spelled_id(short), packed) for short, packed in redis.hgetall(key).items()]
        stored |= {f"{key}:{one.id}": one.body() + (one.author or "").encode() for one in notices}
    for key in [key for key in stored if re.search(r":game:\{\w+\}$", key)]:  # So would deflating a finished game.
        with contextlib.suppress(Unreadable):
            stored[key] += repr(GAMES.decode("", redis.get(key) or b"")).encode()
    return stored


def keys_naming(redis, *texts):
    return sorted(key for key, held in everything_stored(redis).items() if any(text.encode() in held for text in texts))
