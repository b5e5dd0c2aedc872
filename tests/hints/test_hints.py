from klondike.infra.core.settings import Rate
from tests.support.vectors import DEALS, moves, winning_moves


def peek(game):
    return game.post("/hints", {"peek": True})


def test_following_peeking_hints_wins_without_a_circle(api, make_api):
    game, other_instance, seen = api.deal(variant="vegas", seed="bench-9"), make_api(), set()
    state = game.created
    while state["status"] == "playing":
        hint = peek(game.through(other_instance) if len(seen) % 2 else game)
        assert hint["verdict"] == "winnable"
        assert hint["move"] in state["legal_moves"]
        state = game.play([hint["move"]], version=hint["version"])["game"]
        position = str([state["tableau"], state["waste"], state["stock"]])
        assert position not in seen
        seen.add(position)
    assert (state["status"], state["hints"]) == ("won", len(seen))
    assert peek(game).problem == (409, "game_over")


def test_a_peek_in_a_lost_position_says_how_far_back_to_go(api):
    game = api.deal(variant="vegas", seed="bench-9", rules={"undo": True})
    game.play("d " * 20)
    hint = peek(game)
    assert (hint["verdict"], hint["move"]) == ("unwinnable", None)
    game.play("undo " * (hint["undos_to_win"] - 1) + "d undo")
    assert peek(game)["undos_to_win"] == 1
    game.play("undo")
    assert peek(game)["verdict"] == "winnable"


def test_a_deal_that_never_could_be_won(api):
    assert peek(api.deal(seed="bench-7")).json == {
        "move": None,
        "verdict": "unwinnable",
        "undos_to_win": None,
        "deal_verdict": "unwinnable",
        "version": 0,
    }


def test_a_game_that_cannot_go_back_hears_whether_its_deal_could_be_won(api):
    game = api.deal(seed="bench-7", rules={"undo": False})
    game.play("d")
    assert peek(game).json.items() >= {"undos_to_win": None, "deal_verdict": "unwinnable"}.items()


def test_a_fair_hint_ignores_unseen_cards_and_leaves_the_version(api):
    deck = DEALS[0]["deck"].split()
    games = [api.deal(deck=deck), api.deal(deck=deck[:28] + deck[:27:-1])]
    first, second = (game.post("/hints").json for game in games)
    assert first == second
    assert list(first) == ["move", "reason", "version"]
    assert first["reason"] in ("sees_stock", "turns_card_up", "safe_to_foundation")
    assert first["move"] in games[0].created["legal_moves"]
    assert (games[0].get()["hints"], games[0].get()["version"]) == (1, 0)
    assert games[0].post("/hints", token=games[0].created["watch_token"]).status == 403


def test_a_solution_wins_from_where_the_record_ends(api):
    record = {"seed": "bench-2", "moves": winning_moves("classic", "bench-2")[:60]}
    solution = api.post("/v1/solutions", {**record, "budget_ms": 10_000})
    assert solution["verdict"] == "winnable"
    assert api.post("/v1/replays", {**record, "moves": record["moves"] + solution["moves"]})["game"]["status"] == "won"
    assert api.post("/v1/solutions", {**record, "moves": moves("r")}).problem == (422, "illegal_move")
    assert "budget_ms" in api.post("/v1/solutions", {**record, "budget_ms": 10_001})["errors"]


def test_solver_time_is_limited_by_what_was_used(make_api, redis):
    api = make_api(rate_limits={"solver_ms": Rate(5000, 60)})
    near_the_end = {"seed": "bench-2", "moves": winning_moves("classic", "bench-2")[:-1], "budget_ms": 10_000}
    assert [api.post("/v1/solutions", near_the_end).status for _ in range(3)] == [200] * 3
    redis.incrby("k:limit:solver_ms:127.0.0.1", 5000)
    assert api.post("/v1/solutions", near_the_end).problem == (429, "rate_limited")
