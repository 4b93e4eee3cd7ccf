"""Where other devices can find this computer."""

import re
import socket
from enum import IntEnum
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from ...core.errors import quote

# Interfaces, as Linux, macOS and Windows name them. macOS calls its Wi-Fi "en0".
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|gpd|zt|br-|virbr|lx[cd]|cni|feth|veth|vnic|awdl|llw)"
    r"|vpn|docker|podman|vmnet|vmware|vbox|virtual|tailscale|zerotier|wireguard|nordlynx|warp",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wl|wi-?fi", re.IGNORECASE)
_WIRED = re.compile(r"en|eth", re.IGNORECASE)


class Kind(IntEnum):
    """The likeliest to reach a classroom comes first."""

    WIRELESS = 0
    WIRED = 1
    OTHER = 2
    UNLIKELY = 3  # a VPN, a container, or a cable that leads nowhere


class Network(NamedTuple):
    kind: Kind
    name: str
    address: str


def networks() -> list[Network]:
    """The best first. Only IPv4, since nobody could type the other kind."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        Network(_kind(name, each.address, each.ptp), name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not IPv4Address(each.address).is_loopback
    ]
    # An address that ends in 1 is usually this computer's end of a network that it made itself.
    return sorted(found, key=lambda each: (each.kind, each.address.endswith(".1"), each.name))


def likeliest(found: list[Network]) -> str | None:
    return next((each.address for each in found if each.kind != Kind.UNLIKELY), None)


def _kind(name: str, address: str, peer: str | None) -> Kind:
    if peer or _VIRTUAL.search(name) or IPv4Address(address).is_link_local:
        return Kind.UNLIKELY
    if _WIRELESS.match(name):
        return Kind.WIRELESS
    return Kind.WIRED if _WIRED.match(name) else Kind.OTHER


def read_address(address: object) -> str:
    """The public address of a proxy. It ends in a slash, since a page's links are relative."""
    if isinstance(address, str) and re.fullmatch(r"https?://[^\s?#@\\]{1,200}", address):
        try:
            parts = urlsplit(address)
            if parts.hostname and parts.port != 0:
                return address.rstrip("/") + "/"
        except ValueError:  # its port is no number
            pass
    raise ValueError(
        "address is where pupils reach your proxy, such as "
        f'"https://school.example/maths/"; not {quote(address)}.'
    )
