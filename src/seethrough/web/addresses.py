"""Works out by which addresses the phones in the room can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

_VIRTUAL = re.compile(
    r"^(br-|docker|lxc|lxd|ppp|tap|tun|utun|vboxnet|veth|virbr|vmnet|wg|zt|bridge|cni)"
    r"|hyper-v|tailscale|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)
_LIKELIEST_FIRST = [ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_EVERYWHERE = ("", "0.0.0.0", "::")  # noqa: S104


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    # A socket that serves both families sees IPv4 callers as ::ffff:127.0.0.1.
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def names_loopback(link: str) -> bool:
    try:
        return is_loopback(urlsplit(link).hostname or "")
    except ValueError:
        return False


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Orders (adapter's name, address) pairs: real adapters and home networks come first."""

    def doubt(adapter: tuple[str, str]) -> tuple[bool, int]:
        name, address = adapter
        homes = (i for i, net in enumerate(_LIKELIEST_FIRST) if IPv4Address(address) in net)
        return bool(_VIRTUAL.search(name)), next(homes, len(_LIKELIEST_FIRST))

    usable = [
        (name, address)
        for name, address in adapters
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    ]
    return [address for _, address in sorted(usable, key=doubt)]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_url(host: str, port: int) -> str:
    """Where a browser on this machine finds a server that listens at `host`."""
    return url("localhost" if host in _EVERYWHERE else host, port)


def shared_urls(host: str, port: int) -> list[str]:
    """Where other devices find it, the likeliest first. Empty if they cannot."""
    if host not in _EVERYWHERE:
        return [] if is_loopback(host) else [url(host, port)]
    adapters = [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    return [url(address, port) for address in ranked(adapters)]
