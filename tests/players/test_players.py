import pytest

from tests.support.people import board, challenge, enter, guest, me, names, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import win
from tests.support.vectors import winning_moves

NOW = 1_936_526_400


def test_a_guest_resumes_a_game_on_another_device(api, clock):
    token = guest(api, " 接龙 ")
    assert (me(api, token)["name"], me(api, token)["guest"]) == ("接龙", True)
    games = []
    for _ in range(3):
        clock.advance(1)
        games.append(api.deal(token))
    games[1].play("resign", token=token)

    def listed(query=""):
        return [one["id"] for one in api.get(f"/v1/players/me/games?{query}", token=token)["games"]]

    ids = [game.created["id"] for game in games]
    assert (listed(), listed("status=open"), listed("limit=1&offset=1")) == (ids[::-1], [ids[2], ids[0]], [ids[1]])
    assert api.get("/v1/players/me/games", token=token)["games"][0]["watch_token"] == games[2].created["watch_token"]
    assert games[0].get(token=guest(api)).problem == api.deal().get(token=token).problem == (403, "forbidden")


def test_a_signed_token_needs_no_call_and_brings_its_name(api):
    first = me(api, signed("user-1", name="One"))
    assert (first["name"], first["guest"]) == ("One", False)
    later = me(api, signed("user-1", name="New\n" + "x" * 50))
    assert (later["id"], later["name"]) == (first["id"], "New " + "x" * 36)
    assert api.call("PATCH", "/v1/players/me", {"name": "Own"}, token=signed("user-1", name="One"))["name"] == "Own"
    assert me(api, signed("user-1", name="Newer"))["name"] == "Own"
    assert me(api, signed(7, name=None))["id"] == me(api, signed("7"))["id"]


def test_wrong_expired_and_unsigned_tokens_get_401(api, make_api):
    good = guest(api)
    for token in [
        signed("a", secret="another-secret-that-is-long-enough-too"),
        signed("a", exp=NOW - 1),
        signed("a", exp=None),
        signed("a", nbf=NOW + 3600),
        signed(None),
        signed("a", secret=None, algorithm="none"),
        good[:-1] + ("A" if good[-1] != "A" else "B"),
        "a.b.c",
        "é",
    ]:
        assert me(api, token).problem == api.post("/v1/games", token=token).problem == (401, "unauthorized")
    assert me(api, ADMIN_KEY).status == 401
    assert me(api, signed("a", exp=NOW + 1)).status == 200
    assert me(make_api(player_secret=None), signed("a")).status == 401


def test_the_previous_secrets_still_work_during_a_rotation(make_api, store_settings):
    api = make_api(
        player_secret="n" * 32,
        previous_player_secret=store_settings.player_secret,
        admin_key="n" * 32,
        previous_admin_key=ADMIN_KEY,
    )
    assert me(api, signed("a"))["id"] == me(api, signed("a", secret="n" * 32))["id"]
    assert {api.get("/v1/series", token=key).status for key in (ADMIN_KEY, "n" * 32)} == {200}


@pytest.mark.parametrize("backend", ["fakeredis"])
@pytest.mark.parametrize("name", ["", " ", "x" * 41, "a\nb", "a\x00", "\u202eabc", "\u200b", "\u3164", 7, None])
def test_bad_names(api, name):
    assert list(api.post("/v1/players", {"name": name})["errors"]) == ["name"]


def test_stats_count_only_games_on_unknown_deals_and_no_win_after_a_peek(api, redis, clock):
    token = guest(api)
    for seconds in (90, 70):
        game = api.deal(token, variant="turn-one", winnable=True)
        clock.advance(seconds)
        win(redis, game)
    api.deal(token, variant="vegas").delete()
    api.deal(token)
    api.deal(token, variant="vegas", seed="bench-9").play(winning_moves("vegas", "bench-9"))
    peeked = api.deal(token, variant="turn-one", winnable=True)
    peeked.post("/hints", {"peek": True})
    win(redis, peeked)
    expected = {"played": 4, "won": 2, "best_time_ms": 70_000, "vegas_balance": -52, "series": {}}
    stats, none = me(api, token)["stats"], {"played": 0, "won": 0}
    assert {name: (one["played"], one["won"]) for name, one in stats.pop("variants").items()} == {
        "turn-one": (3, 2),
        "vegas": (1, 0),
    }
    assert stats == expected | {"offline": none, "matches": none, "ladders": {}}


