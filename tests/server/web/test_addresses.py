import socket
from types import SimpleNamespace

import psutil
import pytest

from monojr_widget.server.web.addresses import Kind, networks, read_address


def plug_in(monkeypatch, interfaces, down=(), tunnels=()):
    """Gives this computer made-up interfaces. Nothing is ever sent to them."""
    addresses = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1", ptp=None),
            SimpleNamespace(family=socket.AF_INET, address=it, ptp=it if name in tunnels else None),
        ]
        for name, it in interfaces.items()
    }
    stats = {name: SimpleNamespace(isup=name not in down) for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


@pytest.mark.parametrize(
    ("likely", "unlikely"),
    [
        (["wlp2s0", "enp0s31f6"], ["br-1f2e", "docker0", "tailscale0", "tun0", "virbr0", "wg0"]),
        (["en0", "en5", "bridge100"], ["awdl0", "utun3", "vmnet8"]),
        (
            ["Wi-Fi", "Ethernet", "以太网"],
            ["ProtonVPN", "VMware Network Adapter", "vEthernet (WSL)"],
        ),
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_real_networks_come_first(monkeypatch, likely, unlikely):
    plug_in(monkeypatch, dict.fromkeys(reversed(likely + unlikely), "192.0.2.7"))
    assert [each.name for each in networks()] == likely + unlikely
    assert [each.name for each in networks() if each.kind == Kind.UNLIKELY] == unlikely


def test_an_address_can_give_a_network_away(monkeypatch):
    interfaces = {"lo0": "127.0.0.1", "en0": "169.254.3.4", "en1": "192.0.2.1", "en2": "192.0.2.9"}
    interfaces |= {"en3": "192.0.2.3", "work": "192.0.2.4"}
    plug_in(monkeypatch, interfaces, down=["en3"], tunnels=["work"])
    assert [(each.name, each.kind) for each in networks()] == [
        *(("en2", Kind.WIRED), ("en1", Kind.WIRED)),
        *(("en0", Kind.UNLIKELY), ("work", Kind.UNLIKELY)),
    ]


@pytest.mark.parametrize("given", ["https://school.test/maths", "https://school.test/maths/"])
def test_a_public_address_ends_in_a_slash(given):
    assert read_address(given) == "https://school.test/maths/"


@pytest.mark.parametrize(
    "given",
    [
        *(8000, "", "school.test", "ftp://school.test", "https://", "https:///maths"),
        *("https://school.test:web", "https://school.test/?a=1", "https://me@school.test"),
        *("https://school.test/two words", "javascript:alert(1)", "https://[school"),
    ],
)
def test_anything_else_is_no_public_address(given):
    with pytest.raises(ValueError, match="address is where pupils reach your proxy"):
        read_address(given)
