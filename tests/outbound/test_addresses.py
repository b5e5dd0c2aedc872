"""The address rules, as a pure function: nothing here opens a socket."""

from ipaddress import ip_address, ip_network

import pytest

from klondike.infra.outbound.addresses import may_call
from klondike.infra.outbound.urls import Refused, Target, parse_target

PUBLIC = "93.184.215.14 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:93.184.215.14 64:ff9b::93.184.215.14"
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 168.63.129.16 169.254.169.254 172.16.0.1 192.0.0.192 192.0.2.1
    192.88.99.1 192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1 2001:db8::1
    2002:7f00:1:: 3fff::1 fc00::1 fd00:ec2::254 fe80::1 fec0::1 ff0e::1
"""


@pytest.mark.parametrize("address", PUBLIC.split())
def test_a_public_address_needs_https(address):
    assert may_call(ip_address(address), "https", ())
    assert not may_call(ip_address(address), "http", [ip_network("10.0.0.0/8")])


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_other_addresses_are_refused(address):
    assert not may_call(ip_address(address), "https", ())


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_an_allowed_network_opens_itself_alone(scheme):
    allowed = [ip_network("10.1.0.0/16"), ip_network("fd00::/64")]
    addresses = ["10.1.2.3", "::ffff:10.1.2.3", "fd00::5", "10.2.0.1", "fd00:1::5", "64:ff9b::10.1.2.3"]
    assert [may_call(ip_address(address), scheme, allowed) for address in addresses] == [True] * 3 + [False] * 3


def test_a_url_is_read_as_a_browser_would_send_it():
    assert parse_target("HTTPS://Example.org?a=é#top") == Target(
        "https", "example.org", 443, "example.org", "/?a=%C3%A9"
    )
    assert parse_target("http://[::1]:81/a") == Target("http", "::1", 81, "[::1]:81", "/a")


@pytest.mark.parametrize(
    "url", ["", "a.org/x", "ftp://a.org", "https://", "https://a.org:0", "https://a.org/a\nb", "https://me:pw@a.org"]
)
def test_bad_urls(url):
    with pytest.raises(Refused):
        parse_target(url)
