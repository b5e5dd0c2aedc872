"""The back end of every site: it verifies webhook notices, and keeps them."""

import json
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

from .client import Journal


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, journal: Journal) -> None:
        super().__init__(("127.0.0.1", 0), _Delivery)
        self.journal = journal
        self.secrets: dict[str, str] = {}  # by the site's name
        # By site, then by the id of the game or match, then by the notice's id, under which it may come again.
        self.notices: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
        self.is_down = False
        self.refused = 0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def url(self, site: str) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/{site}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Senders are killed in the middle of a request."""

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Delivery(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        receiver, site, length = self.server, self.path[1:], int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            return
        if is_down := receiver.is_down:
            receiver.refused += 1
        else:
            self._keep(site, body)
        self.send_response(503 if is_down else 204)
        self.end_headers()

    def _keep(self, site: str, body: bytes) -> None:
        try:
            Webhook(self.server.secrets[site]).verify(body, dict(self.headers))
        except WebhookVerificationError as fault:
            self.server.journal.broken.append(f"A notice to {site} was wrongly signed: {fault}")
        notice = json.loads(body)
        ended = notice["data"].get("game") or notice["data"]["match"]
        self.server.notices[site].setdefault(ended["id"], {})[notice["id"]] = ended

    def log_message(self, *_: Any) -> None:
        pass
