"""Players, attempts and matches, in a line each."""

import jwt

from .api import Seat
from .servers import PLAYER_SECRET


def signed(sub, secret=PLAYER_SECRET, algorithm="HS256", **claims):
    claims = {"sub": sub, "name": sub, "exp": 2**33, **claims}
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, secret, algorithm)


def guest(api, name="Guest"):
    return api.post("/v1/players", {"name": name})["token"]


def me(api, token):
    return api.get("/v1/players/me", token=token)


def challenge(api, token=None, **fields):
    """The id of a new challenge on a deal whose winning line is known."""
    return api.post("/v1/challenges", {"seed": "bench-2", **fields}, token=token or signed("creator"))["id"]


def enter(api, challenge_id, token, **body):
    reply = api.post(f"/v1/challenges/{challenge_id}/games", body, token=token)
    assert reply.status in (200, 201), reply.text
    return Seat(api, f"/v1/games/{reply['id']}", reply.json)


def board(api, challenge_id, query="", **options):
    return api.get(f"/v1/challenges/{challenge_id}/leaderboard?{query}", **options)


def names(reply):
    return [entry["player"]["name"] for entry in reply["entries"]]


def start_match(api, **fields):
    created = api.post("/v1/matches", {"mode": "race", **fields})
    path = f"/v1/matches/{created['id']}"
    joined = api.post(f"{path}/join", {"invite": created["invite"]})
    return Seat(api, path, created.json), Seat(api, path, joined.json)
