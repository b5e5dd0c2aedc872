"""What a route declares is enforced. These tests are made from the route table, so a new route is covered at once."""

import pytest
from flask import after_this_request

from tests.support.people import guest, signed
from tests.support.routes import OPERATIONS, Furnished
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET
from tests.support.stored import everything_stored

METRICS_KEY = "the-metrics-key-0123"
# Every other route is the organiser's alone. Opening one to anyone else takes a line here.
OPEN_TO_ANYONE = """
    listVariants createGame replayRecord createDeals solveRecord gradeDeal
    createGuest getChallenge getLeaderboard getEntryRecord
    getSeries getToday listPastDays createMatch checkInvite joinMatch getTheme getHealth getReadiness
    getStandings listTournaments getTournament getTournamentStandings getGroup openSocket reviewRecord
    getRaceProgress streamRace listLadders getLadder getLadderStandings getLogo
"""
OPEN_TO_PLAYERS = """
    reviewGame
    getGame deleteGame playMoves pauseGame resumeGame retryGame getScores getRecord listEvents streamGame getHint
    getMe renameMe eraseMe listMyGames addOfflineGame exportMe mergeGuest createChallenge enterChallenge
    listMyDays resetMyStats rematch listMyMatches getMatch playMatchMoves getMatchRecord listMatchEvents streamMatch
    voidChallenge listMyChallenges createGroup listMyGroups joinGroup leaveGroup removeGroupMember deleteGroup
    takeSeat giveUpSeat startRace rematchRace enterLadder
"""


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def site(make_api):
    return Furnished(make_api(metrics_key=METRICS_KEY, rate_limits={}), ADMIN_KEY, PLAYER_SECRET)


def test_only_the_listed_routes_are_open_to_others_than_the_organiser():
    anyone = {
        one.name.removesuffix("Csv").removesuffix("Xlsx")
        for one in OPERATIONS
        if not one.credentials or None in one.credentials
    }
    players = {
        one.name.removesuffix("Csv").removesuffix("Xlsx")
        for one in OPERATIONS
        if {"playerToken", "gameToken"} & set(one.credentials)
    }
    assert (anyone, players - anyone) == (set(OPEN_TO_ANYONE.split()), set(OPEN_TO_PLAYERS.split()))


def test_every_route_refuses_every_wrong_credential_and_changes_nothing(site, redis):
    other = site.api.deal().created
    before, tried = everything_stored(redis), 0
    for operation in (one for one in OPERATIONS if one.credentials):
        true = {None: None, "metricsKey": METRICS_KEY, **site.credentials(operation)}
        wrong = {kind: token for kind, token in true.items() if kind not in operation.credentials}
        wrong |= {"nonsense": "nonsense", "forged": signed("owner", secret="x" * 40), "cut": ADMIN_KEY[:-1]}
        wrong |= {"another game's": other["token"], "another watcher's": other["watch_token"]}
        if "gameToken" in operation.credentials:
            wrong |= {"another player's": site.guest}
        for kind, token in wrong.items():
            is_known = "gameToken" in operation.credentials and kind in ("watchToken", "another player's")
            assert site.call(operation, token).status == (403 if is_known else 401), (operation.name, kind)
            tried += 1
    assert tried > 300
    assert everything_stored(redis) == before


def test_every_declared_body_and_query_is_checked(site):
    for operation in OPERATIONS:
        token = next(filter(None, map(site.credentials(operation).get, operation.credentials)), None)
        if operation.body:
            reply = site.call(type(operation)(**{**vars(operation), "body_example": {"colour": "red"}}), token)
            assert "colour" in reply["errors"], operation.name
        for name in {"limit", "since", "days"} & set(operation.query.fields if operation.query else ()):
            assert list(site.call(operation, token, query=f"?{name}=many")["errors"]) == [name], operation.name


def test_whatever_is_created_under_a_credential_takes_an_idempotency_key():
    creating = [one for one in OPERATIONS if 201 in one.answers and one.credentials and one.method == "POST"]
    keyless = [one.name for one in creating if not one.creates and "Idempotency-Key" not in one.headers]
    assert keyless == ["rematchRace"]  # A race has one rematch, which a repeat gets too.


@pytest.mark.parametrize("path", ["/v1/games", "/v1/matches", "/v1/challenges"])
def test_a_key_creates_once_and_two_callers_keys_never_meet(api, make_api, clock, path):
    callers = [guest(api), signed("a"), ADMIN_KEY]
    first = [api.post(path, token=token, key="1") for token in callers]
    clock.advance(5)
    assert [make_api().post(path, token=token, key="1").json for token in callers] == [one.json for one in first]
    assert len({reply["id"] for reply in first}) == 3
    assert api.post(path, {"seed": "a"}, token=callers[0], key="1").problem == (422, "idempotency_key_reused")


def test_without_a_credential_a_key_gives_nobody_anothers_game(api):
    assert api.post("/v1/games", key="1")["token"] != api.post("/v1/games", key="1")["token"]


def test_ordinary_flask_hooks_work(make_api):
    with_after, with_before = make_api(), make_api()

    def mark(response):
        response.headers["X-Seen"] = f"{response.status_code} {len(response.get_data()) > 0}"
        return response

    with_after.target.after_request(mark)
    with_before.target.before_request(lambda: after_this_request(mark) and None)
    for api in (with_after, with_before):
        game = api.deal()
        replies = [game.play("d"), game.play("r"), game.delete(), api.get("/nowhere")]
        assert [reply.headers["X-Seen"] for reply in replies] == ["200 True", "422 True", "204 False", "404 True"]


def test_a_public_record_takes_a_players_token_and_refuses_a_stale_one(site, clock):
    clock.advance(2 * 86_400)
    path = f"/v1/challenges/{site.ids['challenge_id']}/entries/{site.ids['player_id']}/record"
    tokens = None, signed("owner"), signed("owner", exp=1)
    assert [site.api.get(path, token=token).status for token in tokens] == [200, 200, 401]
