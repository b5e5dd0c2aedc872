"""Signing in through a provider, as a site's owner sets it up and a player uses it."""

from dataclasses import replace

import pytest

from klondike.infra.signin import key_sets
from tests.outbound.listener import LOOPBACK
from tests.signin.provider import Provider
from tests.support.people import me, signed
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def store_settings(store_settings, monkeypatch):
    monkeypatch.setattr(key_sets, "WAIT_SECONDS", 30)
    return replace(store_settings, outbound_networks=LOOPBACK)


def test_a_providers_user_plays_and_the_site_learns_who_it_was(api, make_api):
    with Provider() as provider:
        token, setting = (
            provider.token(name="Zoë"),
            {"issuers": [{"issuer": provider.issuer, "audience": "app", "show_names": True}]},
        )
        assert me(api, token)["cause"] == "issuer"
        assert make_api(outbound_networks=()).call("PATCH", "/v1/site", setting, token=ADMIN_KEY).status == 422
        assert api.call("PATCH", "/v1/site", setting, token=ADMIN_KEY).status == 200

        api.deal(token).play("d resign", token=token)
        (notice,) = api.get("/v1/results", token=ADMIN_KEY)["results"]
        player = {"id": me(api, token)["id"], "name": "Zoë", "subject": "user-1", "issuer": provider.issuer}
        assert notice["data"]["game"]["player"] == player
        assert me(api, signed("user-1"))["id"] != player["id"]
        assert me(api, provider.token(aud="other"))["cause"] == "audience"

        api.call("PATCH", "/v1/site", {"issuers": []}, token=ADMIN_KEY)
        assert me(api, token).problem == (401, "unauthorized")
