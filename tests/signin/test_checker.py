import base64
import hmac
import json

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from marshmallow import ValidationError

from klondike.infra.core.errors import Problem
from klondike.infra.outbound.client import Outbound
from klondike.infra.signin import checker as checker_module
from klondike.infra.signin import key_sets as key_sets_module
from klondike.infra.signin.checker import Identity, TokenChecker
from klondike.infra.signin.issuers import Issuer, IssuerInput
from klondike.infra.signin.key_sets import KeySets
from tests.outbound.listener import LOOPBACK, eventually
from tests.signin.provider import Provider, private_key, public_jwk
from tests.support.people import signed
from tests.support.servers import PLAYER_SECRET

SHARED = "a-secret-that-the-provider-shares-with-us"


@pytest.fixture
def provider():
    with Provider() as running:
        yield running


@pytest.fixture
def key_sets(clock, monkeypatch):
    monkeypatch.setattr(key_sets_module, "WAIT_SECONDS", 30)
    return KeySets(Outbound(LOOPBACK), clock)


@pytest.fixture
def checker_of(key_sets, clock):
    return lambda *issuers: TokenChecker([PLAYER_SECRET], issuers, key_sets, clock)


@pytest.fixture
def checker(checker_of, provider):
    return checker_of(Issuer(provider.issuer, "app"))


def refusal(checker, token):
    with pytest.raises(Problem) as caught:
        checker.check(token)
    return caught.value


def cause(checker, token):
    """Why the token is refused, or None."""
    try:
        checker.check(token)
    except Problem as problem:
        return problem.members.get("cause", problem.code)
    return None


