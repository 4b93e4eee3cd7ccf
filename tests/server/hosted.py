"""Rooms from `mj.host`, on a computer whose only network is 127.0.0.2."""

import pytest

import monojr_widget as mj
from monojr_widget.api.hosting import host
from monojr_widget.server.host import arrivals, service
from monojr_widget.server.web.addresses import Kind, Network

WIFI = Network(Kind.WIRELESS, "wlan0", "127.0.0.2")


@pytest.fixture
def networks(monkeypatch, tmp_path):
    """A list to change. It also closes every room, and makes the working folder a new one."""
    found = [WIFI]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(service, "networks", lambda: list(found))
    monkeypatch.setattr(service, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(host, "_rooms", [])
    yield found
    for room in host._rooms:
        room.close()


def host_game(folder="7B", port=0, **options):
    """The quickest thing to host."""
    return mj.host(mj.Game("junior", ["Ana", "Ben"], seed=1), folder=folder, port=port, **options)


def restart():
    """As far as rooms can tell."""
    while host._rooms:
        host._rooms.pop().close()


def let_time_pass(monkeypatch):
    monkeypatch.setattr(arrivals, "QUIET_SECONDS", 0)
