"""Who counts as one player, and who as a member."""

import pytest

from klondike.features.accounts.stored import PLAYERS
from tests.signin.users import ISSUER, list_issuer, organise, store_old_player, unkeyed_id, user
from tests.support.people import challenge, enter, guest, me, signed
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET


def entering(api, challenge_id, token):
    return api.post(f"/v1/challenges/{challenge_id}/games", {}, token=token).status


def test_a_new_id_cannot_be_worked_out_and_outlasts_the_secret(api, make_api):
    list_issuer(api)
    player_id = me(api, signed("4711"))["id"]
    assert player_id != unkeyed_id("4711")
    assert me(api, user("4711"))["id"] not in (player_id, unkeyed_id("4711", ISSUER))
    organise(api, f"players/{player_id}", method="DELETE")
    secret = PLAYER_SECRET[::-1]
    assert me(make_api(player_secret=secret), signed("4711", secret))["id"] == player_id


def test_an_existing_id_stays_while_anything_is_kept_under_it(api, space):
    ids = {name: store_old_player(space, name, name, name) for name in ("here", "expired", "banned", "spent", "gone")}
    challenge_id = challenge(api, ADMIN_KEY, attempts=1)
    for name in ("expired", "spent"):
        enter(api, challenge_id, signed(name)).play("d resign")
    space.records(PLAYERS).delete(ids["expired"])
    organise(api, f"players/{ids['banned']}", {"banned": True})
    for name in ("banned", "spent", "gone"):
        organise(api, f"players/{ids[name]}", method="DELETE")
    assert [name for name in ids if me(api, signed(name))["id"] != ids[name]] == ["gone"]
    assert [entering(api, challenge_id, signed(name)) for name in ids] == [201, 409, 403, 409, 201]
    assert organise(api, "players?subject=here", method="GET")["players"][0]["id"] == ids["here"]


def test_attempts_still_count_after_an_erasure_by_an_earlier_release(api, space, monkeypatch):
    monkeypatch.setattr("klondike.features.accounts.ids.PlayerIds.hold", lambda *arguments: None)
    player_id, challenge_id = store_old_player(space, "a", "a", "a"), challenge(api, ADMIN_KEY, attempts=1)
    enter(api, challenge_id, signed("a")).play("d resign")
    organise(api, f"players/{player_id}", method="DELETE")
    assert entering(api, challenge_id, signed("a")) == 409


def test_an_issuers_spellings_are_one_player(api, space):
    old_id = store_old_player(space, "1", "Player", None, "accounts.google.com")
    list_issuer(api, issuer="https://accounts.google.com")
    spellings = ("accounts.google.com", "https://accounts.google.com")
    assert {me(api, user("1", iss=one))["id"] for one in spellings} == {old_id}
    assert len({me(api, user("2", iss=one))["id"] for one in spellings}) == 1

    list_issuer(api)
    player_id = me(api, user("1"))["id"]
    assert list_issuer(api, issuer="https://new.example/", aliases=[ISSUER])["issuers"][0]["aliases"] == [ISSUER]
    assert {me(api, user("1", iss=one))["id"] for one in (ISSUER, "https://new.example/")} == {player_id}
    assert api.deal(ADMIN_KEY, player={"subject": "1", "issuer": ISSUER}).get()["player"]["id"] == player_id


@pytest.mark.parametrize("claims", [{"is_anonymous": True}, {"firebase": {"sign_in_provider": "anonymous"}}])
def test_an_anonymous_user_is_a_guest_until_their_token_says_otherwise(api, claims):
    list_issuer(api)
    anonymous, for_members = user("1", **claims), challenge(api, ADMIN_KEY, guests=False)
    reference = {"subject": "1", "issuer": ISSUER}
    player_id = api.deal(ADMIN_KEY, player=reference).get()["player"]["id"]
    assert (me(api, anonymous)["guest"], entering(api, for_members, anonymous)) == (True, 403)
    api.deal(ADMIN_KEY, player=reference)
    assert api.post("/v1/players/me/merge", {"guest_token": guest(api)}, token=anonymous)["guest"]
    assert entering(api, for_members, user("1")) == 201
    assert (me(api, anonymous)["id"], me(api, anonymous)["guest"]) == (player_id, False)


def test_an_erasure_gives_an_anonymous_user_no_attempt_and_lifts_no_ban(api):
    list_issuer(api)
    token, challenge_id = user("1", is_anonymous=True), challenge(api, ADMIN_KEY, attempts=1)
    enter(api, challenge_id, token).play("d resign")
    api.call("DELETE", "/v1/players/me", token=token)
    assert entering(api, challenge_id, token) == 409
    organise(api, f"players/{me(api, token)['id']}", {"banned": True})
    api.call("DELETE", "/v1/players/me", token=token)
    assert me(api, token)["banned"]
