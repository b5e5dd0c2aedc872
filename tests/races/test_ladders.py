from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openskill.models import BradleyTerryFull

from klondike.features.ladders.waiting import Entrance, WaitingRace, WaitingRoom
from tests.challenges.contests import FIRST_ACE, deal_first_ace, id_of, organiser, rows_of, rule, token_of
from tests.support.api import Seat
from tests.support.people import board, guest, me, names
from tests.support.stored import keys_naming

DAY = 86_400
WIN, RESIGN = "AH>f", "resign"
on_one_store = pytest.mark.parametrize("backend", ["fakeredis"])


def set_up(api, **terms):
    assert organiser(api, "PUT", "ladders/club", {"winnable": False, "goal": FIRST_ACE["goal"], **terms}).status == 200


@pytest.fixture(autouse=True)
def club(api, monkeypatch):
    deal_first_ace(monkeypatch)
    set_up(api)


def ask(api, who, address=None):
    address = address or f"192.0.2.{sum(who.encode()) % 250}"
    return api.post("/v1/ladders/club/games", token=token_of(who), address=address)


def play(api, clock, who, line, seconds=10, **options):
    """Returns the race's id."""
    game = ask(api, who, **options)
    clock.advance(seconds)
    assert Seat(api, f"/v1/games/{game['id']}", game.json).play(line).status == 200
    return game["challenge_id"]


def rating(api, who):
    return me(api, token_of(who))["stats"]["ladders"].get("club", {}).get("rating")


def standings(api):
    return api.get("/v1/ladders/club/standings")


def test_two_strangers_race_on_a_deal_that_is_secret_until_both_are_done(api, clock):
    race_id = play(api, clock, "a", WIN)
    assert api.get(f"/v1/challenges/{race_id}")["seed"] is None
    assert api.post(f"/v1/challenges/{race_id}/games", token=token_of("b")).status == 403
    assert "watch_" not in api.get(f"/v1/challenges/{race_id}/progress", token=token_of("a")).text
    assert board(api, race_id)["entries"][0]["rating_change"] is None

    game, again = ask(api, "b"), ask(api, "b")
    assert (game.status, again.status, game["challenge_id"], again["id"]) == (201, 200, race_id, game["id"])
    assert api.get(f"/v1/challenges/{race_id}/progress")["racers"][0]["timeline"] == [[10_000, 1]]
    api.call("DELETE", f"/v1/games/{game['id']}", token=game["token"])
    assert api.get(f"/v1/challenges/{race_id}")["seed"] == "bench-2"
    assert [one["rating_change"] for one in board(api, race_id)["entries"]] == [105, -105]
    own = {"rating": 1605, "provisional": True, "played": 1, "won": 1}
    assert me(api, token_of("a"))["stats"]["ladders"] == {"club": own}
    assert (names(standings(api)), standings(api)["entries"][0].items() >= own.items()) == (["a", "b"], True)
    assert [row["rating"] for row in rows_of(organiser(api, "GET", "ladders/club/standings.csv").text)] == [
        "1605",
        "1395",
    ]
    assert [one["id"] for one in organiser(api, "GET", "challenges?ladder=club")["challenges"]] == [race_id]


@on_one_store
def test_the_quick_ladder_is_there_from_the_start(api):
    quick = api.get("/v1/ladders/quick")
    terms = [quick[name] for name in ("variant", "winnable", "seats", "time_limit_seconds", "scouting")]
    assert terms == ["turn-one", True, 2, 600, "blocked"]
    assert [one["name"] for one in api.get("/v1/ladders")["ladders"]] == ["club", "quick"]


@on_one_store
@pytest.mark.parametrize(("peer", "races"), [("10.0.0.2", 1), ("198.51.100.1", 2)])
def test_only_a_local_proxy_that_is_not_listed_may_say_who_is_behind_it(api, peer, races):
    entered = [
        api.post("/v1/ladders/club/games", token=token_of(who), address=peer, headers={"X-Forwarded-For": address})
        for who, address in (("a", "192.0.2.1"), ("b", "192.0.2.2"))
    ]
    assert len({game["challenge_id"] for game in entered}) == races


