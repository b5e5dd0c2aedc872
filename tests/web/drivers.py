"""Firefox and WebKit as Debian builds them, which Playwright cannot drive. Both take WebDriver's commands."""

import contextlib
import json
import os
import signal
import socket
import subprocess

import requests

from tests.support.servers import free_port, need, wait_until

# Nothing may leave the machine, and nothing may stand in front of the page.
FIREFOX_PREFERENCES = {
    "browser.shell.checkDefaultBrowser": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "ui.prefersReducedMotion": 1,
}


@contextlib.contextmanager
def _running(command, folder, **environment):
    environment = {**os.environ, "HOME": str(folder), **environment}
    with (folder / "browser.log").open("wb") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        yield
    finally:
        # Not killed, or the display would leave its lock behind.
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextlib.contextmanager
def firefox(folder):
    """Marionette is built into Firefox: each message is its length, a colon, and JSON."""
    port = free_port()
    preferences = {**FIREFOX_PREFERENCES, "marionette.port": port}
    (folder / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items()))
    names = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}
    with (
        _running([need("firefox-esr"), "--headless", "--marionette", "--profile", str(folder)], folder),
        wait_until(lambda: socket.create_connection(("127.0.0.1", port), timeout=180), 180) as connection,
        connection.makefile("rwb") as wire,
    ):

        def receive():
            return json.loads(wire.read(int(b"".join(iter(lambda: wire.read(1) or b":", b":")))))

        def send(command, body):
            message = json.dumps([0, 1, f"WebDriver:{names.get(command, command)}", body]).encode()
            wire.write(b"%d:%s" % (len(message), message))
            wire.flush()
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()
        send("NewSession", {})
        yield send


@contextlib.contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    port = free_port()
    command = [need("xvfb-run"), "--auto-servernum", need("WebKitWebDriver"), f"--port={port}"]
    with _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1", TMPDIR=str(folder)):

        def post(path, body):
            reply = requests.post(f"http://127.0.0.1:{port}/session{path}", json=body, timeout=180)
            assert reply.ok, reply.text
            return reply.json()["value"]

        session = wait_until(lambda: post("", {"capabilities": {}}), 180)["sessionId"]
        yield lambda command, body: post(f"/{session}/{command}", body)
