from klondike.infra.core.settings import Rate
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY


def test_creating_games_is_limited_by_address_across_instances(make_api):
    first, second = (make_api(rate_limits={"games": Rate(3, 60)}) for _ in range(2))
    replies = [api.post("/v1/games") for api in (first, second, first, second)]
    assert [reply.status for reply in replies] == [201, 201, 201, 429]
    assert 1 <= int(replies[-1].headers["Retry-After"]) <= 60
    assert first.post("/v1/games", address="192.0.2.1").status == 201


def test_moves_are_limited_by_game_across_instances(make_api, clock):
    first, second = (make_api(rate_limits={"moves": Rate(3, 60)}) for _ in range(2))
    game = first.deal()
    replies = [game.through(api).play(word) for api, word in zip((first, second) * 2, "drdd", strict=True)]
    assert [reply.status for reply in replies] == [200, 422, 200, 429]
    assert (replies[-1].headers["Retry-After"], game.get()["version"]) == ("21", 2)
    assert first.deal().play("d").status == 200
    clock.advance(21)
    assert game.play("d").status == 200


def test_failed_credentials_are_limited_and_good_ones_still_work(make_api):
    game = make_api(rate_limits={"credentials": Rate(2, 60)}).deal()
    assert [game.get(token="wrong").status for _ in range(3)] == [401, 401, 429]
    assert game.get().status == 200


def test_an_address_that_keeps_failing_cannot_go_on_guessing_the_organisers_key(make_api):
    api = make_api(rate_limits={"credentials": Rate(2, 60)})
    assert [api.get("/v1/series", token=key).status for key in (ADMIN_KEY, "a", "b", ADMIN_KEY)] == [200, 401, 401, 429]


def test_failures_never_block_a_strong_key_and_players_failures_block_none(make_api):
    strong, rates = "0123456789abcdef" * 2, {"credentials": Rate(2, 60)}
    api = make_api(rate_limits=rates)
    assert [api.get("/v1/series", token=signed("a", exp=1)).status for _ in range(3)] == [401, 401, 429]
    assert api.get("/v1/series", token=ADMIN_KEY).status == 200
    api = make_api(rate_limits=rates, admin_key=strong)
    site_key = api.call("PUT", "/v1/sites/paper", {}, token=strong)["admin_key"]
    for path, key in [("/v1/series", strong), ("/sites/paper/v1/series", site_key)]:
        assert [api.get(path, token=one).status for one in ("a", "b", "c", key)] == [401, 401, 429, 200]


def test_the_organisers_key_on_a_players_route_is_explained_but_not_to_a_guesser(make_api):
    api = make_api(rate_limits={"credentials": Rate(2, 60)})
    detail = api.get("/v1/players/me", token=ADMIN_KEY)["detail"]
    assert detail == "That is the organiser's key, and this route needs a player's token."
    assert [api.get("/v1/players/me", token=key).status for key in ("a", "b", ADMIN_KEY)] == [401, 429, 429]


def test_the_organisers_challenges_and_matches_are_not_limited(make_api):
    api = make_api(rate_limits=dict.fromkeys(["games", "challenges", "matches", "credentials"], Rate(1, 60)))
    for path, body in [("/v1/challenges", {"seed": "bench-2"}), ("/v1/matches", {"mode": "race"})]:
        assert [api.post(path, body, token=ADMIN_KEY).status for _ in range(3)] == [201] * 3


def test_guests_challenges_and_long_histories_are_limited(make_api):
    api = make_api(rate_limits=dict.fromkeys(["guests", "challenges", "replays"], Rate(1, 60)))
    short, long = api.deal(), api.deal()
    long.play("d undo " * 250)
    assert [api.post("/v1/players", {"name": "a"}).status for _ in range(2)] == [201, 429]
    assert [api.post("/v1/challenges", token=signed("creator")).status for _ in range(2)] == [201, 429]
    assert [game.get("/events").status for game in (long, long, short)] == [200, 429, 200]
