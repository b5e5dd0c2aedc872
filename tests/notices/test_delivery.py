"""Sending, retrying, and what the organiser can do about it. The tests step the sender and the clock."""

from datetime import datetime

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from klondike.features.notices.outbox import FAILURES_TO_REST
from klondike.features.notices.sender import LANES_PER_ENDPOINT
from klondike.features.notices.wiring import sender_of
from tests.outbound.listener import Listener, eventually
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming

DAY = 86_400


def end_games(api, count=1):
    for _ in range(count):
        api.deal(ADMIN_KEY).play("resign")


def seconds_until(instant, clock):
    return datetime.fromisoformat(instant).timestamp() - clock() / 1000


@pytest.mark.parametrize("backend", ["fakeredis", "redis", "cluster"])
def test_a_notice_is_signed_and_retried_under_one_id(api, hook, listener, send, clock):
    listener.status = 500
    end_games(api)
    send()
    failing = {"status": "failing", "pending": 1, "last_error": "The endpoint answered 500."}
    assert hook.call("GET").json.items() >= failing.items()
    listener.status = 204
    clock.advance(seconds_until(hook.deliveries()[0]["next_attempt_at"], clock) + 0.001)
    send()
    clock.advance(60)
    send()

    (notice,) = api.get("/v1/results", token=ADMIN_KEY)["results"]
    assert hook.verified() == [notice, notice]
    assert {one.headers["webhook-id"] for one in listener.received} == {notice["id"]}
    (delivery,) = hook.deliveries()
    assert (delivery["status"], [one["status_code"] for one in delivery["attempts"]]) == ("delivered", [500, 204])
    assert hook.call("GET").json.items() >= {"status": "ok", "pending": 0, "failing_since": None}.items()


@pytest.mark.parametrize("backend", ["fakeredis", "redis"])
def test_retries_last_three_days_and_can_be_begun_again(api, hook, listener, send, clock, redis):
    listener.status, listener.headers = 301, {"Location": f"{listener.url}/elsewhere"}
    end_games(api)
    waits = []
    while again_at := hook.deliveries()[0]["next_attempt_at"]:
        waits.append(seconds_until(again_at, clock))
        clock.advance(waits[-1] + 0.001)
        send()
    assert 3 * DAY < sum(waits) < 4 * DAY
    assert len({round(wait) for wait in waits[-5:]}) > 1  # jitter
    assert {one.path for one in listener.received} == {"/notices"}
    (failed,) = hook.deliveries("status=failed")
    assert (failed["status"], failed["attempt_count"], hook.call("GET")["failed"]) == ("failed", 15, 1)

    listener.status = 200
    assert hook.call("POST", "/resend").json.items() >= {"failed": 0, "pending": 1}.items()
    send()
    assert [one["status"] for one in hook.deliveries()] == ["delivered"]
    clock.advance(5 * DAY)
    send()
    assert hook.deliveries() == list(redis.scan_iter("*:history:*")) == list(redis.scan_iter("*:progress:*")) == []


def test_retry_after_is_honoured(api, hook, listener, send, clock):
    listener.status, listener.headers = 429, {"Retry-After": "600"}
    end_games(api)
    send()
    assert 600 <= seconds_until(hook.deliveries()[0]["next_attempt_at"], clock) < 800


def test_410_turns_it_off_and_nothing_is_lost_meanwhile(api, hook, listener, send, clock):
    listener.status = 410
    for _ in range(2):
        end_games(api)
        send()
        clock.advance(60)
    assert len(listener.received) == 1
    off = {"status": "off", "enabled": False, "turned_off_by": "endpoint", "pending": 2}
    assert hook.call("GET").json.items() >= off.items()
    listener.status = 200
    hook.call("PATCH", body={"enabled": True})
    send()
    assert [one["status"] for one in hook.deliveries()] == ["delivered"] * 2


def test_a_hanging_endpoint_holds_up_no_other(api, hook, add_hook, listener, sender):
    count = LANES_PER_ENDPOINT + 3
    with Listener() as hanging:
        hanging.answering.clear()
        stuck = add_hook(hanging)
        end_games(api, count)
        sender.work()
        eventually(lambda: (len(listener.received), len(hanging.received)) == (count, LANES_PER_ENDPOINT))
        assert stuck.call("GET")["pending"] == count
        hanging.answering.set()
        eventually(lambda: not sender.open_lanes)
        assert len({one["id"] for one in stuck.verified()}) == len(hanging.received) == count


def test_a_dead_endpoint_is_tried_once_a_second_until_it_answers(api, hook, listener, send, clock):
    listener.status = 503
    end_games(api, FAILURES_TO_REST)
    send()
    end_games(api, 5)
    for extra in (1, 2):
        send()
        assert len(listener.received) == FAILURES_TO_REST + extra
        clock.advance(1)
    listener.status = 200
    clock.advance(30)
    send()
    assert hook.call("GET").json.items() >= {"status": "ok", "pending": 0}.items()


