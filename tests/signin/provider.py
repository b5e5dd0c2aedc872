"""A sign-in provider on loopback."""

import json
from functools import cache

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

from tests.outbound.listener import Listener


@cache
def private_key(key_id):
    """How an id begins says which kind of key it is."""
    algorithm = algorithm_of(key_id)
    if algorithm == "EdDSA":
        return ed25519.Ed25519PrivateKey.generate()
    curve = {"ES256": ec.SECP256R1, "ES384": ec.SECP384R1, "ES512": ec.SECP521R1}.get(algorithm)
    return ec.generate_private_key(curve()) if curve else rsa.generate_private_key(65537, 2048)


def algorithm_of(key_id):
    return {"rsa": "RS256", "ec": "ES256", "p384": "ES384", "p521": "ES512", "ed": "EdDSA"}[key_id.partition("-")[0]]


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
        # Not `jwt.encode`, which refuses claims of the wrong type.
        payload = json.dumps(given).encode()
        return jwt.api_jws.encode(payload, private_key(key_id), algorithm_of(key_id), {"kid": named or key_id})

    @property
    def fetches(self):
        return sum(request.path == "/keys" for request in self.received)
