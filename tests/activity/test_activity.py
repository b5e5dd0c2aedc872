from tests.support.people import challenge, enter, me, signed, start_match
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming

DAY = 86_400


def log(api, query=""):
    return api.get(f"/v1/log?{query}", token=ADMIN_KEY)


def test_usage_counts_each_result_once_on_the_day_of_its_deal(api, clock):
    results, site = [], api.root_site
    site.consumers.append(results.append)
    for name in "abc":
        api.deal(signed(name)).play("resign")
    api.deal(seed="bench-2", goal={"type": "cards", "count": 1}).play("AH>f")
    api.deal(signed("untouched"), time_limit_seconds=1)
    overnight = api.deal(signed("a"))
    clock.advance(DAY)
    overnight.play("resign")
    for name in "bcd":
        api.deal(signed(name)).play("resign")
    start_match(api)[0].play("resign")
    api.settle()
    for result in results.copy():
        site.consumers.deliver(result)

    assert sum(result.kind == "game" for result in results) == 18
    assert api.get("/v1/usage?days=2", token=ADMIN_KEY)["days"] == [
        {"date": "2031-05-14", "players": 3, "games": 5, "wins": 1, "matches": 0, "returned": 2},
        {"date": "2031-05-15", "players": 3, "games": 3, "wins": 0, "matches": 1, "returned": None},
    ]
    assert len(api.get("/v1/usage", token=ADMIN_KEY)["days"]) == 90


def test_the_log_holds_the_organisers_changes_and_no_refusal_secret_or_deal(api, redis):
    issuer = {"issuer": "https://login.example", "audience": "cards"}
    api.call("PATCH", "/v1/site", {"issuers": [{**issuer, "secret": "s" * 40}]}, token=ADMIN_KEY)
    api.call("DELETE", "/v1/series/none", token=ADMIN_KEY)
    api.call("PATCH", "/v1/site", {"colour": "red"}, token=ADMIN_KEY)
    api.deal(ADMIN_KEY)
    challenge(api)
    api.call("DELETE", "/v1/series/daily", token=ADMIN_KEY)
    assert [(one["action"], one["summary"], one["subject"], one["changes"]) for one in log(api)["entries"]] == [
        ("retireSeries", "Retire a series", {"name": "daily"}, {}),
        ("changeSite", "Change this site's settings", {}, {"issuers": [issuer]}),
    ]
    assert [log(api, f"limit=1&offset={offset}")["has_more"] for offset in (0, 1)] == [True, False]


def test_erasure_leaves_what_was_done_but_not_to_whom(api, redis):
    token, challenge_id = signed("a"), challenge(api)
    enter(api, challenge_id, token).play("resign")
    player_id = me(api, token)["id"]
    api.call("PATCH", f"/v1/challenges/{challenge_id}/entries/{player_id}", {"disqualified": True}, token=ADMIN_KEY)
    api.call("PATCH", f"/v1/players/{player_id}", {"name": "Given Name"}, token=ADMIN_KEY)
    api.call("DELETE", f"/v1/players/{player_id}", token=ADMIN_KEY)
    assert [(one["subject"]["player_id"], one["changes"]) for one in log(api)["entries"]] == [
        ("erased", {}),
        ("erased", {}),
        ("erased", {"disqualified": True}),
    ]
    assert [key for key in keys_naming(redis, player_id, "Given Name") if ":notices:" not in key] == []
