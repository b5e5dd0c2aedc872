"""Generated requests, valid and not, against a live instance with real ids and tokens."""

from datetime import date, timedelta

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from tests.outbound.listener import Listener
from tests.support.api import PRECISE_SPEC, SPEC, Api
from tests.support.people import enter, signed, start_match
from tests.support.servers import ADMIN_KEY, Instance

CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# The solver has this in one move.
QUICK_DAY = {"seed": "bench-2", "goal": {"type": "cards", "count": 1}}
OPERATIONS = {operation["operationId"]: operation for item in SPEC["paths"].values() for operation in item.values()}


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    settings = {"rate_limits": "off", "redis_timeout_ms": 30_000, "outbound_networks": "127.0.0.1"}
    with Instance(tmp_path_factory.mktemp("schemathesis"), **settings) as running:
        yield running


@pytest.fixture(scope="module")
def listener():
    with Listener() as running:
        yield running


@pytest.fixture
def webhook(instance, listener):
    """Path parameters for a real webhook and delivery. No webhook is left afterwards."""
    api = Api(instance.url)
    webhook_id = api.post("/v1/webhooks", {"url": listener.url}, token=ADMIN_KEY)["id"]
    yield {"webhook_id": webhook_id, "notice_id": api.post(f"/v1/webhooks/{webhook_id}/test", token=ADMIN_KEY)["id"]}
    for left in api.get("/v1/webhooks", token=ADMIN_KEY)["webhooks"]:
        api.call("DELETE", f"/v1/webhooks/{left['id']}", token=ADMIN_KEY)


@pytest.fixture(scope="module")
def schema(instance):
    return schemathesis.openapi.from_dict(PRECISE_SPEC)


def example_of(name):
    return OPERATIONS[name]["requestBody"]["content"]["application/json"]["example"]


def real_things(api, name):
    """Path parameters that exist, and a token for each security scheme."""
    game = api.deal(seed="hello").created
    player = signed(name)
    challenge = api.post("/v1/challenges", {"seed": "hello", "attempts": 100}, token=player)
    enter(api, challenge["id"], player).play("resign")
    match = start_match(api)[0].created
    api.call("PUT", f"/v1/series/{name}", {"winnable": False}, token=ADMIN_KEY)
    if "stream" in name:  # Only a stream of something that has ended comes to an end.
        for path, token in ((f"games/{game['id']}", game["token"]), (f"matches/{match['id']}", match["token"])):
            api.post(f"/v1/{path}/moves", {"moves": [{"type": "resign"}]}, token=token)
    parameters = {
        "game_id": game["id"],
        "match_id": match["id"],
        "challenge_id": challenge["id"],
        "player_id": api.get("/v1/players/me", token=player)["id"],
        "name": name,
    }
    if "Day" in name:
        parameters["date"] = str(date.today() + timedelta(5))
        api.call("PUT", f"/v1/series/{name}/days/{parameters['date']}", QUICK_DAY, token=ADMIN_KEY)
    if name in ("deleteSite", "rotateKeyOfSite"):
        parameters["name"] = api.call("PUT", f"/v1/sites/{name}", token=ADMIN_KEY)["name"]
    parameters["group_id"] = (group := api.post("/v1/groups", {"name": name}, token=player))["id"]
    parameters["invite"] = group["invite"]
    later = {"opens_at": f"{date.today() + timedelta(2)}T00:00:00Z"}
    tournament = api.post("/v1/tournaments", {"title": name, "rounds": [{}, later]}, token=ADMIN_KEY)
    parameters |= {"tournament_id": tournament["id"], "round_id": tournament["rounds"][1]["id"]}
    if "Race" in name or "Seat" in name:
        parameters["challenge_id"] = race = api.post("/v1/challenges", {"seats": 2}, token=player)["id"]
        if "stream" in name:
            api.call("DELETE", f"/v1/challenges/{race}", token=ADMIN_KEY)
    if "Ladder" in name:
        api.call("PUT", f"/v1/ladders/{name}", {"winnable": False}, token=ADMIN_KEY)
    if "Member" in name:
        parameters["member_id"] = api.post("/v1/site/members", {"name": name, "role": "viewer"}, token=ADMIN_KEY)["id"]
    if name == "getLogo":
        api.call("PUT", "/v1/site/logo", example_of("putLogo"), token=ADMIN_KEY)
    seat = match if "match" in name.lower() else game
    return parameters, {"gameToken": seat["token"], "playerToken": player, "adminKey": ADMIN_KEY}


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_reply_fits_the_document(instance, schema, listener, webhook, name):
    operation, statuses = schema.find_operation_by_id(name), set()
    parameters, tokens = real_things(Api(instance.url), name)
    parameters |= webhook
    schemes = [scheme for option in OPERATIONS[name]["security"] for scheme in option if scheme in tokens]
    modes = [GenerationMode.POSITIVE, *[GenerationMode.NEGATIVE] * ("requestBody" in OPERATIONS[name])]

    @settings(max_examples=12 if len(modes) > 1 else 4, database=None)
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def send(case):
        case.path_parameters = {parameter: parameters[parameter] for parameter in case.path_parameters or ()}
        (case.query or {}).pop("token", None)
        headers = {"Authorization": f"Bearer {tokens[schemes[0]]}" if schemes else ""}
        if isinstance(case.body, dict) and type(case.body.get("budget_ms")) is int:
            case.body["budget_ms"] = min(case.body["budget_ms"], 50)
        rounds = case.body.get("rounds") if isinstance(case.body, dict) else None
        for deal in rounds if isinstance(rounds, list) else [case.body]:
            if isinstance(deal, dict) and (deal.get("winnable") or deal.get("difficulty")):
                # Some rules and goals would make each search run its full time.
                deal |= {"variant": "turn-one", "rules": None}
                deal |= dict.fromkeys(deal.keys() & {"goal", "move_limit"})
        if isinstance(case.body, dict) and name == "putSeries":
            case.body |= {"winnable": False, "weekdays": None}  # Or it would search for a deal for each goal.
        if isinstance(case.body, dict) and name in ("planDay", "previewDay", "changeRound", "previewRound"):
            case.body |= QUICK_DAY
        if isinstance(case.body, dict) and name == "joinGroup" and isinstance(case.body.get("invite"), str):
            case.body["invite"] = parameters["invite"]
        if isinstance(case.body, dict) and isinstance(case.body.get("url"), str):
            case.body["url"] = listener.url  # The service would call a made-up address.
        response = case.call(base_url=instance.url, headers=headers, timeout=180)
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    send()
    assert statuses - {401, 403, 404}, "No request got past the credentials."
