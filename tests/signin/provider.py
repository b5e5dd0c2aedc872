"""A sign-in provider on loopback."""

from functools import cache

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from tests.outbound.listener import Listener


@cache
def private_key(key_id):
    """Ids that begin with "rsa" are RSA keys, and the rest are P-256."""
    return (
        rsa.generate_private_key(65537, 2048) if key_id.startswith("rsa") else ec.generate_private_key(ec.SECP256R1())
    )


def algorithm_of(key_id):
    return "RS256" if key_id.startswith("rsa") else "ES256"


def public_jwk(key_id):
    algorithm = jwt.get_algorithm_by_name(algorithm_of(key_id))
    return {**algorithm.to_jwk(private_key(key_id).public_key(), as_dict=True), "kid": key_id, "use": "sig"}


class Provider(Listener):
    def __init__(self):
        super().__init__()
        self.issuer, self.jwks_url = f"{self.url}/", f"{self.url}/keys"
        self.pages["/.well-known/openid-configuration"] = {"issuer": self.issuer, "jwks_uri": self.jwks_url}
        self.publish("rsa", "ec")

    def publish(self, *key_ids):
        self.pages["/keys"] = {"keys": [public_jwk(key_id) for key_id in key_ids]}

    def token(self, key_id="ec", named=None, **claims):
        claims = {"iss": self.issuer, "aud": "app", "sub": "user-1", "exp": 2**33, **claims}
        given = {name: value for name, value in claims.items() if value is not None}
        return jwt.encode(given, private_key(key_id), algorithm_of(key_id), {"kid": named or key_id})

    @property
    def fetches(self):
        return sum(request.path == "/keys" for request in self.received)
