"""A hosted game, with the seats panel as the whole of the host's screen."""

from contextlib import contextmanager

from monojr_widget.server.room import Room
from monojr_widget.server.server import Server
from monojr_widget.server.table.activity import TableActivity
from tests.server.client import join


@contextmanager
def hosted(game, folder):
    room, table = Room(folder), TableActivity(game._live)
    server = Server(room.register.port, room.register.secret, table.presenter)
    server.serve(room)
    try:
        with room.changing():
            room.register.port = server.port
        room.begin(table)
        table.url = f"http://127.0.0.1:{server.port}/#{room.register.long_code}"
        yield table
    finally:
        server.stop()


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
