"""The floor: bare Flask under the same gunicorn settings, with one GET and one SET, and no rules or credentials."""

import json
import os
import sys
from typing import Any

from klondike.infra.core.settings import Settings
from klondike.server.gunicorn_app import Gunicorn, listen
from klondike.server.serve import private_folder


def make_app(worker: Any) -> Any:
    from flask import Flask, Response
    from redis import Redis

    app = Flask("floor")
    redis: Any = Redis.from_url(os.environ["KLONDIKE_REDIS_URL"], protocol=2)

    @app.post("/v1/games/<game_id>/moves")
    def move(game_id: str) -> Response:
        game = json.loads(redis.get(f"floor:{game_id}"))
        game["version"] += 1
        stored = json.dumps(game, separators=(",", ":"))
        redis.set(f"floor:{game_id}", stored, ex=3600)
        return Response(stored, mimetype="application/json")

    return app


if __name__ == "__main__":
    with private_folder() as folder:
        Gunicorn(make_app, Settings(), listen("127.0.0.1", int(sys.argv[1])), 1, folder).run()
