import pytest

from tests.support.servers import ADMIN_KEY, PLAYER_SECRET, Instance, RedisServer


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """A service and its Redis, as the environment that support.js reads."""
    folder = tmp_path_factory.mktemp("client")
    redis = RedisServer(folder)
    with Instance(folder, redis_url=redis.url, redis_timeout_ms=30_000, rate_limits="off") as instance:
        keys = {"ADMIN_KEY": ADMIN_KEY, "PLAYER_SECRET": PLAYER_SECRET}
        yield {"SERVICE": instance.url, "REDIS_PORT": str(redis.port), **keys}
    redis.stop()
