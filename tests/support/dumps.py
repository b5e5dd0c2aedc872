"""Dumps of a store, as tests/data/format-N.json holds them."""

import base64
import json

from klondike.upgrade.stages import LONGEST_REQUEST_MS


def dump_keys(redis):
    """Each key as the command that stores it again, with its arguments in base64."""
    readers = {
        b"string": ("SET", lambda key: [redis.get(key)]),
        b"hash": ("HSET", lambda key: [part for pair in redis.hgetall(key).items() for part in pair]),
        b"set": ("SADD", lambda key: sorted(redis.smembers(key))),
        b"list": ("RPUSH", lambda key: redis.lrange(key, 0, -1)),
        b"zset": ("ZADD", lambda key: _by_score(redis, key)),
    }
    commands = []
    for key in sorted(redis.scan_iter(count=1000)):
        if (kind := redis.type(key)) == b"stream":
            items = [("XADD", [at, *sum(fields.items(), ())]) for at, fields in redis.xrange(key)]
        elif kind == b"set" and b":usage:" in key:  # fakeredis keeps a HyperLogLog as a set.
            items = [("PFADD", sorted(redis.smembers(key)))]
        else:
            items = [(readers[kind][0], readers[kind][1](key))]
        commands += [[name, key.decode(), *(base64.b64encode(one).decode() for one in held)] for name, held in items]
    return commands


def _by_score(redis, key):
    pairs = redis.zrange(key, 0, -1, withscores=True)
    return [part for member, score in pairs for part in (repr(score).encode(), member)]


def load_keys(redis, commands):
    for command, key, *arguments in commands:
        redis.execute_command(command, key, *map(base64.b64decode, arguments))
        redis.expire(key, 1000)


def load(redis, path):
    dump = json.loads(path.read_text("utf-8"))
    load_keys(redis, dump["keys"])
    return dump


def differences(old, new, path=""):
    """By its path, each new value that is not the old one. `new` may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(name, value, new.get(name, "(missing)")) for name, value in old.items()]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(range(len(old)), old, new, strict=True)
    else:
        return {} if old == new else {path: new}
    return {at: value for name, *pair in pairs for at, value in differences(*pair, f"{path}/{name}").items()}


def finish_upgrade(api, clock):
    if not api.wiring.upgrade.run():
        clock.now += LONGEST_REQUEST_MS
        assert api.wiring.upgrade.run()
