"""Write a dump of today's stored format: `python -m tests.upgrade.make_dump tests/data/format-N.json`.

It holds a store with a little of everything, and requests with the answers that this release gives to them.
"""

import base64
import json
import sys
import threading
from pathlib import Path
from unittest.mock import patch

from klondike.app import create_app
from klondike.infra.storage.connections import in_memory
from klondike.infra.storage.store import Store
from tests.challenges.contests import WIN, attempt, id_of, organiser
from tests.conftest import SETTINGS, Clock
from tests.support.api import Api
from tests.support.dumps import dump_keys
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import moves
from tests.upgrade.story import TODAY, tell

_LISTS = ["site", "sites", "ladders", "series", "series/paper/days", "challenges", "tournaments", "results", "log"]


def race_grant_and_invite(api, clock):
    """What format 2 lacks. Returns reads that show it, each a path and a token."""
    ann, bob = signed("ann"), signed("bob")
    organiser(api, "PUT", "ladders/club", {"winnable": False})
    for token, address, line in ((ann, "192.0.2.1", WIN), (bob, "192.0.2.2", moves("resign")), (ann, "192.0.2.1", [])):
        game = api.post("/v1/ladders/club/games", token=token, address=address)
        clock.advance(60)
        if line:
            assert api.post(f"/v1/games/{game['id']}/moves", {"moves": line}, token=token).status == 200
    race = api.post("/v1/challenges", {"seats": 3}, token=ann)["id"]
    api.post(f"/v1/challenges/{race}/seat", token=bob)
    rationed = api.deal(bob, hint_limit=0).created["id"]
    member = organiser(api, "POST", "site/members", {"name": "Desk", "role": "moderator"})["key"]
    changes = [
        organiser(api, "POST", f"games/{rationed}/grants", {"hints": 2}),
        organiser(api, "POST", f"players/{id_of(api, 'ann')}/grants", {"challenge_id": TODAY, "attempts": 1}),
        organiser(api, "PUT", "site/logo", {"picture": base64.b64encode(b"GIF89a").decode()}),
    ]
    assert all(reply.status < 300 for reply in changes), changes
    return [
        ("ladders/club/standings", ann),
        (f"challenges/{game['challenge_id']}/progress", ann),
        (f"challenges/{race}/progress", bob),
        (f"games/{rationed}", bob),
        (f"challenges/{TODAY}", ann),
        ("site/members/me", member),
        ("theme", None),
    ]


def make(api, redis, clock):
    requests, ann, bob = [], signed("ann"), signed("bob")

    def ask(method, path, token, body=None, key=None):
        reply = api.call(method, path, body, token=token, key=key)
        asked = {"at": clock.now, "method": method, "path": path, "body": body, "token": token, "key": key}
        requests.append(asked | {"status": reply.status, "reply": reply.json})

    story = tell(api, redis, clock)
    assert organiser(api, "DELETE", "challenges/paper-2031-05-21").status == 204
    group = api.post("/v1/groups", {"name": "Office"}, token=ann)
    attempt(api, clock, TODAY, "eve", "AH>f", 5)
    api.call("DELETE", "/v1/players/me", token=signed("eve"))
    reads = race_grant_and_invite(api, clock)
    story.solo.play("draw", key="kept")
    api.post("/v1/games", {"seed": "a"}, token=ann, key="dealt")
    bob_id, keys = id_of(api, "bob"), dump_keys(redis)

    for path in _LISTS:
        ask("GET", f"/v1/{path}", ADMIN_KEY)
    for path, token in reads:
        ask("GET", f"/v1/{path}", token)
    for site, path, token in story.reads:
        ask("GET", f"/sites/{site}{path}" if site else path, token)
    ask("GET", f"/v1/groups/{group['id']}", ann)
    ask("GET", "/v1/players?name=b", ADMIN_KEY)
    ask("POST", "/v1/games", ann, {"seed": "a"}, "dealt")
    ask("POST", f"{story.solo.path}/moves", ann, {"moves": moves("draw")}, "kept")
    ask("POST", f"{story.solo.path}/moves", ann, {"moves": moves("resign")})
    ask("POST", "/v1/players/me/offline-games", ann, {"seed": "a"})
    ask("POST", f"{story.match.path}/moves", ann, {"moves": moves("resign")})
    ask("POST", f"{story.attempt.path}/moves", bob, {"moves": WIN})
    ask("PATCH", f"/v1/challenges/{TODAY}/entries/{bob_id}", ADMIN_KEY, {"disqualified": True})
    clock.advance(2 * 86_400)
    ask("GET", f"/v1/challenges/{TODAY}/leaderboard", ann)
    ask("GET", "/v1/series/paper/standings?period=all", ann)
    for token in (ann, bob):
        ask("GET", "/v1/players/me/export", token)
    return {"keys": keys, "requests": requests}


def main(path):
    redis, clock = in_memory()(), Clock()
    app = create_app(
        SETTINGS, Store(lambda: redis, SETTINGS), Path("no-solver"), clock=clock, stopping=threading.Event()
    )
    with patch("klondike.infra.core.tokens.new_seed", lambda: "bench-2"):
        dump = make(Api(app), redis, clock)
    parts = (
        f'"{name}":[\n' + ",\n".join(json.dumps(one, separators=(",", ":")) for one in listed) + "\n]"
        for name, listed in dump.items()
    )
    Path(path).write_text("{" + ",\n".join(parts) + "}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
