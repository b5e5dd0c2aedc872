import pytest

from tests.challenges.contests import FIRST_ACE, deal_first_ace, organiser
from tests.support.expiry import expire_keys_by


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def api(make_api, clock, monkeypatch):
    """It is 14 May 2031. `paper` is won with the whole game, and `aces` with one move. Days expire in a week."""
    deal_first_ace(monkeypatch)
    expire_keys_by(clock, monkeypatch)
    api = make_api(challenge_ttl=7 * 86_400)
    organiser(api, "PUT", "series/paper", {"variant": "classic", "winnable": False})
    organiser(api, "PUT", "series/aces", {"winnable": False, "goal": FIRST_ACE["goal"]})
    return api
