"""Real Redis servers and real instances of the service, on loopback."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time

import pytest
import redis
import requests
from redis.backoff import NoBackoff
from redis.retry import Retry

ADMIN_KEY = "the-organisers-key-0123456789"
PLAYER_SECRET = "the-sites-own-secret-0123456789-abcdef"
_OURS = ("KLONDIKE_", "REDIS_URL")


def need(program):
    return shutil.which(program) or pytest.skip(f"{program} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def self_signed(folder):
    """Make a certificate for 127.0.0.1, and return its path and its key's."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem -out fullchain.pem"
    subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([need("openssl"), *request.split(), *subject.split()], cwd=folder, check=True, capture_output=True)
    return str(folder / "fullchain.pem"), str(folder / "privkey.pem")


def wait_until(check, seconds=60):
    """Return the first true result. Connection errors count as "not yet"."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, redis.RedisError):
            if result := check():
                return result
        time.sleep(0.03)
    raise TimeoutError(f"Still not so after {seconds} s.")


class RedisServer:
    def __init__(self, folder, *options):
        self.program = need("redis-server")
        self.port = free_port()
        self.folder = folder / f"redis-{self.port}"
        self.folder.mkdir(parents=True)
        self.options = options
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis("127.0.0.1", self.port, protocol=2, retry=Retry(NoBackoff(), 0))
        (self.folder / "redis.conf").touch()
        self.start()

    def start(self):
        command = [self.program, "redis.conf", "--bind", "127.0.0.1", "--port", str(self.port), *self.options]
        command += [] if "--sentinel" in self.options else ["--save", "", "--repl-diskless-sync-delay", "0"]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log)
        wait_until(self.client.ping)

    def stop(self):
        self.process.kill()
        self.process.wait()


class RedisCluster:
    """Three primaries. `options` are for every node."""

    def __init__(self, folder, *options):
        self._folder, self._options = folder, options
        self.nodes = []
        for epoch, (first, last) in enumerate([(0, 5460), (5461, 10922), (10923, 16383)], 1):
            self.add_node(("ADDSLOTSRANGE", first, last), ("SET-CONFIG-EPOCH", epoch))
        self.url = "redis+cluster://" + ",".join(f"127.0.0.1:{node.port}" for node in self.nodes)
        self.wait_until_whole()

    def add_node(self, *cluster_commands: tuple) -> RedisServer:
        bus = free_port()
        node = RedisServer(self._folder, "--cluster-enabled", "yes", "--cluster-port", str(bus), *self._options)
        node.bus = bus
        for command in cluster_commands:
            node.client.execute_command("CLUSTER", *command)
        # Meeting each of them is quicker than gossip.
        for other in self.nodes:
            node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus)
        self.nodes.append(node)
        return node

    def wait_until_whole(self) -> None:
        def is_whole(node):
            listed = node.client.execute_command("CLUSTER", "NODES")
            knows_all = listed.count(b" connected") == len(self.nodes) and not re.search(b"handshake|fail", listed)
            return knows_all and b"cluster_state:ok" in node.client.execute_command("CLUSTER", "INFO")

        wait_until(lambda: all(map(is_whole, self.nodes)))

    def stop(self):
        for node in self.nodes:
            node.stop()


class RedisSentinels:
    """A primary, one replica and three Sentinels."""

    def __init__(self, folder):
        self.primary = RedisServer(folder)
        self.replica = RedisServer(folder, "--replicaof", "127.0.0.1", str(self.primary.port))
        wait_until(lambda: self.replica.client.info("replication")["master_link_status"] == "up")
        self.sentinels = [RedisServer(folder, "--sentinel") for _ in range(3)]
        for sentinel in self.sentinels:
            command = sentinel.client.execute_command
            command("SENTINEL", "MONITOR", "cards", "127.0.0.1", self.primary.port, 2)
            command("SENTINEL", "SET", "cards", "down-after-milliseconds", 60_000, "failover-timeout", 3000)
        self.url = f"redis+sentinel://{','.join(f'127.0.0.1:{one.port}' for one in self.sentinels)}/cards"

    def stop(self):
        for server in (*self.sentinels, self.replica, self.primary):
            server.stop()


class Instance:
    """`klondike serve` in a process group of its own. Keywords are settings, as in `game_ttl=5`."""

    def __init__(self, folder, *, workers=1, path=None, port=None, host="127.0.0.1", **settings):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"klondike-{self.port}.log"
        defaults = {"data_dir": folder / "data", "admin_key": ADMIN_KEY, "player_secret": PLAYER_SECRET, "pool_size": 0}
        defaults |= {"solver_processes": 1}
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
        self.environment |= {f"KLONDIKE_{name.upper()}": str(value) for name, value in (defaults | settings).items()}
        self.environment |= {} if path is None else {"PATH": path}
        self.command = [sys.executable, "-m", "klondike", "serve", "--host", host, "--port", str(self.port)]
        self.command += ["--workers", str(workers)]
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, stdout=log, stderr=log, start_new_session=True
            )
        wait_until(lambda: self.process.poll() is not None or requests.get(f"{self.url}/healthz", timeout=30).ok)
        assert self.process.poll() is None, self.log.read_text()

    def _rows(self):
        listing = subprocess.check_output([need("ps"), "-Aww", "-o", "pid=,ppid=,pgid=,stat=,args="], text=True)
        rows = [line.split(None, 4) for line in listing.splitlines()]
        own = [row for row in rows if int(row[2]) == self.process.pid and row[3][0] != "Z"]
        return [(int(pid), int(parent), line) for pid, parent, _, _, line in own]

    def processes(self):
        """The command line of each living process of this instance, by process id."""
        return {pid: line for pid, _, line in self._rows()}

    def workers(self):
        return [pid for pid, line in self.processes().items() if "klondike serve" in line and pid != self.process.pid]

    def solvers(self):
        """The id of the solver's dispatcher and those of its forks, once it has any."""

        def find():
            # Its supervisor's command line ends with its own.
            parents = {
                pid: up for pid, up, line in self._rows() if re.match(r"\S+ -P -m klondike.infra.solver_pool", line)
            }
            forks = sorted(pid for pid, parent in parents.items() if parent in parents)
            return forks and (parents[forks[0]], forks)

        return wait_until(find, 300)

    def stop(self):
        """As an operator would, and return the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(3)
        self.kill()
