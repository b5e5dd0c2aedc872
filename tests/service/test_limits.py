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


def test_guests_challenges_and_long_histories_are_limited(make_api):
    api = make_api(rate_limits=dict.fromkeys(["guests", "challenges", "replays"], Rate(1, 60)))
    short, long = api.deal(), api.deal()
    long.play("d undo " * 250)
    assert [api.post("/v1/players", {"name": "a"}).status for _ in range(2)] == [201, 429]
    assert [api.post("/v1/challenges", token=signed("creator")).status for _ in range(2)] == [201, 429]
    assert [game.get("/events").status for game in (long, long, short)] == [200, 429, 200]