def test_another_instance_takes_over_from_a_sender_that_stops_halfway(api, make_api, hook, listener, sender, clock):
    listener.answering.clear()
    end_games(api)
    sender.work()
    eventually(lambda: listener.received)
    other = sender_of(make_api().wiring.worker)
    end_games(api)
    other.work()
    assert other.open_lanes == 1  # the first notice is still the first sender's
    clock.advance(20)
    other.work()
    eventually(lambda: len(listener.received) == 4)
    listener.answering.set()
    eventually(lambda: not sender.open_lanes and not other.open_lanes)
    assert [(one["status"], one["attempt_count"]) for one in hook.deliveries()] == [("delivered", 2)] * 2


def test_a_secret_rotates_with_an_overlap(hook, listener, clock):
    def working(*secrets):
        hook.call("POST", "/test")
        for secret in secrets:
            try:
                yield bool(Webhook(secret).verify(listener.received[-1].body, listener.received[-1].headers))
            except WebhookVerificationError:
                yield False

    (second,) = {hook.call("POST", "/secret", {"overlap_seconds": 60}, key="once")["secret"] for _ in range(2)}
    third = hook.call("POST", "/secret")["secret"]
    assert list(working(hook.secret, second, third)) == [True, True, True]
    clock.advance(60)
    assert list(working(hook.secret, second, third)) == [False, True, True]
    fourth = hook.call("POST", "/secret", {"overlap_seconds": 0})["secret"]
    assert list(working(second, third, fourth)) == [False, False, True]
    assert "whsec_" not in hook.call("GET").text + hook.api.get("/v1/webhooks", token=ADMIN_KEY).text


def test_a_test_gets_one_attempt_and_can_be_resent(api, hook, listener, send):
    listener.status = 404
    tested = hook.call("POST", "/test")
    send()
    assert (tested["status"], len(listener.received)) == ("failed", 1)
    listener.status = 200
    assert hook.call("POST", f"/deliveries/{tested['id']}/resend")["status"] == "delivered"
    assert [one["type"] for one in hook.verified()] == ["webhook.test"] * 2
    assert hook.call("POST", "/deliveries/msg_unknown/resend").status == 404
    assert api.get("/v1/results", token=ADMIN_KEY)["results"] == hook.deliveries("status=failed") == []


def test_deliveries_page_and_a_new_address_gets_those_that_wait(api, hook, add_hook, listener, send, redis):
    uninterested = add_hook(listener, events=[" Player.Erased "])
    hook.call("PATCH", body={"enabled": False})
    end_games(api, 3)
    first = hook.call("GET", "/deliveries?limit=2")
    second = hook.call("GET", f"/deliveries?limit=2&before={first['next']}")
    assert (first["has_more"], second["has_more"]) == (True, False)
    notices = [one["notice"] for one in first["deliveries"] + second["deliveries"]]
    assert notices[::-1] == api.get("/v1/results", token=ADMIN_KEY)["results"]
    hook.call("PATCH", body={"enabled": True, "url": f"{listener.url}/new"})
    send()
    assert ([one.path for one in listener.received], uninterested.deliveries()) == (["/new"] * 3, [])

    assert [hook.call("DELETE").status for _ in range(2)] == [204, 404]
    assert list(redis.scan_iter(f"*{hook.id}*")) == []


def test_adding_is_checked_and_can_be_repeated(api, listener):
    def add(key=None, **fields):
        return api.post("/v1/webhooks", {"url": listener.url, **fields}, token=ADMIN_KEY, key=key)

    assert add("same").json == add("same").json
    for field, value in [("url", "shop"), ("url", None), ("events", []), ("events", ["game.won"]), ("events", [7])]:
        assert list(add(**{field: value})["errors"]) == [field]
    assert [add().status for _ in range(20)] == [201] * 19 + [422]


def test_a_private_address_is_refused_when_added_and_when_called(api, make_api, hook, listener):
    strict = make_api(outbound_networks=())
    refused = strict.post("/v1/webhooks", {"url": listener.url}, token=ADMIN_KEY)
    assert "KLONDIKE_OUTBOUND_NETWORKS" in refused["errors"]["url"][0]
    assert strict.call("PATCH", hook.path, {"url": f"https://localhost:{listener.port}"}, token=ADMIN_KEY).status == 422
    assert "refused" in strict.post(f"{hook.path}/test", token=ADMIN_KEY)["attempts"][0]["error"]
    assert listener.connections == 0


def test_a_site_has_its_own_notices_and_they_go_with_it(api, hook, add_hook, listener, send, redis):
    name = "a" * 40
    key, site = api.call("PUT", f"/v1/sites/{name}", {}, token=ADMIN_KEY)["admin_key"], api.at_site(name)
    with Listener() as its_listener:
        its_hook = add_hook(its_listener, at=site, key=key)
        site.deal(key).play("resign")
        send()
        assert (len(its_hook.verified()), listener.received) == (1, [])
        assert api.get("/v1/results", token=ADMIN_KEY)["results"] == []
        assert api.get(its_hook.path, token=ADMIN_KEY).status == site.get(hook.path, token=key).status == 404
        game = site.deal(key)
        game.play("resign")
        api.call("DELETE", f"/v1/sites/{name}", token=ADMIN_KEY)
        send()
        api.settle()
        assert (len(its_listener.received), keys_naming(redis, its_hook.id, game.created["id"])) == (1, [])
