"""The client, against listeners on loopback."""

import socket
import ssl
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from klondike.infra.outbound.client import Outbound, Unreachable
from klondike.infra.outbound.urls import Refused
from tests.outbound.listener import LOOPBACK, Listener


@pytest.fixture
def listener():
    with Listener() as running:
        yield running


@pytest.fixture
def lookups(monkeypatch):
    """Every name under .test resolves to loopback, and is noted."""
    asked, real = [], socket.getaddrinfo

    def getaddrinfo(host, *rest, **options):
        if host.endswith(".test"):
            asked.append(host)
        return real("127.0.0.1" if host.endswith(".test") else host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return asked


def get(outbound, url, most_bytes=100):
    return outbound.request("GET", url, seconds=30, most_bytes=most_bytes)


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "127.1", "0x7f000001", "[::ffff:127.0.0.1]", "inner.test"])
def test_loopback_is_refused_before_any_connection(listener, lookups, scheme, host):
    url = f"{scheme}://{host}:{listener.port}/"
    with pytest.raises(Refused, match="KLONDIKE_OUTBOUND_NETWORKS"):
        get(Outbound(), url)
    if url.startswith("https://inner.test"):
        Outbound().vet(url)
    else:
        with pytest.raises(Refused):
            Outbound().vet(url)
    assert listener.connections == 0


def test_a_name_is_resolved_once_and_its_connection_is_kept(listener, lookups, monkeypatch):
    outbound = Outbound(LOOPBACK)
    listener.pages["/a?b=c"] = b"hello"
    assert get(outbound, f"http://once.test:{listener.port}/a?b=c").body == b"hello"
    assert lookups == ["once.test"]
    assert listener.received[0].headers["host"] == f"once.test:{listener.port}"
    assert get(outbound, f"{listener.url}/empty").body == get(outbound, f"{listener.url}/empty").body == b""
    assert listener.connections == 1


def test_redirects_and_proxies_are_not_followed(listener, monkeypatch):
    with Listener() as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.url)
        listener.status, listener.headers = 307, {"Location": elsewhere.url}
        assert get(Outbound(LOOPBACK), listener.url).status == 307
        assert elsewhere.connections == 0


def test_a_long_answer_is_dropped_and_spoils_no_later_one(listener):
    outbound = Outbound(LOOPBACK)
    listener.pages = {"/long": b"x" * 100_000, "/full": b"y" * 100}
    assert [get(outbound, listener.url + path).body for path in ("/long", "/full")] == [None, b"y" * 100]


def test_a_closed_port():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        with pytest.raises(Unreachable, match="No connection"):
            get(Outbound(LOOPBACK), f"http://127.0.0.1:{bound.getsockname()[1]}")


IN_A_WORKER = """
from gevent import monkey; monkey.patch_all()
import socket, sys, time
from ipaddress import ip_network
from klondike.infra.outbound.client import Outbound, Unreachable

def slowly(connect):
    return lambda *arguments: (time.sleep(0.4), connect(*arguments))

def call(url):
    try:
        print(Outbound([ip_network("127.0.0.1")]).request("GET", url, seconds=0.3, most_bytes=5000))
    except Unreachable as fault:
        print(fault)

call(f"http://127.0.0.1:{sys.argv[1]}/trickle")
found = socket.getaddrinfo("127.0.0.1", int(sys.argv[1]), type=socket.SOCK_STREAM)
socket.getaddrinfo = lambda *_, **__: found * 2
socket.socket.connect = slowly(socket.socket.connect)
call(f"http://two-slow-addresses.test:{sys.argv[1]}/")
"""


def test_in_a_worker_one_deadline_covers_a_trickling_answer_and_all_addresses(listener):
    listener.pages["/trickle"], listener.seconds_a_byte = b"x" * 2000, 0.02
    said = subprocess.check_output([sys.executable, "-c", IN_A_WORKER, str(listener.port)], text=True)
    assert said == "No full answer came within 0.3 s.\n" * 2


def self_signed(name, path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name.from_rfc4514_string(f"CN={name}")
    builder = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem) + private)
    return path


def test_tls_sends_the_name_and_checks_the_certificate_against_it(tmp_path, lookups, monkeypatch):
    certificate, names = self_signed("hooks.test", tmp_path / "hooks.pem"), []
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    tls.sni_callback = lambda _socket, name, _context: names.append(name)
    with Listener(tls) as listener:
        with pytest.raises(Unreachable, match=r"certificate was refused: self.signed"):
            get(Outbound(LOOPBACK), f"https://hooks.test:{listener.port}")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        outbound = Outbound(LOOPBACK)
        assert get(outbound, f"https://hooks.test:{listener.port}").status == 200
        with pytest.raises(Unreachable, match="certificate was refused: Hostname mismatch"):
            get(outbound, f"https://other.test:{listener.port}")
    assert names == ["hooks.test", "hooks.test", "other.test"]
    assert len(listener.received) == 1
