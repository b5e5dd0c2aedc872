"""The settler inside `klondike serve`."""

import requests

from tests.support.api import Api
from tests.support.people import board, challenge, enter, signed
from tests.support.servers import ADMIN_KEY, Instance, wait_until


def test_attempts_that_run_out_are_counted_even_across_a_kill(tmp_path, deployments):
    url = deployments("cluster").url
    with Instance(tmp_path, redis_url=url, key_prefix="cards") as instance:
        api = Api(instance.url)
        challenge_id = challenge(api, time_limit_seconds=2)
        for number in range(20):
            enter(api, challenge_id, signed(f"p{number}"))
        instance.kill()
        instance.start()
        wait_until(lambda: board(api, challenge_id)["total"] == 20)
        exposed = requests.get(f"{instance.url}/metrics", headers={"Authorization": f"Bearer {ADMIN_KEY}"}, timeout=30)
        assert "\nklondike_settler_backlog " in exposed.text
