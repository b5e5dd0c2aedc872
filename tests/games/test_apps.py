"""Pausing, retrying, goals, packs of deals, and games that a site's back end deals."""

import pytest

from klondike.engine import Deal
from klondike.engine.cards import NAMES
from tests.support.people import challenge, enter, guest, me, signed
from tests.support.servers import ADMIN_KEY
from tests.support.vectors import winning_moves

WIN = winning_moves("classic", "bench-2")


@pytest.fixture
def backend():
    return "fakeredis"


def test_paused_time_counts_in_no_clock_score_or_best_time(api, clock):
    token, deal = guest(api), {"seed": "bench-2", "rules": {"scoring": "windows-timed"}}
    game, unpaused = api.deal(ADMIN_KEY, player={"id": me(api, token)["id"]}, **deal), api.deal(**deal)
    clock.advance(60)
    assert game.post("/pause").json.items() >= {"paused": True, "version": 0, "elapsed_ms": 60_000}.items()
    clock.advance(40)
    expected = unpaused.play(WIN)["game"]["score"]
    clock.advance(1000)
    assert [reply["elapsed_ms"] for reply in (game.post("/pause"), game.get(), game.post("/resume"))] == [60_000] * 3
    clock.advance(40)
    game.post("/pause")
    clock.advance(1000)
    assert game.play("r")["game"]["paused"]
    won = game.play(WIN)["game"]
    assert (won["paused"], won["elapsed_ms"], won["score"]) == (False, 100_000, expected)
    assert api.post("/v1/replays", game.get("/record").json)["game"]["score"] == expected
    assert game.post("/pause").problem == (409, "game_over")

    plain = api.deal(ADMIN_KEY, player={"id": me(api, token)["id"]}, seed="bench-2")
    clock.advance(100)
    plain.post("/pause")
    clock.advance(1000)
    plain.play(WIN)
    assert me(api, token)["stats"]["best_time_ms"] == 100_000


def test_a_game_with_a_deadline_cannot_be_paused(api):
    games = [api.deal(time_limit_seconds=60), enter(api, challenge(api), guest(api))]
    assert [game.post("/pause").problem for game in games] == [(409, "cannot_pause")] * 2


@pytest.mark.parametrize("line", ["d", "r", "resign"])
def test_a_repeat_shows_the_clocks_and_counts_of_the_first_answer(api, clock, line):
    game = api.deal(seed="hello")
    game.post("/pause")
    clock.advance(7)
    first = game.play(line, key="first")
    for later in (lambda: game.play("d"), lambda: game.post("/pause"), lambda: game.post("/hints", {"peek": True})):
        clock.advance(1000)
        later()
    assert game.play(line, key="first").json == first.json


def test_a_repeated_hint_counts_once(api):
    game = api.deal()
    for key in ("a", "a", "b", None, None):
        game.post("/hints", key=key)
    assert game.get()["hints"] == 4


def test_a_late_repeat_gets_the_same_hint_and_is_not_counted(api):
    game = api.deal(seed="bench-2")
    first, _, _, repeat = [game.post("/hints", key=key) for key in ("a", "b", None, "a")]
    assert (repeat.json, game.get()["hints"]) == (first.json, 3)


def test_one_key_buys_no_second_hint(api):
    game = api.deal(seed="bench-2")
    for _ in range(10):
        game.post("/hints", key="same")
        game.play([game.post("/hints", key="same")["move"]])
    assert game.get()["hints"] == 10
    for peek in (False, True, True):
        game.post("/hints", {"peek": peek}, key="same")
    assert game.get()["hints"] == 12


def test_a_deal_can_be_tried_again_once_it_is_no_secret_and_then_counts_nowhere(api, clock):
    token = guest(api)
    game, attempt = api.deal(token, variant="vegas", move_limit=50), enter(api, challenge(api), token)
    assert game.post("/retry").problem == (409, "deal_still_secret")
    for one in (game, attempt):
        one.play("resign")
    assert attempt.post("/retry").problem == (409, "deal_still_secret")

    again = game.post("/retry", key="k")
    same = ("tableau", "rules", "move_limit", "player")
    assert [again[name] for name in same] == [game.created[name] for name in same]
    assert (again["seed"], game.post("/retry", key="k")["id"]) == (game.get()["seed"], again["id"])
    api.call("DELETE", f"/v1/games/{again['id']}", token=token)
    assert me(api, token)["stats"]["played"] == 2
    clock.advance(2 * 86_400)
    assert attempt.post("/retry").json.items() >= {"deadline": None, "seed": "bench-2"}.items()


