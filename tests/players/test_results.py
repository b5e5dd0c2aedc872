"""What counts in a player's stats, and what a merge and an erasure leave."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from klondike.features.accounts import lists
from klondike.features.challenges.keeper import ChallengeKeeper
from tests.support.crashes import Killed, die
from tests.support.people import board, challenge, enter, guest, me, names, signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import everything_stored, keys_naming
from tests.support.vectors import winning_moves

WIN = winning_moves("classic", "bench-2")
DAY = 86_400


def dealt_for(api, token, **deal):
    """A game that counts, on a deal that the test knows."""
    return api.deal(ADMIN_KEY, player={"id": me(api, token)["id"]}, **deal)


def merge(api, account, guest_token):
    return api.post("/v1/players/me/merge", {"guest_token": guest_token}, token=account)


def test_a_game_counts_as_it_stood_at_its_first_peek_and_as_not_won(api, clock):
    token, line = guest(api), winning_moves("vegas", "bench-9")
    resigned, won = (dealt_for(api, token, variant="vegas", seed="bench-9") for _ in range(2))
    resigned.post("/hints", {"peek": True})
    resigned.play("resign")
    assert [me(api, token)["stats"][name] for name in ("played", "vegas_balance")] == [1, -52]

    at_the_peek = won.play(line[:40])["game"]["score"]
    won.post("/hints", {"peek": True})
    won.play(line[40:60])
    won.post("/hints", {"peek": True})
    clock.advance(500)
    assert won.play(line[60:])["game"].items() >= {"status": "won", "peeked": True}.items()
    stats = me(api, token)["stats"]
    assert -52 < at_the_peek < 0
    assert (stats["played"], stats["won"], stats["best_time_ms"]) == (2, 0, None)
    assert stats["vegas_balance"] == at_the_peek - 52


def test_a_win_that_is_too_fast_sets_no_best_time(api, clock):
    token = guest(api)
    enter(api, challenge(api, rank_suspect=False), token).play(WIN)
    dealt_for(api, token, seed="bench-2").play(WIN)
    assert [me(api, token)["stats"][name] for name in ("won", "best_time_ms")] == [2, None]
    game = dealt_for(api, token, seed="bench-2")
    clock.advance(200)
    game.play(WIN)
    assert me(api, token)["stats"]["best_time_ms"] == 200_000


def test_a_key_used_again_after_a_delete_makes_a_game_that_counts(api):
    token, ids = guest(api), set()
    for _ in range(2):
        ids.add(game_id := api.post("/v1/games", token=token, key="k")["id"])
        api.call("DELETE", f"/v1/games/{game_id}", token=token)
    assert (len(ids), me(api, token)["stats"]["played"]) == (2, 2)


def test_a_repeated_entry_uses_no_second_attempt(api):
    token, path = guest(api), f"/v1/challenges/{challenge(api, attempts=3)}/games"
    first, resumed = api.post(path, token=token, key="enter"), api.post(path, token=token, key="resume")
    api.post(f"/v1/games/{first['id']}/moves", {"moves": [{"type": "resign"}]}, token=token)
    again, resumed_again = api.post(path, token=token, key="enter"), api.post(path, token=token, key="resume")
    assert (again.status, again.json) == (201, first.json)
    assert (resumed.status, resumed_again.status, resumed_again["id"]) == (200, 200, first["id"])
    assert api.get(path.removesuffix("/games"), token=token)["attempts_left"] == 2


def test_open_games_are_bounded_and_expired_ones_leave_the_list(api, redis, clock, monkeypatch):
    monkeypatch.setattr(lists, "MOST_OPEN_GAMES", 3)
    token = guest(api)
    games = [api.deal(token, seed=seed) for seed in ("a", None, None)]
    assert api.post("/v1/games", token=token).problem == (409, "too_many_games")
    games[0].delete()
    api.deal(token)
    clock.advance(31 * DAY)
    api.settle()
    newest = api.deal(token).created["id"]
    assert redis.zrange(f"k:player:{{{me(api, token)['id']}}}:games", 0, -1) == [newest.encode()]


@pytest.mark.parametrize("guest_first", [False, True])
def test_after_a_merge_only_the_earliest_attempts_within_the_limit_stand(api, clock, guest_first):
    challenge_id, account, scout = challenge(api), signed("account"), guest(api)
    for token in (scout, account) if guest_first else (account, scout):
        game = enter(api, challenge_id, token)
        clock.advance(100)
        game.play(WIN if token == scout else "resign")
    merge(api, account, scout)
    assert [(one["player"]["name"], one["won"]) for one in board(api, challenge_id)["entries"]] == [
        ("account", guest_first)
    ]


def test_a_merge_does_not_change_a_final_board(api, clock):
    challenge_id, account, token = challenge(api), signed("account"), guest(api, "Winner")
    enter(api, challenge_id, token).play("AH>f resign")
    clock.advance(2 * DAY)
    final = board(api, challenge_id)
    merge(api, account, token)
    assert (final["final"], board(api, challenge_id).json) == (True, final.json)
    assert board(api, challenge_id, token=account)["me"]["rank"] == 1
    api.call("DELETE", "/v1/players/me", token=account)
    assert board(api, challenge_id)["total"] == 0


@pytest.mark.parametrize("backend", ["redis"])
def test_70_merges_at_once_stop_at_the_cap_and_leave_the_rest_their_guests(api):
    account, guests = signed("account"), [guest(api) for _ in range(70)]
    with ThreadPoolExecutor(14) as pool:
        statuses = list(pool.map(lambda token: merge(api, account, token).status, guests))
    assert sorted(statuses) == [200] * 50 + [422] * 20
    assert [me(api, token).status for token in guests] == [401 if status == 200 else 200 for status in statuses]


@pytest.mark.parametrize("change", ["merge", "ban", "erase"])
def test_the_settler_finishes_a_change_that_a_crash_cut_short(api, clock, monkeypatch, change):
    challenge_id, token = challenge(api), guest(api)
    enter(api, challenge_id, token).play("resign")
    path = f"/v1/players/{me(api, token)['id']}"
    requests = {
        "merge": lambda: merge(api, signed("account"), token),
        "ban": lambda: api.call("PATCH", path, {"banned": True}, token=ADMIN_KEY),
        "erase": lambda: api.call("DELETE", path, token=ADMIN_KEY),
    }
    with monkeypatch.context() as patch:
        patch.setattr(ChallengeKeeper, "erase" if change == "erase" else "follow", die)
        with pytest.raises(Killed):
            requests[change]()
    clock.advance(15)
    api.settle()
    assert names(board(api, challenge_id)) == (["account"] if change == "merge" else [])


@pytest.mark.parametrize("backend", ["redis"])
def test_export_and_erasure_reach_all_of_1001_games(make_api, clock):
    api = make_api(rate_limits={})
    token, client = guest(api), api.target.test_client()
    first = api.deal(token)
    clock.advance(1)
    for _ in range(1000):
        client.post("/v1/games", headers={"Authorization": f"Bearer {token}"})
    assert len(api.get("/v1/players/me/export", token=token)["games"]) == 1001
    pages = [api.get(f"/v1/players/me/games?offset={offset}", token=token) for offset in (980, 1000)]
    assert [(len(page["games"]), page["has_more"]) for page in pages] == [(20, True), (1, False)]
    api.call("DELETE", "/v1/players/me", token=token)
    assert first.get().status == 404


def test_erasure_leaves_no_id_name_or_subject_in_any_key_or_value(api, redis, clock):
    account, token = signed("subject-7", name="Erased Account"), guest(api, "Erased Guest")
    ids = [me(api, one)["id"] for one in (account, token)]
    others_challenge = challenge(api, attempts=2)
    for one in (token, account):
        enter(api, challenge(api, token=one), one).play("resign")
        api.post("/v1/games", token=one, key="k")
        api.post("/v1/matches", token=one)
        api.post("/v1/players/me/offline-games", {"seed": "a"}, token=one)
    enter(api, others_challenge, account).play("resign")
    enter(api, others_challenge, token)
    merge(api, account, token)
    api.call("PATCH", "/v1/players/me", {"name": "Erased Again"}, token=account)

    assert api.call("DELETE", "/v1/players/me", token=account).status == 204
    assert keys_naming(redis, "Erased", "erased again", "erased account", "erased guest", "subject-7") == []
    notices = keys_naming(redis, *ids)  # The site is told whom to erase, for a week: the account, and its guest.
    assert [b"player.erased" in everything_stored(redis)[key] for key in notices] == [True, True]
    clock.advance(40 * DAY)
    api.settle()
    assert keys_naming(redis, *ids) == []


def test_ban_erase_unban_leaves_the_player_free(api):
    token, challenge_id = signed("a"), challenge(api, attempts=2)
    enter(api, challenge_id, token).play("resign")
    path = f"/v1/players/{me(api, token)['id']}"
    api.call("PATCH", path, {"banned": True}, token=ADMIN_KEY)
    api.call("DELETE", "/v1/players/me", token=token)
    api.call("PATCH", path, {"banned": False}, token=ADMIN_KEY)
    enter(api, challenge_id, token).play("resign")
    assert names(board(api, challenge_id)) == ["a"]
    assert api.post(f"/v1/challenges/{challenge_id}/games", token=token).problem == (409, "no_attempts_left")


def test_offline_games_count_once_and_only_as_offline(api):
    token, account = guest(api), signed("account")
    path, won = "/v1/players/me/offline-games", {"seed": "bench-2", "moves": WIN, "elapsed_ms": 90_000}
    assert [api.post(path, won, token=token)["counted"] for _ in range(2)] == [True, False]
    assert api.post(path, {"seed": "b", "moves": [{"type": "recycle"}]}, token=token).problem == (422, "illegal_move")
    merge(api, account, token)
    assert [api.post(path, record, token=account)["counted"] for record in (won, {"seed": "b"})] == [False, True]
    stats = me(api, account)["stats"]
    assert (stats["offline"], stats["played"], stats["best_time_ms"]) == ({"played": 2, "won": 1}, 0, None)