def test_a_players_retried_deal_is_one_game(api):
    token = guest(api)
    first, again = (api.post("/v1/games", {"variant": "vegas"}, token=token, key="k") for _ in range(2))
    assert again.json == first.json
    assert api.post("/v1/games", {"variant": "vegas", "seed": "a"}, token=token, key="k").status == 422
    assert len(api.get("/v1/players/me/games", token=token)["games"]) == 1
    assert api.post("/v1/games", {"variant": "vegas"}, token=guest(api), key="k")["id"] != first["id"]


def test_using_a_token_keeps_everything_of_the_players_alive(api, redis, clock):
    token = guest(api)
    api.deal(token).play("resign")
    keys = [*redis.scan_iter("k:player:*"), *redis.scan_iter("k:journal:*")]
    for key in keys:
        redis.expire(key, 1000)
    clock.advance(2 * 86_400)
    me(api, token)
    assert [redis.ttl(key) > 364 * 86_400 for key in keys] == [True] * 3


def test_a_guest_brings_their_results_along(api, clock):
    token, account = guest(api), signed("account")
    done, both, under_way = challenge(api), challenge(api, attempts=2), challenge(api)
    enter(api, done, token).play("resign")
    enter(api, both, token).play("AH>f resign")
    enter(api, both, account).play("resign")
    playing = enter(api, under_way, token)

    for _ in range(2):
        assert api.post("/v1/players/me/merge", {"guest_token": token}, token=account)["stats"]["played"] == 3
    assert me(api, token).status == 401
    assert api.post("/v1/players/me/merge", {"guest_token": token}, token=signed("thief")).status == 403
    assert enter(api, under_way, account).created["id"] == playing.created["id"]
    playing.play("resign", token=account)

    assert [names(board(api, one)) for one in (done, both, under_way)] == [["account"]] * 3
    assert board(api, both, token=account)["me"]["cards"] == 1
    for one in (done, both, under_way):
        assert api.post(f"/v1/challenges/{one}/games", token=account).problem == (409, "no_attempts_left")
    assert len(api.get("/v1/players/me/games", token=account)["games"]) == me(api, account)["stats"]["played"] == 4


def test_export_holds_everything_but_a_secret_deal(api):
    token, challenge_id = guest(api), challenge(api)
    api.deal(token, seed="hello").play("d")
    enter(api, challenge_id, token).play("AH>f resign")
    export = api.get("/v1/players/me/export", token=token)
    assert sorted(game.get("seed", "") for game in export["games"]) == ["", "hello"]
    assert [(entry["challenge_id"], entry["cards"]) for entry in export["entries"]] == [(challenge_id, 1)]
    assert "bench-2" not in export.text


@pytest.mark.parametrize("kind", ["guest", "signed"])
def test_erasing_leaves_nothing_and_buys_no_new_attempt(api, redis, kind):
    token = guest(api, "Erased One") if kind == "guest" else signed("x", name="Erased One")
    player_id, first, second = me(api, token)["id"], challenge(api), challenge(api)
    enter(api, first, token).play("resign")
    games = [enter(api, second, token), api.deal(token)]
    assert api.call("DELETE", "/v1/players/me", token=token).status == 204

    assert list(redis.scan_iter(f"*{player_id}*")) == list(redis.scan_iter("k:game:*")) == []
    assert [game.get().status for game in games] == [404, 404]
    assert board(api, first)["total"] == board(api, second)["total"] == 0
    assert api.post(f"/v1/challenges/{first}/games", token=token).status == (401 if kind == "guest" else 409)


def test_the_organiser_renames_and_bans(api):
    token, challenge_id = signed("rude"), challenge(api, attempts=2)
    enter(api, challenge_id, token).play("resign")
    path = f"/v1/players/{me(api, token)['id']}"
    assert api.call("PATCH", path, {"banned": True}, token=token).status == 401

    api.call("PATCH", path, {"name": "Renamed"}, token=ADMIN_KEY)
    assert api.call("PATCH", "/v1/players/me", {"name": "rude"}, token=signed("rude", name="ruder")).status == 403
    assert names(board(api, challenge_id)) == ["Renamed"]

    api.call("PATCH", path, {"banned": True}, token=ADMIN_KEY)
    assert names(board(api, challenge_id)) == []
    assert api.post(f"/v1/challenges/{challenge_id}/games", token=token).status == 403
    api.call("PATCH", path, {"banned": False}, token=ADMIN_KEY)
    assert names(board(api, challenge_id)) == ["Renamed"]

    api.call("PATCH", path, {"banned": True}, token=ADMIN_KEY)
    api.call("DELETE", "/v1/players/me", token=token)
    assert api.post("/v1/challenges", token=token).status == 403
