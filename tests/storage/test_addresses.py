"""Each form of KLONDIKE_REDIS_URL, with TLS and passwords."""

from urllib.parse import quote

import pytest

from klondike.infra.core.settings import BadSetting, Settings
from klondike.infra.storage.connections import connector
from tests.support.servers import RedisServer, free_port, self_signed, wait_until

PASSWORD = "p@ss/word"


@pytest.mark.parametrize("topology", ["", "+cluster", "+sentinel"])
def test_tls_and_passwords(tmp_path, request, topology):
    certificate, key = self_signed(tmp_path)

    def start(*options):
        port = free_port()
        files = ["--tls-cert-file", certificate, "--tls-key-file", key, "--tls-ca-cert-file", certificate]
        server = RedisServer(tmp_path, *options, "--tls-port", str(port), "--tls-auth-clients", "no", *files)
        request.addfinalizer(server.stop)
        return server.client, port

    as_cluster = ["--cluster-enabled", "yes", "--tls-cluster", "yes", "--cluster-port", str(free_port())]
    redis, port = start(*as_cluster if topology == "+cluster" else [])
    tail = f"?ssl_ca_certs={quote(certificate)}"
    if topology == "+cluster":
        redis.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        redis.config_set("cluster-announce-ip", "127.0.0.1")
    redis.config_set("requirepass", PASSWORD)
    if topology == "+sentinel":
        sentinel, sentinel_port = start("--sentinel", "--tls-replication", "yes")
        sentinel.execute_command("SENTINEL", "MONITOR", "cards", "127.0.0.1", port, 1)
        sentinel.execute_command("SENTINEL", "SET", "cards", "auth-pass", PASSWORD)
        sentinel.execute_command("ACL", "SETUSER", "watcher", "on", ">other", "+@all")
        sentinel.execute_command("ACL", "SETUSER", "default", "off")
        port, tail = sentinel_port, f"/cards/0{tail}&sentinel_username=watcher&sentinel_password=other"

    connect = connector(f"rediss{topology}://:{quote(PASSWORD, safe='')}@127.0.0.1:{port}{tail}", Settings())
    assert wait_until(lambda: connect().set("k:key", "value", ex=60), 20)
    assert redis.get("k:key") == b"value"


@pytest.mark.parametrize("place", ["redis://host", "redis+cluster://host", "redis+sentinel://host/cards"])
@pytest.mark.parametrize(
    ("option", "named"),
    [
        ("protocol=3", "protocol"),
        ("colour=red", "colour"),
        ("decode_responses=true", "decode_responses"),
        ("ssl_ca_certs=ca.pem", "rediss"),
        ("socket_timeout=soon", "not a valid address"),
        ("Pa55word@host=1", "sets an option"),
    ],
)
def test_an_option_that_cannot_work_stops_the_start_and_is_named(place, option, named):
    with pytest.raises(BadSetting, match=f"KLONDIKE_REDIS_URL.*{named}"):
        connector(f"{place}?{option}", Settings())


@pytest.mark.parametrize("url", ["redis://host?sentinel_password=a", "redis+cluster://host/1"])
def test_so_does_what_belongs_to_another_form(url):
    with pytest.raises(BadSetting, match=r"\+sentinel address|only database 0"):
        connector(url, Settings())
