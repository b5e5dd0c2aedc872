from dataclasses import replace

import pytest
from standardwebhooks import Webhook

from klondike.features.notices.wiring import sender_of
from klondike.infra.core.clock import system_clock
from tests.outbound.listener import LOOPBACK, Listener, eventually
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def clock(clock):
    clock.now = system_clock()  # A verifier refuses a notice that is signed over five minutes from its own time.
    return clock


@pytest.fixture
def store_settings(store_settings):
    return replace(store_settings, outbound_networks=LOOPBACK)


@pytest.fixture
def listener():
    with Listener() as running:
        yield running


class Hook:
    """A webhook, as its organiser sees it."""

    def __init__(self, api, listener, key=ADMIN_KEY, **fields):
        self.api, self.listener, self.key = api, listener, key
        created = api.post("/v1/webhooks", {"url": f"{listener.url}/notices", **fields}, token=key)
        self.id, self.secret, self.path = created["id"], created["secret"], f"/v1/webhooks/{created['id']}"

    def call(self, method, tail="", body=None, **options):
        return self.api.call(method, self.path + tail, body, token=self.key, **options)

    def deliveries(self, query=""):
        return self.call("GET", f"/deliveries?{query}")["deliveries"]

    def verified(self):
        return [Webhook(self.secret).verify(one.body, one.headers) for one in self.listener.received]


@pytest.fixture
def add_hook(api):
    return lambda listener, at=api, **fields: Hook(at, listener, **fields)


@pytest.fixture
def hook(add_hook, listener):
    return add_hook(listener)


@pytest.fixture
def sender(api):
    return sender_of(api.wiring.worker)


@pytest.fixture
def send(sender):
    """Make every attempt that is due."""

    def until_idle():
        while sender.work():
            eventually(lambda: not sender.open_lanes)

    return until_idle
