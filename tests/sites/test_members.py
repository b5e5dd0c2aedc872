"""The first test is made from the route table, so a new route is covered at once."""

import pytest

from klondike.infra.core.errors import Missing
from klondike.infra.core.roles import ROLES
from klondike.infra.http.call import Call
from tests.challenges.contests import FIRST_ACE, attempt, id_of, organiser, rows_of
from tests.support.routes import OPERATIONS, Furnished
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET
from tests.support.stored import keys_naming

RESULTS = """
    listChallenges getChallenge getLeaderboard listEntries getEntry getEntryRecord listSeries getToday getStandings
    listTournaments getTournament getTournamentStandings getRaceProgress streamRace getLadderStandings getGroup
    getOwnMember listPlayerEntries
"""
GAMES = (
    "getGame getScores getRecord listEvents streamGame reviewGame getMatch getMatchRecord listMatchEvents streamMatch"
)
RACES = "createChallenge startRace rematchRace voidChallenge"
RULINGS = "ruleOnEntry ruleOnPlayerEntries"
# Every other route that takes a key is an owner's alone. Opening one to another role takes a word here.
ALLOWED = {
    "viewer": f"{RESULTS} getUsage",
    "moderator": f"{RESULTS} {RULINGS} findPlayers getPlayer moderatePlayer removeGroupMember deleteGroup",
    "editor": f"""{RESULTS} {GAMES} {RACES} {RULINGS} putSeries retireSeries listDays planDay previewDay getPlannedDay
        clearPlannedDay previewPlan createTournament changeTournament addRound putLadder retireLadder
        changeRound previewRound getPlannedRound deleteTournament""",
    "backend": f"""{RESULTS} {GAMES} {RACES} createGame createMatch listResults findPlayers getPlayer exportPlayer
        erasePlayer grantToGame grantToPlayer""",
}


@pytest.fixture
def backend():
    return "fakeredis"


def invite(api, role, by=ADMIN_KEY, **options):
    return api.post("/v1/site/members", {"name": f"The {role}", "role": role}, token=by, **options)


def test_each_role_reaches_just_its_own_routes(api, monkeypatch):
    site, keys = Furnished(api, ADMIN_KEY, PLAYER_SECRET), {role: invite(api, role)["key"] for role in ROLES}
    reached = {role: set() for role in ROLES}
    operations = [operation for operation in OPERATIONS if "adminKey" in operation.credentials]

    def stop_after_the_gate(call, limits):
        reached[call.caller.member.role].add(call.environ["klondike.operation"])
        raise Missing("handler")

    monkeypatch.setattr(Call, "read_input", stop_after_the_gate)
    for operation in operations:
        for role, key in keys.items():
            status = (
                api.target.test_client()
                .open(site.path_of(operation), method=operation.method, headers={"Authorization": f"Bearer {key}"})
                .status_code
            )
            assert status == (404 if operation.name in reached[role] else 403), (operation.name, role)
    assert reached.pop("owner") == {operation.name for operation in operations}
    downloads = {operation.name for operation in operations if operation.fixed_query}
    assert {role: names - downloads for role, names in reached.items()} == {
        role: set(names.split()) for role, names in ALLOWED.items()
    }


def test_only_some_roles_see_a_secret_deal_or_a_subject(api, clock):
    challenge_id = organiser(api, "POST", "challenges", FIRST_ACE)["id"]
    attempt(api, clock, challenge_id, "a", "AH>f")
    path, seen = f"/v1/challenges/{challenge_id}", {}
    for role in ROLES:
        key = invite(api, role)["key"]
        record = api.get(f"{path}/entries/{id_of(api, 'a')}/record", token=key)
        subject = api.get(f"{path}/entries", token=key)["entries"][0]["subject"]
        assert rows_of(api.get(f"{path}/leaderboard.csv", token=key).text)[0].get("subject") == subject
        seen[role] = record.status, record.json.get("seed"), subject
    assert seen == {
        "owner": (200, "bench-2", "a"),
        "editor": (200, "bench-2", "a"),
        "moderator": (409, None, "a"),
        "backend": (409, None, "a"),
        "viewer": (409, None, None),
    }


def test_a_back_end_makes_and_voids_only_races(api):
    key, other = invite(api, "backend")["key"], organiser(api, "POST", "challenges", {})["id"]
    race = api.post("/v1/challenges", {"seats": 2}, token=key)
    assert (race.status, api.post("/v1/challenges", {}, token=key).status) == (201, 403)
    assert [api.call("DELETE", f"/v1/challenges/{one}", token=key).status for one in (race["id"], other)] == [204, 403]


def test_a_member_is_added_once_changed_and_removed_on_every_instance(api, make_api, redis, clock):
    other, (made, again) = make_api(), (invite(api, "viewer", key="once") for _ in range(2))
    assert (again.json, keys_naming(redis, made["key"])) == (made.json, [])
    assert [one["id"] for one in organiser(api, "GET", "site/members")["members"]] == ["site", made["id"]]
    assert other.get("/v1/site/members/me", token=made["key"])["permissions"] == ["read_results", "read_usage"]

    organiser(api, "PATCH", f"site/members/{made['id']}", {"role": "owner", "name": "Chief"})
    clock.advance(2)
    assert other.call("DELETE", "/v1/site/members/site", token=made["key"]).problem == (409, "last_owner")
    assert other.call("DELETE", "/v1/series/daily", token=made["key"]).status == 204
    clock.advance(1)
    organiser(api, "DELETE", f"site/members/{made['id']}")
    clock.advance(2)
    assert other.get("/v1/usage", token=made["key"]).status == 401
    log = [(entry["action"], entry["by"]["name"]) for entry in organiser(api, "GET", "log")["entries"]]
    assert log[:2] == [("removeMember", "The site's key"), ("retireSeries", "Chief")]


def test_a_members_key_works_only_on_its_own_site(api):
    paper = organiser(api, "PUT", "sites/paper", {})
    key = invite(api.at_site("paper"), "owner", by=paper["admin_key"])["key"]
    assert [one.get("/v1/usage", token=key).status for one in (api.at_site("paper"), api)] == [200, 401]


@pytest.mark.parametrize("request_key", ["once", None])
def test_a_lost_reply_to_a_rotation_locks_nobody_out(api, request_key):
    old, site = organiser(api, "PUT", "sites/paper", {})["admin_key"], api.at_site("paper")

    def rotate(key):
        return site.post("/v1/site/keys", {"key": "admin_key", "overlap_seconds": 0}, token=old, key=key)

    lost = rotate(request_key)["admin_key"]
    assert (site.get("/v1/site", token=old).status, rotate("another").status) == (401, 401)
    new = rotate(request_key)["admin_key"]
    assert (site.get("/v1/site", token=new).status, new == lost) == (200, request_key is not None)
    assert rotate(None).status == 401


def test_a_sites_log_shows_that_the_root_changed_its_key(api):
    organiser(api, "PUT", "sites/paper", {})
    key = organiser(api, "POST", "sites/paper/keys", {"key": "admin_key"})["admin_key"]
    (entry,) = api.at_site("paper").get("/v1/log", token=key)["entries"]
    assert (entry["action"], entry["by"]["id"]) == ("rotateKey", "root")
