"""A room whose activity only says back what it is told, for testing the server alone."""

from contextlib import contextmanager

from monojr_widget.server.room.activity import Activity
from monojr_widget.server.room.live_room import LiveRoom
from monojr_widget.server.web.server import Server


class Echo(Activity):
    kind, title = "lesson", "Echoes"

    def __init__(self):
        self.posts, self.heard = {}, []

    def begin(self, room):
        pass

    def end(self):
        pass

    def connect(self, person, post):
        self.posts[person] = post

    def disconnect(self, person):
        del self.posts[person]

    def receive(self, person, view, message):
        self.heard.append((person.name, message["value"]))
        if message["action"] != "ignore":
            reply = {"id": message["id"], "error": None, "answer": message["value"]}
            self.posts[person]({"view": view, "reply": reply})


class Screen:
    def __init__(self, room):
        self.room = room

    def update(self):
        return {"frame": {"people": [each.name for each in self.room.people]}}

    def receive(self, message, send, buffers=()):
        send({"id": message["id"], "error": None, "answer": len(message["value"])})


@contextmanager
def echoing(folder, port=0):
    room = LiveRoom(folder)
    server = Server(port, room.register.secret, lambda: Screen(room))
    server.serve(room)
    room.begin(Echo())
    server.home = f"http://127.0.0.1:{server.port}/"
    server.url = f"{server.home}#{room.register.long_code}"
    server.teacher_url = f"{server.home}teacher#{server.secret}"
    try:
        yield server
    finally:
        server.stop()
