"""A pupil or a teacher with no browser: a plain WebSocket, which keeps all that it is sent."""

import json
import secrets
from collections import defaultdict
from contextlib import suppress
from itertools import count
from urllib.parse import urldefrag

from websocket import WebSocketConnectionClosedException, create_connection

PATIENCE = 60


class Client:
    """`views` has the latest of each part of each view, and `received` every message's text."""

    def __init__(self, url, hello, path="socket", **options):
        self.url, self.hello, self.path, self.options = url, hello, path, options
        self.received, self._ids = [], count()
        self.connect()

    def connect(self, **changes):
        """Again, as the same device. Gives the door's state."""
        self.hello = self.hello | changes
        self.door, self.views, self.replies = None, defaultdict(dict), {}
        base = urldefrag(self.url).url.rpartition("/")[0].replace("http", "ws", 1)
        self.socket = create_connection(
            f"{base}/{self.path}",
            PATIENCE,
            skip_utf8_validation=True,
            http_no_proxy=["*"],
            **self.options,
        )
        self.socket.send(json.dumps(self.hello))
        return self.until(lambda: self.door)["state"]

    def hear(self):
        """One message. A `ConnectionError` if the server has hung up."""
        text = ""
        with suppress(WebSocketConnectionClosedException):  # with no goodbye
            text = self.socket.recv()
        if not text:
            raise ConnectionError("The server hung up.")
        self.received.append(text := text.decode() if isinstance(text, bytes) else text)
        posted = json.loads(text)
        self.door = posted.get("door", self.door)
        if "update" in posted:
            self.views[posted["view"]] |= posted["update"]
        if "reply" in posted:
            self.replies[posted["reply"]["id"]] = posted["reply"]
        return posted

    def until(self, condition):
        """Listens until it gives something true, and gives that."""
        beats = 0
        while not (found := condition()):
            beats += self.hear() == {}
            assert beats < PATIENCE / 3, "It never happened."
        return found

    def frame(self, view):
        return self.until(lambda: self.views[view].get("frame"))

    def send(self, view, action, value=None, **more):
        """Gives the id of the reply to come. A game's view is told the revision on show."""
        frame, id = self.views[view].get("frame", {}), str(next(self._ids))
        revision = {"revision": frame["revision"]} if "revision" in frame else {}
        message = {"id": id, "action": action, "value": value, **revision, **more}
        self.socket.send(json.dumps({"view": view, "message": message}))
        return id

    def reply(self, id):
        self.until(lambda: id in self.replies)
        return self.replies.pop(id)

    def act(self, view, action, value=None, **more):
        return self.reply(self.send(view, action, value, **more))

    def close(self):
        """With no goodbye, as when the Wi-Fi goes."""
        self.socket.shutdown()


def join(url, name, **options):
    """A new device, by the link that has the code."""
    hello = {"code": urldefrag(url).fragment, "device": secrets.token_hex(16), "name": name}
    return Client(url, hello | options.pop("hello", {}), **options)


def teacher(url, **options):
    """By the link that has the secret. Her view is "host"."""
    return Client(url, {"secret": urldefrag(url).fragment}, "teacher-socket", **options)
