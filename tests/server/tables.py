"""A hosted game, as its host and its devices meet it."""

from contextlib import contextmanager

import monojr_widget as mj
from tests.server.client import join


@contextmanager
def hosted(game, folder, port=0):
    with mj.host(game, folder=folder, port=port) as room:
        table = room._service.activity
        table.url = room.url
        yield table


def sit(table, name):
    client = join(table.url, name)
    client.frame("board")
    return client


def seat_of(client):
    """Once it has heard all that was sent before now."""
    client.act("board", "latest")
    return client.frame("board")["shared"]["seat"]


def play(client, move):
    """When the device is asked."""
    client.act("board", "latest")
    client.until(lambda: client.frame("board")["shared"]["isYours"])
    return client.act("board", "play", move)


def panel(table):
    return table.presenter().update()["frame"]


def press(table, action, value=None):
    """On the panel. Gives the error, if any."""
    replies = []
    table.presenter().receive({"id": "x", "action": action, "value": value}, replies.append)
    return replies[0]["error"]
