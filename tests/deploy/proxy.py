"""nginx on loopback, under the configuration in deploy/ with only its addresses changed."""

import os
import shutil
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tests.support.servers import free_port, need, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"
INSTANCE_ADDRESSES = ("172.29.52.11:8000", "172.29.52.12:8000")


class Proxy:
    def __init__(self, folder: Path, instance_ports: Sequence[int], scheme: str = "http") -> None:
        program = shutil.which("nginx", path="/usr/sbin") or need("nginx")
        self.port = free_port()
        self.url = f"{scheme}://127.0.0.1:{self.port}"
        self.log = folder / "nginx.log"

        text = (DEPLOY / "nginx" / "nginx.conf").read_text()
        for address, port in zip(INSTANCE_ADDRESSES, instance_ports, strict=True):
            assert address in text
            text = text.replace(address, f"127.0.0.1:{port}")
        (folder / "nginx.conf").write_text(text)
        listen = (DEPLOY / "nginx" / f"{scheme}.conf").read_text()
        (folder / "listen.conf").write_text(listen.replace("listen 8080", f"listen 127.0.0.1:{self.port}"))

        command = [program, "-p", str(folder), "-e", "stderr", "-c", str(folder / "nginx.conf")]
        # Started by root, its workers would become a user who cannot enter the folder.
        command += ["-g", "user root;"] if os.geteuid() == 0 else []
        self.command = command
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        wait_until(lambda: self._process.poll() is not None or self._listens())
        assert self._process.poll() is None, self.log.read_text()

    def _listens(self) -> bool:
        with socket.create_connection(("127.0.0.1", self.port)):
            return True

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()
