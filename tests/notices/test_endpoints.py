"""Which types an endpoint gets, its credentials, and its host's name."""

import base64
import json

from klondike.features.notices.notice import EVENT_TYPES
from klondike.infra.outbound import client
from tests.outbound.listener import LOOPBACK
from tests.support.dumps import load
from tests.support.people import signed
from tests.support.servers import ADMIN_KEY
from tests.support.stored import keys_naming
from tests.support.vectors import DATA


def rename(api, name):
    api.call("PATCH", "/v1/players/me", {"name": name}, token=signed("a"))


def test_a_new_type_goes_only_to_a_webhook_that_lists_it_or_lists_none(api, redis, add_hook, listener):
    load(redis, DATA / "format-2.json")
    (stored,) = api.get("/v1/webhooks", token=ADMIN_KEY)["webhooks"]
    hooks = [add_hook(listener, events=events) for events in (None, ["player.renamed"], ["game.ended"])]
    rename(api, "New")
    assert [len(hook.deliveries()) for hook in hooks] == [1, 1, 0]
    assert api.get(f"/v1/webhooks/{stored['id']}", token=ADMIN_KEY).json == stored
    changed = hooks[2].call("PATCH", body={"all_events": True})
    assert (changed["all_events"], changed["events"]) == (True, list(EVENT_TYPES))
    assert hooks[2].call("PATCH", body={"all_events": True, "events": ["game.ended"]}).status == 422


def test_credentials_are_sent_and_never_shown(api, add_hook, listener, redis, capsys):
    url = listener.url.replace("//", "//shop:hush%40one@")
    hook = add_hook(listener, url=f"{url}/in", headers={"X-Api-Key": "hush-two"})

    def sent():
        replies.append(hook.call("POST", "/test"))
        return [listener.received[-1].headers.get(name) for name in ("authorization", "x-api-key")]

    basic, replies = base64.b64encode(b"shop:hush@one").decode(), [hook.call("GET")]
    assert (replies[0]["url"], replies[0]["header_names"]) == (f"{listener.url}/in", ["authorization", "x-api-key"])
    assert sent() == [f"Basic {basic}", "hush-two"]
    replies.append(hook.call("PATCH", body={"url": f"{listener.url}/moved", "headers": {"x-api-key": ""}}))
    assert sent() == [f"Basic {basic}", None]
    for headers in ({"Host": "hush"}, {"webhook-id": "hush"}, {"a": "hush\r\nb: c"}, {"a hush": ""}, {"a": 1}, "hush"):
        replies.append(hook.call("PATCH", body={"headers": headers}))
        assert list(replies[-1]["errors"]) == ["headers"]
    replies.append(hook.call("PATCH", body={"url": url, "headers": {"Authorization": "hush"}}))
    assert list(replies[-1]["errors"]) == ["url"]
    assert keys_naming(redis, "hush", basic) == ["k:webhooks:{root}"]

    replies.append(hook.call("PATCH", body={"url": f"http://localhost:{listener.port}"}))
    assert sent() == [None, None]  # It is another server.
    replies.append(api.get("/v1/log", token=ADMIN_KEY))
    assert "createWebhook" in replies[-1].text
    said = json.dumps([one.json for one in replies]) + capsys.readouterr().err
    assert ("hush" in said, basic in said) == (False, False)


def test_a_host_name_outside_ascii_is_called_by_its_ascii_form(add_hook, listener, monkeypatch):
    asked = []
    monkeypatch.setattr(client, "_resolve", lambda host: asked.append(host) or [LOOPBACK[0][1]])
    hook = add_hook(listener, url=f"http://Bücher.example:{listener.port}/straße")
    assert hook.call("POST", "/test")["status"] == "delivered"
    (received,) = listener.received
    assert asked == ["xn--bcher-kva.example"]
    assert (received.headers["host"], received.path) == (f"xn--bcher-kva.example:{listener.port}", "/stra%C3%9Fe")