def test_a_goal_and_a_move_limit_end_a_game_and_its_record_replays(api):
    reached, spent = api.deal(seed="bench-2", goal={"type": "card", "card": "ah"}), api.deal(move_limit=2)
    assert reached.play("AH>f")["game"].items() >= {"status": "won", "end_reason": "goal_reached"}.items()
    assert spent.play("d undo")["game"]["moves_left"] == 1
    assert spent.play("d")["game"].items() >= {"status": "lost", "end_reason": "move_limit", "scouted": 1}.items()
    for game in (reached, spent):
        assert api.post("/v1/replays", game.get("/record").json)["game"]["end_reason"] == game.get()["end_reason"]
    assert list(api.post("/v1/games", {"goal": {"type": "score", "points": 100}})["errors"]) == ["goal"]


def test_a_winnable_game_with_a_move_limit_can_be_won_within_it(api):
    terms = {"variant": "turn-one", "goal": {"type": "cards", "count": 4}, "move_limit": 12}
    game = api.deal(winnable=True, **terms)
    seed = game.play("resign")["game"]["seed"]
    line = api.post("/v1/solutions", {"seed": seed, **terms})["moves"]
    assert api.deal(seed=seed, **terms).play(line)["game"]["end_reason"] == "goal_reached"


def test_a_pack_of_winnable_deals(api):
    deals = api.post("/v1/deals", {"variant": "turn-one", "winnable": True, "count": 3})["deals"]
    assert len({deal["seed"] for deal in deals}) == 3
    for deal in deals:
        assert deal["deck"] == [NAMES[card] for card in Deal.from_seed(deal["seed"]).deck]
        assert api.post("/v1/solutions", {"variant": "turn-one", "deck": deal["deck"]})["verdict"] == "winnable"
    assert [list(api.post("/v1/deals", body)["errors"]) for body in ({"count": 51}, {"seed": "a"})] == [
        ["count"],
        ["seed"],
    ]


def test_a_back_end_deals_a_game_for_its_user(api, clock):
    user = {"subject": "user-1", "name": "One"}
    terms = {"seed": "hello", "hints": False, "time_limit_seconds": 60, "metadata": {"order": "7"}}
    game, token = api.deal(ADMIN_KEY, player=user, **terms), signed("user-1", name=None)
    expected = {"created_by": "organiser", "dealt_by": "creator", "seed": None, "metadata": {"order": "7"}}
    assert game.get(token=token).json.items() >= expected.items()
    assert game.created["player"] == {"id": me(api, token)["id"], "name": "One"}
    assert (game.post("/hints").status, game.play("d", token=token).status) == (403, 200)
    clock.advance(60)
    assert game.get(token=ADMIN_KEY).json.items() >= {"end_reason": "time_up", "seed": "hello"}.items()
    assert me(api, token)["stats"]["played"] == 1


def test_a_game_says_who_made_it_and_only_the_organiser_deals_for_others(api):
    token = guest(api, "Before")
    own, anonymous = api.deal(token, seed="a"), api.deal().created
    assert [(one["created_by"], one["dealt_by"]) for one in (own.created, anonymous)] == [
        ("player", "creator"),
        ("anonymous", "server"),
    ]
    api.call("PATCH", "/v1/players/me", {"name": "After"}, token=token)
    assert (own.get()["player"]["name"], anonymous["player"], anonymous["metadata"]) == ("After", None, {})
    assert api.post("/v1/games", {"player": {"subject": "x"}}, token=token).problem == (403, "forbidden")
    for field, value in [
        ("player", {"id": "a" * 16}),
        ("player", {"subject": "x", "issuer": "https://unknown.example"}),
        ("player", {}),
        ("metadata", {"a": 1}),
        ("metadata", dict.fromkeys("abcdefghijk", "")),
    ]:
        assert list(api.post("/v1/games", {field: value}, token=ADMIN_KEY)["errors"]) == [field]


def test_a_move_is_one_round_trip_or_two_with_a_guests_token(api, redis, monkeypatch):
    sent, real = [], redis.execute_command
    for token, trips in [(signed("a"), ["EVALSHA"]), (guest(api), ["GET", "EVALSHA"])]:
        game = api.deal(token)
        with monkeypatch.context() as patch:
            patch.setattr(redis, "execute_command", lambda *command: sent.append(command[0]) or real(*command))
            game.play("d")
            game.play("d", token=token)
        assert sent == ["EVALSHA", *trips]
        sent.clear()
