"""The application on loopback, in this process, so that a test can move its clock."""

import contextlib
import threading
from dataclasses import replace
from email.utils import formatdate

from werkzeug.serving import WSGIRequestHandler, make_server

from klondike.app import create_app
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Store
from tests.conftest import SETTINGS
from tests.outbound.listener import LOOPBACK
from tests.support.api import Api


@contextlib.contextmanager
def served(redis_url, solver_address, clock):
    """Yields an API that calls the application directly, and the address at which a browser can."""

    class Handler(WSGIRequestHandler):
        disable_nagle_algorithm = True

        def date_time_string(self, _=None):
            # The client library sets its own clock by this header.
            return formatdate(clock() / 1000, usegmt=True)

        def log(self, *_):
            pass

    settings, stopping = replace(SETTINGS, rate_limits={}, outbound_networks=LOOPBACK), threading.Event()
    store = Store(connector(redis_url, settings), settings)
    app = create_app(settings, store, solver_address, clock=clock, stopping=stopping)
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=Handler)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield Api(app), f"http://127.0.0.1:{server.port}"
    finally:
        stopping.set()
        server.shutdown()
        server.server_close()