@on_one_store
def test_nobody_meets_their_own_address_their_own_guest_or_one_rival_twice_in_a_day(api, clock):
    token = guest(api)
    first = play(api, clock, token, RESIGN, address="198.51.100.1")
    api.post("/v1/players/me/merge", {"guest_token": token}, token=token_of("a"))
    second = play(api, clock, "a", RESIGN, address="198.51.100.1")
    third = play(api, clock, "a", RESIGN, address="198.51.100.1")
    assert play(api, clock, "c", RESIGN, address="198.51.100.1") not in (first, second, third)
    organiser(api, "DELETE", f"players/{id_of(api, 'c')}")
    met = [play(api, clock, "b", RESIGN) for _ in range(3)]
    assert len(set(met) & {first, second, third}) == 1

    clock.advance(DAY + 1000)
    api.settle()
    assert play(api, clock, "a", WIN) == play(api, clock, "b", WIN)


@on_one_store
def test_the_range_widens_as_a_race_waits_and_after_a_day_it_is_unrated(api, clock):
    room, far = WaitingRoom(api.wiring.root, "other"), Entrance(2000, "there", ["b"])
    room.add(waiting := WaitingRace("a" * 16, clock(), "here", "a"), 1500)
    assert room.suitable(far) == []
    clock.advance(301)
    assert room.suitable(far) == [waiting]

    race_id = play(api, clock, "a", WIN)
    clock.advance(DAY + 600)
    api.settle()
    assert (board(api, race_id)["final"], rating(api, "a")) == (True, None)
    assert play(api, clock, "b", WIN) != race_id


@on_one_store
def test_someone_who_finds_the_nearest_races_taken_looks_further(api, clock):
    room = WaitingRoom(api.wiring.root, "other")
    for number in range(45):
        room.add(WaitingRace(f"{number:016}", clock(), "here", str(number)), 1500)
    newcomer = Entrance(1500, "there", ["b"])
    nearest, tries = room.suitable(newcomer), room.to_try(newcomer)
    assert len(nearest) == 40
    assert next(tries) in nearest
    room.remove(*nearest)
    assert len(set(tries) - set(nearest)) == 5


@on_one_store
def test_leaving_is_a_loss_and_giving_up_sooner_gains_nothing(api, clock):
    play(api, clock, "a", WIN)
    ask(api, "b")
    clock.advance(600)
    api.settle()
    play(api, clock, "c", RESIGN, seconds=50)
    play(api, clock, "d", RESIGN, seconds=1)
    assert [rating(api, who) for who in "abcd"] == [1605, 1395, 1500, 1500]


@on_one_store
def test_guests_can_be_left_out_and_a_retired_ladder_gives_no_game(api):
    set_up(api, guests=False)
    assert ask(api, guest(api)).status == 403
    under_way = ask(api, "a")
    organiser(api, "DELETE", "ladders/club")
    assert (ask(api, "a")["id"], ask(api, "b").status, standings(api).status) == (under_way["id"], 404, 200)


@on_one_store
def test_a_rating_outlives_its_races_and_an_erased_rival(api, redis, clock):
    play(api, clock, "a", WIN)
    play(api, clock, "b", RESIGN)
    erased_id = id_of(api, "b")
    organiser(api, "DELETE", f"players/{erased_id}")
    assert [key for key in keys_naming(redis, erased_id) if ":notices:" not in key] == []
    clock.advance(10 * DAY)
    play(api, clock, "a", WIN)
    play(api, clock, "c", RESIGN)
    assert [(one["played"], one["rating"] > 1605) for one in standings(api)["entries"]] == [(2, True), (1, False)]


