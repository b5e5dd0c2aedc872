"""Which name others see."""

import json
from pathlib import Path

import klondike
from klondike.features.accounts.naming import STOCK_NAMES
from tests.signin.users import ISSUER, found, list_issuer, organise, rename, store_old_player, user
from tests.support.people import board, challenge, enter, guest, me, names, signed
from tests.support.servers import ADMIN_KEY


def merge(api, token, guest_name):
    return api.post("/v1/players/me/merge", {"guest_token": guest(api, guest_name)}, token=token)["name"]


def test_a_providers_name_is_shown_only_while_the_site_says_so(api):
    list_issuer(api)
    token, challenge_id = user("1", "Sam Example"), challenge(api, ADMIN_KEY)
    enter(api, challenge_id, token).play("d resign")
    for show_names, name in [(False, "Player"), (True, "Sam Example"), (False, "Player")]:
        list_issuer(api, show_names=show_names)
        game = api.deal(token)
        game.play("d resign")
        notice = api.get("/v1/results", token=ADMIN_KEY)["results"][-1]["data"]["game"]
        shown = [*names(board(api, challenge_id)), game.get()["player"]["name"], notice["player"]["name"]]
        assert shown == [name] * 3
        assert (found(api, ""), found(api, "exam")) == ([name], [name] * show_names)


def test_names_that_an_earlier_release_stored_follow_the_setting(api, space):
    cut = "Samantha Jane Example (samantha.j@exampl"
    stored = [("Sam Example",) * 2, ("+14155550123",) * 2, (cut, cut), ("Ace", "Sam Example")]
    ids = [store_old_player(space, str(n), *pair, ISSUER) for n, pair in enumerate(stored)]
    ids += [store_old_player(space, name, name, name) for name in ("Ann", "ann@example.org")]
    for show_names, first in [(False, "Player"), (True, "Sam Example")]:
        list_issuer(api, show_names=show_names)
        shown = [organise(api, f"players/{one}", method="GET")["name"] for one in ids]
        assert shown == [first, "Player", "Player", "Ace", "Ann", "Player"]
    assert me(api, user("3", "Sam Married"))["name"] == "Ace"


def test_a_chosen_name_outlasts_a_new_one_in_the_token_and_a_merge(api):
    assert merge(api, signed("ann"), "Gast") == "ann"
    assert merge(api, signed("ann"), "Quick Fox") == "Quick Fox"
    assert rename(api, signed("ann"), "Ace")["name"] == "Ace"
    assert merge(api, signed("ann", name="Ann Married"), "Slow Fox") == "Ace"
    assert found(api, "a") == ["Ace"]


def test_the_name_of_a_guest_who_gave_none_is_known_in_every_language():
    files = (Path(klondike.__file__).parent / "web/languages/board").glob("*.json")
    assert {json.loads(file.read_text("utf-8"))["guest"] for file in files} == STOCK_NAMES - {"Player"}


def test_signed_names_come_only_from_tokens_and_the_organiser(api):
    token = signed("ann")
    rename(api, token, "Ace")
    assert organise(api, "site", {"names": "signed"})["names"] == "signed"
    assert (me(api, token)["name"], me(api, token)["name_locked"], found(api, "a")) == ("ann", True, ["ann"])
    assert rename(api, token, "Ace").problem == (403, "forbidden")
    assert merge(api, signed("bob"), "Quick Fox") == "bob"
    assert rename(api, guest(api), "Ace").status == 200
    assert organise(api, f"players/{me(api, token)['id']}", {"name": "Ann B"})["name"] == "Ann B"


def test_locking_keeps_the_name_and_shows_none_that_was_hidden(api):
    list_issuer(api)
    for token, later, name in [
        (user("1", "Sam"), user("1", "Al"), "Player"),
        (signed("a"), signed("a", name="b"), "a"),
    ]:
        organise(api, f"players/{me(api, token)['id']}", {"name_locked": True})
        assert me(api, later)["name"] == name


def test_the_name_that_the_organiser_gives_with_a_subject_is_shown(api):
    list_issuer(api)
    for subject, given, shown in [("1", "Sam E", "Sam E"), ("2", "sam@example.org", "Player")]:
        api.deal(ADMIN_KEY, player={"subject": subject, "issuer": ISSUER, "name": given})
        assert me(api, user(subject, "Sam Example"))["name"] == shown


def test_a_search_finds_any_word_whatever_its_accents_and_each_player_once(api):
    for name in ("Jörg Müller", "Mull Mull", "Anne-Marie Søndergaard"):
        guest(api, name)
    assert found(api, "Muller") == found(api, "MÜLLER") == found(api, "jorg mu") == ["Jörg Müller"]
    assert found(api, "mull") == ["Mull Mull", "Jörg Müller"]
    assert found(api, "marie") == found(api, "sonder") == ["Anne-Marie Søndergaard"]
    assert (len(found(api, "")), found(api, "ller")) == (3, [])


def test_a_bans_reason_is_the_organisers_and_goes_with_an_erasure(api):
    path = f"players/{me(api, signed('ann'))['id']}"
    assert api.call("PATCH", f"/v1/{path}", {"reason": "Rude"}, token=ADMIN_KEY).status == 422
    organise(api, path, {"banned": True, "reason": "Rude"})
    assert organise(api, path, method="GET")["reason"] == "Rude"
    assert "Rude" not in me(api, signed("ann")).text
    assert "reason" not in organise(api, path, {"banned": False}).json
    organise(api, path, {"banned": True, "reason": "Rude"})
    organise(api, path, method="DELETE")
    assert me(api, signed("ann"))["banned"]
    assert "Rude" not in organise(api, path, method="GET").text + organise(api, "log", method="GET").text
