"""Stands where the devices at a shared game do, with no server."""

import json

from monojr_widget.play.sharing import SharedGame
from monojr_widget.presenters.game.seat import SeatPresenter
from monojr_widget.presenters.views import Views


class Seated:
    """One device. `posted` has all that it was sent, as text."""

    def __init__(self, shared, seat, post=lambda text: None):
        self.seat, self.posted, self.state, self._post = seat, [], {}, post
        self.presenter = SeatPresenter(shared, lambda: self.seat)
        self.views = Views(self._take)
        self.views.show("board", self.presenter, follows=self.presenter.device)

    @property
    def frame(self):
        return self.state["frame"]

    @property
    def status(self):
        return self.frame["shared"]["status"]

    @property
    def place(self):
        return self.frame["depth"], self.frame["length"]

    def sit(self, seat):
        self.seat = seat
        self.presenter.device.refresh()

    def send(self, action, value=None, **fields):
        message = {"id": "x", "revision": self.frame["revision"], "action": action, "value": value}
        self.views.receive("board", message | fields)
        return json.loads(self.posted[-1])["reply"]

    def do(self, action, value=None):
        reply = self.send(action, value)
        assert (reply["error"], reply["notice"]) == (None, None)

    def ask(self, topic, form=None):
        answer, more = None, True
        while more:
            reply = self.send("ask", {"topic": topic, "form": form})
            assert reply["error"] is None
            answer, more = reply["answer"] or answer, reply["more"]
        return answer

    def _take(self, posted):
        self.posted.append(text := json.dumps(posted, allow_nan=False))
        self.state |= json.loads(text).get("update", {})
        self._post(text)


def seated(game, *seats):
    shared = SharedGame(game._live)
    return [Seated(shared, seat) for seat in seats]