def test_a_crowd_all_get_a_game_and_overfill_no_race(api, make_api):
    instances = [make_api(), make_api()]
    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(lambda n: ask(instances[n % 2], f"p{n // 2}", f"192.0.2.{n // 2}"), range(20)))
    assert len({game["id"] for game in games}) == 10
    racers = [api.get(f"/v1/challenges/{one}/progress")["racers"] for one in {game["challenge_id"] for game in games}]
    assert (sum(map(len, racers)), max(map(len, racers))) == (10, 2)


RACE = st.tuples(st.permutations("abg"), st.booleans(), st.booleans())
CORRECTION = st.one_of(
    st.tuples(st.sampled_from(["disqualify", "reinstate", "void"]), st.integers(0, 3), st.integers(0, 1)),
    st.tuples(st.sampled_from(["ban", "unban"]), st.sampled_from("ab"), st.none()),
    st.just(("merge", None, None)),
)


@on_one_store
@settings(max_examples=8, database=None)
@given(races=st.lists(RACE, min_size=2, max_size=4), corrections=st.lists(CORRECTION, min_size=2, max_size=5))
def test_ratings_are_a_recount_of_the_races(api, redis, clock, races, corrections):
    """The recount knows only what was played and ruled, and calls the library itself."""
    redis.flushall()
    clock.advance(2)
    set_up(api)
    tokens, model = {"a": "a", "b": "b", "g": guest(api)}, BradleyTerryFull()
    ids = {who: id_of(api, token) for who, token in tokens.items()}
    played, heirs, banned = [], {who: who for who in tokens}, set()

    def recount():
        ratings, counts = {}, dict.fromkeys(tokens, 0)
        for race in played:
            owners = [heirs[who] for who in race["who"]]
            out = [race["out"][seat] or owners[seat] in banned for seat in (0, 1)]
            ranks = [3 if out[seat] else seat if race["won"][seat] else 2 for seat in (0, 1)]
            for seat in () if race["void"] or owners[0] == owners[1] else (0, 1):
                teams = [[ratings.get(owners[seat], model.rating())], [race["before"][1 - seat]]]
                ratings[owners[seat]] = model.rate(teams, ranks=[ranks[seat], ranks[1 - seat]])[0][0]
                counts[owners[seat]] += 1
        return ratings, counts

    for order, *won in races:
        who, (ratings, _) = order[:2], recount()
        race_id = play(api, clock, tokens[who[0]], WIN if won[0] else RESIGN, address="192.0.2.1")
        clock.advance(3600)
        assert race_id == play(api, clock, tokens[who[1]], WIN if won[1] else RESIGN, 20, address="192.0.2.2")
        before = [ratings.get(one, model.rating()) for one in who]
        played.append({"id": race_id, "who": who, "won": won, "before": before, "out": [False, False], "void": False})
        clock.advance(DAY)

    for what, subject, seat in corrections:
        if what == "merge":
            if "a" not in banned:
                api.post("/v1/players/me/merge", {"guest_token": tokens["g"]}, token=token_of("a"))
                heirs["g"] = "a"
        elif what in ("ban", "unban"):
            organiser(api, "PATCH", f"players/{ids[subject]}", {"banned": what == "ban"})
            banned = banned | {subject} if what == "ban" else banned - {subject}
        elif what == "void":
            played[subject % len(played)]["void"] = True
            organiser(api, "DELETE", f"challenges/{played[subject % len(played)]['id']}")
        else:
            race = played[subject % len(played)]
            race["out"][seat] = what == "disqualify"
            rule(api, race["id"], ids[race["who"][seat]], race["out"][seat])
        ratings, counts = recount()
        expected = {
            ids[who]: (round(1500 + 40 * (one.mu - 25)), counts[who])
            for who, one in ratings.items()
            if who not in banned
        }
        assert {one["player"]["id"]: (one["rating"], one["played"]) for one in standings(api)["entries"]} == expected
