"""A provider's users, and players as earlier releases stored them."""

from hashlib import blake2b, sha256
from urllib.parse import quote

from klondike.features.accounts.stored import PLAYERS, Player
from klondike.infra.core import tokens
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY

ISSUER, SHARED = "https://id.example/", "a-secret-that-the-provider-shares-with-us"


def organise(api, path, body=None, method="PATCH"):
    reply = api.call(method, f"/v1/{path}", body, token=ADMIN_KEY)
    assert reply.status < 300, reply.text
    return reply


def list_issuer(api, **fields):
    return organise(api, "site", {"issuers": [{"issuer": ISSUER, "audience": "app", "secret": SHARED, **fields}]})


def user(sub, name=None, **claims):
    return signed(sub, SHARED, **{"iss": ISSUER, "aud": "app", "name": name, **claims})


def rename(api, token, name):
    return api.call("PATCH", "/v1/players/me", {"name": name}, token=token)


def found(api, start):
    return [one["name"] for one in api.get(f"/v1/players?name={quote(start)}", token=ADMIN_KEY)["players"]]


def unkeyed_id(subject, issuer=None):
    """On the root site."""
    if issuer is None:
        return tokens.derived_id(sha256(subject.encode()).digest())
    return tokens.derived_id(blake2b(subject.encode(), key=sha256(f" {issuer}".encode()).digest()).digest())


def store_old_player(space, subject, name, signed_name, issuer=None, **fields):
    player_id, now = unkeyed_id(subject, issuer), space.clock()
    player = Player(player_id, name, now, now + 10**9, None, signed_name, subject=subject, issuer=issuer, **fields)
    return space.records(PLAYERS).create(player_id, player).id
