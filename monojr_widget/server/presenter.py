"""Python's side of the teacher's screen, in a notebook or on a page of its own."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ..core.errors import switch
from ..presenters.replies import replying
from ..presenters.views import GONE, Presenter
from ..protocol.host import Attendee, HostFrame, Invitation, NewDevice, PersonNameForm, Reach
from ..protocol.messages import Reply
from ..protocol.validation import dispatch
from ..view.class_work.names import Names
from .activity import Activity
from .hosting import Hosting
from .people import Person
from .qr import qr_code
from .room import Request, Room


class HostPresenter:
    """The room's own part, around its activity's. It passes on any action that is not its own."""

    def __init__(self, hosting: Hosting) -> None:
        self.hosting = hosting
        self._inner: tuple[Activity, Presenter] | None = None

    def update(self) -> dict[str, HostFrame]:
        hosting, room, server = self.hosting, self.hosting.room, self.hosting.server
        assert room
        activity, inner = self._activity() or (None, None)
        hidden = getattr(inner, "hidden", False)
        names = [each.name for each in room.register.people]
        frame: HostFrame = {
            "reach": _reach(hosting),
            "code": room.code,
            "link": hosting.link(hosting.local_address),
            "invitation": _invitation(hosting),
            "proxied": bool(server.address),
            "networks": [(it.address, f"{it.name}: {it.address}") for it in hosting.networks],
            "network": hosting.network,
            "returning": bool(hosting.last_port),
            "moved": hosting.last_port not in (0, server.port),
            "attendance": hosting.arrivals.state,
            "locked": room.register.is_locked,
            "here": sum(map(room.is_here, room.people)),
            "people": None if hidden else _people(room),
            "requests": _new_devices(room, hidden),
            "warnings": [Names([], hidden).mask(each, others=names) for each in room.warnings],
            "activity": None,
        }
        if activity and inner:
            frame["activity"] = {"kind": activity.kind, "frame": inner.update()["frame"]}
        return {"frame": frame}

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        """The reply follows the frame, so that the screen is right when it comes."""
        with replying(message, send) as reply, self.hosting.changing():
            if isinstance(message, dict) and str(message.get("action")) in ACTIONS:
                dispatch(message, ACTIONS, self.hosting)
            elif shown := self._activity():
                shown[1].receive(message, reply.update, buffers)
            else:
                raise ValueError(GONE)

    def _activity(self) -> tuple[Activity, Presenter] | None:
        inner, activity = self._inner, self.hosting.room and self.hosting.room.activity
        if not (inner and inner[0] is activity):
            inner = self._inner = (activity, activity.presenter()) if activity else None
        return inner


def _reach(hosting: Hosting) -> Reach:
    if not hosting.is_running:
        return "nobody"
    return "network" if hosting.server.is_open else "computer"


def _invitation(hosting: Hosting) -> Invitation | None:
    if not (address := hosting.public_address):
        return None
    typed = address if hosting.server.address else address.removeprefix("http://").rstrip("/")
    return {"address": typed, "qr": qr_code(hosting.link(address))}


def _people(room: Room) -> list[Attendee]:
    return [
        {"id": each.id, "name": each.name, "here": room.is_here(each), "removed": each.is_removed}
        for each in sorted(room.register.people, key=lambda each: each.name.casefold())
    ]


def _new_devices(room: Room, hidden: bool) -> list[NewDevice]:
    requests = room.requests
    asking = Counter(each.person for each in requests)
    return [
        {
            "id": each.id,
            "name": None if hidden else each.person.name,
            "number": each.check,
            "here": room.is_here(each.person),
            "plain": asking[each.person] == 1 and not room.is_here(each.person),
        }
        for each in requests
    ]


def _person(room: Room, id: object) -> Person:
    for person in room.register.people:
        if person.id == id:
            return person
    raise ValueError("That person is not in this room.")


def _request(room: Room, id: object) -> Request:
    for request in room.requests:
        if request.id == id:
            return request
    raise ValueError("That device is no longer waiting.")


def _open(hosting: Hosting, everywhere: bool) -> None:
    hosting.open(switch(everywhere, "everywhere"))


def _choose(hosting: Hosting, address: str) -> None:
    hosting.choose(address)


def _lock(hosting: Hosting, locked: bool) -> None:
    hosting.running_room().lock(switch(locked, "locked"))


def _admit(hosting: Hosting, id: str) -> None:
    room = hosting.running_room()
    room.admit(_request(room, id))


def _admit_all(hosting: Hosting, ids: list[str]) -> None:
    """Only those that she saw, and that still need no warning."""
    room = hosting.running_room()
    for device in _new_devices(room, hidden=True):
        if device["id"] in ids and device["plain"]:
            room.admit(_request(room, device["id"]))


def _refuse(hosting: Hosting, id: str) -> None:
    room = hosting.running_room()
    room.refuse(_request(room, id))


def _rename(hosting: Hosting, form: PersonNameForm) -> None:
    room = hosting.running_room()
    room.rename(_person(room, form["person"]), form["name"])


def _remove(hosting: Hosting, id: str) -> None:
    room = hosting.running_room()
    room.remove(_person(room, id))


def _bring_back(hosting: Hosting, id: str) -> None:
    room = hosting.running_room()
    room.bring_back(_person(room, id))


ACTIONS: dict[str, Callable[..., None]] = {
    "openRoom": _open,
    "chooseNetwork": _choose,
    "lock": _lock,
    "admit": _admit,
    "admitAll": _admit_all,
    "refuse": _refuse,
    "renamePerson": _rename,
    "removePerson": _remove,
    "bringBack": _bring_back,
}