SUPABASE = {"iss": "https://ref.supabase.co/auth/v1", "aud": "authenticated", "role": "authenticated", "aal": "aal1"}
SHAPES = {
    "firebase": (
        "rsa",
        {"iss": "https://securetoken.google.com/app", "name": "Zoë", "auth_time": 1, "firebase": {"identities": {}}},
        "Zoë",
    ),
    "auth0 id": ("rsa", {"sub": "auth0|1", "name": "zoe@example.org", "nickname": "zoe"}, None),
    "auth0 sms": ("rsa", {"sub": "sms|1", "name": "+14155550123", "nickname": "+1415555XXXX"}, None),
    "auth0 social": (
        "rsa",
        {"name": "Zoë Z (zoe@example.org)", "nickname": "zoe.z", "email": "zoe.z@example.org", "given_name": "Zoë"},
        "Zoë",
    ),
    "auth0 access": ("rsa", {"aud": ["app", "https://tenant.auth0.com/userinfo"], "azp": "client"}, None),
    "apple": ("rsa", {"iss": "https://appleid.apple.com", "sub": "001.abc.002", "email": "z@example.org"}, None),
    "supabase": ("ec", {**SUPABASE, "email": "z@example.org", "user_metadata": {"full_name": "Zoë Z"}}, "Zoë Z"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_providers_token(checker_of, provider, shape):
    key_id, claims, name = SHAPES[shape]
    audience = "authenticated" if shape == "supabase" else "app"
    issuer = Issuer(claims["iss"], audience, provider.jwks_url) if "iss" in claims else Issuer(provider.issuer, "app")
    identity = checker_of(issuer).check(provider.token(key_id, **claims))
    assert identity == Identity(issuer.issuer, claims.get("sub", "user-1"), name)


def test_an_issuer_may_be_listed_for_each_audience_and_way_of_signing(checker_of, provider):
    name = SUPABASE["iss"]
    checker = checker_of(
        Issuer(name, "authenticated", secret=SHARED),
        Issuer(name, "authenticated", provider.jwks_url),
        Issuer(name, "web", provider.jwks_url),
    )
    tokens = [signed("user-1", SHARED, **SUPABASE), provider.token(**SUPABASE), provider.token(iss=name, aud="web")]
    assert {checker.check(token)[:2] for token in tokens} == {(name, "user-1")}
    assert cause(checker, signed("user-1", SHARED, iss=name, aud="web")) == "signature"
    assert provider.fetches == 1


def test_the_sites_own_tokens_have_no_issuer(checker, provider):
    assert checker.check(signed(7, name="Agent 007")) == Identity(None, "7", "Agent 007")
    for name in ("a@example.org", "Al <a\uff20example.org>", "(415) 555-0123", "Al 020 7946 0000"):
        assert checker.check(signed(7, name=name)).name is None
    assert checker.check(signed("7", name=None, iss=provider.issuer, exp=253402300799)) == Identity(None, "7", None)


def test_a_refusal_names_its_cause(checker, provider, clock):
    now = clock() // 1000
    for token, expected, words in [
        (provider.token(aud="other"), "audience", "other"),
        (provider.token(aud="an-app-too"), "audience", "audience"),
        (provider.token(aud=7), "audience", "7"),
        (provider.token(aud=None), "audience", "missing"),
        (signed("a", aud="other"), "audience", "Leave aud out"),
        (provider.token(iss="https://other.example"), "issuer", "https://other.example"),
        (provider.token(iss=provider.url), "issuer", "final slash"),
        (provider.token(iss=["a"]), "issuer", "does not list"),
        (provider.token(iss=None), "issuer", "no issuer"),
        (provider.token(exp=now), "expiry", "has expired"),
        (provider.token(exp=None), "expiry", "needs an expiry"),
        (provider.token(nbf=now + 61), "expiry", "not valid yet"),
        (provider.token(exp=clock() + 60_000), "expiry", "milliseconds"),
        (signed("a", exp=clock() + 60_000), "expiry", "milliseconds"),
        (signed("a", exp=float("nan")), "expiry", "expired"),
        (signed("a", exp="soon"), "expiry", "needs an expiry"),
        (provider.token("ec-2", named="ec"), "signature", "none of its issuer's keys"),
        (provider.token("ec", named="rsa"), "signature", "none of its issuer's keys"),
        (signed("a", SHARED), "signature", "player secret"),
        (signed("a", None, "none", iss=provider.issuer, aud="app"), "signature", "RS256"),
        (provider.token(sub=None), "subject", "sub"),
        (signed("\ud800"), "subject", "sub"),
        ("a.b.c", "malformed", "JWT"),
        ("é\ud800", "malformed", "JWT"),
    ]:
        problem = refusal(checker, token)
        assert (problem.code, problem.members) == ("unauthorized", {"cause": expected}), words
        assert words in problem.detail


def test_every_kind_of_key_signs_with_its_own_algorithms(checker, provider, clock):
    provider.publish("rsa", "p384", "p521", "ed")
    claims = {"iss": provider.issuer, "aud": "app", "sub": "a", "exp": 2**33}
    padded = jwt.encode(claims, private_key("rsa"), "PS384", {"kid": "rsa"})
    assert {cause(checker, token) for token in (padded, *map(provider.token, ("p384", "p521", "ed")))} == {None}
    assert cause(checker, provider.token("ec", named="p384")) == "signature"
    provider.pages["/keys"] = {"keys": [{**public_jwk("rsa"), "alg": "RS256"}]}
    clock.advance(300)
    assert eventually(lambda: cause(checker, padded)) == "signature"


def test_another_claim_may_hold_the_audience(checker, checker_of, provider):
    for claim, more in [("client_id", {"token_use": "access", "username": "zoe"}), ("azp", {"sid": "sess_1"})]:
        token = provider.token(aud=None, **{claim: "app"}, **more)
        assert f"If {claim} holds it" in refusal(checker, token).detail
        by_claim = checker_of(Issuer(provider.issuer, "app", audience_claim=claim))
        assert [cause(by_claim, one) for one in (token, provider.token(**{claim: "other"}))] == [None, "audience"]


def test_a_token_that_is_no_users_is_refused(checker, provider):
    for claims in [
        {"sub": "abc@clients", "azp": "abc", "gty": "client-credentials"},
        {"sub": "abc@clients", "client_id": "abc"},
        {"sub": "app", "client_id": "app", "token_use": "access"},
        {"typ": "Bearer", "azp": "Shop", "preferred_username": "service-account-shop"},
        {"typ": "Logout", "exp": None},
        {"events": {"http://schemas.openid.net/event/backchannel-logout": {}}},
    ]:
        assert cause(checker, provider.token(**claims)) == "subject", claims
    assert cause(checker, provider.token(typ="Bearer", azp="app", gty="password", events=7, firebase=[])) is None


def test_a_public_key_is_never_a_shared_secret(checker, provider):
    public = private_key("rsa").public_key()
    pem = public.public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    header = jwt.utils.base64url_encode(json.dumps({"alg": "HS256", "kid": "rsa"}).encode())
    unsigned = header + b"." + provider.token().split(".")[1].encode()
    token = unsigned + b"." + base64.urlsafe_b64encode(hmac.digest(pem, unsigned, "sha256")).rstrip(b"=")
    assert cause(checker, token.decode()) == "signature"


def test_keys_that_cannot_be_used_are_passed_over(checker, provider):
    odd = [7, {"kty": "oct", "k": "AA"}, {"kty": "RSA", "n": 5}, {**public_jwk("rsa"), "use": "enc"}]
    provider.pages["/keys"] = {"keys": [*odd, public_jwk("ec")]}
    assert [cause(checker, provider.token(key_id)) for key_id in ("ec", "rsa")] == [None, "signature"]


def test_a_new_key_is_picked_up_and_made_up_ids_cause_one_fetch(checker, provider, clock):
    checker.check(provider.token())
    provider.publish("ec", "ec-2")
    clock.advance(5)
    assert cause(checker, provider.token("ec-2")) is None
    clock.advance(5)
    assert {cause(checker, provider.token(named=f"made-up-{number}")) for number in range(50)} == {"signature"}
    assert provider.fetches == 3


def test_a_cached_token_ends_with_its_expiry_its_key_or_its_setting(checker, checker_of, provider, clock):
    brief, lasting = provider.token(exp=clock() // 1000 + 10), provider.token()
    assert cause(checker, brief) is cause(checker, lasting) is None
    assert cause(checker_of(), lasting) == "issuer"
    clock.advance(10)
    assert cause(checker, brief) == "expiry"
    provider.publish("ec-2")
    clock.advance(300)
    assert eventually(lambda: cause(checker, lasting)) == "signature"


def test_a_token_is_verified_once_and_the_cache_is_bounded(checker, key_sets, monkeypatch):
    monkeypatch.setattr(checker_module, "MOST_CACHED", 3)
    tokens = [signed(f"user-{number}") for number in range(10)]
    for token in tokens:
        checker.check(token)
    monkeypatch.delattr(jwt, "decode_complete")
    assert checker.check(tokens[-1]).subject == "user-9"
    assert len(key_sets.verified) == 3


def test_known_keys_work_while_the_provider_hangs_or_fails(checker, key_sets, provider, clock):
    checker.check(provider.token())
    provider.answering.clear()
    clock.advance(86_400)
    assert [checker.check(provider.token(sub=sub)).subject for sub in "abc"] == ["a", "b", "c"]
    key_set = key_sets.of(Issuer(provider.issuer, "app"))
    eventually(lambda: len(provider.received) == 3)
    assert key_set.trouble is None  # the fetch has not ended, so nothing waited for it
    provider.status = 500
    provider.answering.set()
    assert str(eventually(lambda: key_set.trouble)) == "The provider answered 500."
    assert cause(checker, provider.token(sub="d")) is None


def test_with_no_keys_yet_an_outage_signs_nobody_out(checker, provider, clock):
    provider.status = 503
    assert cause(checker, provider.token()) == "unavailable"
    provider.status = 200
    clock.advance(5)
    assert cause(checker, provider.token()) is None


def test_a_wrong_setting_is_explained(checker_of, provider, clock):
    provider.pages["/certificates"] = {"some-id": "-----BEGIN CERTIFICATE-----"}
    for issuer, words in [
        (Issuer(provider.url, "app"), "final slash"),
        (Issuer(provider.url, "app", f"{provider.url}/certificates"), "not a JWKS"),
        (Issuer(provider.url, "app", f"{provider.url}/nothing"), "not a JSON object"),
    ]:
        problem = refusal(checker_of(issuer), provider.token(iss=provider.url))
        assert problem.members == {"cause": "keys"}
        assert words in problem.detail


def test_keys_are_not_fetched_from_a_private_address(provider, clock):
    issuer, key_sets = Issuer(provider.issuer, "app"), KeySets(Outbound(), clock)
    assert list(key_sets.objections(issuer)) == ["issuer"]
    assert "OUTBOUND_NETWORKS" in refusal(TokenChecker([], [issuer], key_sets, clock), provider.token()).detail
    assert provider.connections == 0


def test_reading_an_issuer():
    assert IssuerInput().load({"issuer": " https://a.example/ ", "audience": "b"}) == Issuer("https://a.example/", "b")
    for field, given in [
        ("issuer", {}),
        ("audience", {"audience": " "}),
        ("jwks_url", {"jwks_url": "a.example/keys"}),
        ("secret", {"secret": "short"}),
        ("secret", {"secret": "-----BEGIN PUBLIC KEY-----" + SHARED}),
        ("secret", {"secret": SHARED, "jwks_url": "https://a.example/keys"}),
    ]:
        with pytest.raises(ValidationError) as caught:
            IssuerInput().load({"issuer": "shop", "audience": "b", **given})
        assert list(caught.value.messages) == [field]
