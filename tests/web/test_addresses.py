from types import SimpleNamespace

import pytest

from seethrough.web.addresses import own_url, ranked, shared_urls


def test_home_networks_come_first():
    addresses = ["192.168.1.20", "10.0.0.5", "172.20.0.3", "203.0.113.9"]
    assert ranked(("eth0", address) for address in reversed(addresses)) == addresses


@pytest.mark.parametrize(
    "adapter", ["docker0", "br-1f2e", "utun3", "tailscale0", "VirtualBox Host-Only", "vboxnet0"]
)
def test_a_virtual_adapter_comes_after_any_real_one(adapter):
    assert ranked([(adapter, "192.168.56.1"), ("wlan0", "10.0.0.5")])[0] == "10.0.0.5"


def test_addresses_that_no_phone_can_reach_are_left_out():
    assert ranked([("lo", "127.0.0.1"), ("eth0", "169.254.3.4")]) == []


def test_a_server_that_listens_everywhere_shares_its_lan_address(monkeypatch):
    ips = [SimpleNamespace(ip=ip) for ip in [("fe80::1", 0, 2), "127.0.0.1", "192.168.1.20"]]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(nice_name="en0", ips=ips)])
    assert shared_urls("0.0.0.0", 8000) == ["http://192.168.1.20:8000/"]
    assert own_url("0.0.0.0", 8000) == "http://localhost:8000/"


def test_a_server_at_one_address_shares_that():
    assert shared_urls("10.0.0.5", 81) == ["http://10.0.0.5:81/"]
    assert shared_urls("fd00::5", 81) == ["http://[fd00::5]:81/"]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1", "::ffff:127.0.0.1"])
def test_a_server_on_loopback_shares_nothing(host):
    assert shared_urls(host, 8000) == []
