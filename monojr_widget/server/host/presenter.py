"""Python's side of the teacher's screen, in a notebook or on a page of its own."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ...core.errors import switch
from ...presenters.replies import replying
from ...presenters.views import GONE, Presenter
from ...protocol.host import Attendee, HostFrame, Invitation, NewDevice, PersonNameForm, Reach
from ...protocol.messages import Reply
from ...protocol.validation import dispatch
from ...view.class_work.names import Names
from ..room.activity import Activity
from ..room.connections import Request
from ..room.live_room import LiveRoom
from ..room.register import Person
from .qr import qr_code
from .service import Service


class HostPresenter:
    """The room's own part, around its activity's. It passes on any action that is not its own."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self._inner: tuple[Activity, Presenter] | None = None

    def update(self) -> dict[str, HostFrame]:
        service, room, server = self.service, self.service.room, self.service.server
        assert room
        activity, inner = self._activity() or (None, None)
        hidden = getattr(inner, "hidden", False)
        names = [each.name for each in room.register.people]
        frame: HostFrame = {
            "reach": _reach(service),
            "code": room.code,
            "link": service.link(server.address or service.local_address),
            "invitation": _invitation(service),
            "proxied": bool(server.address),
            "networks": [(it.address, f"{it.name}: {it.address}") for it in service.networks],
            "network": service.network,
            "returning": bool(service.last_port),
            "moved": service.last_port not in (0, server.port),
            "attendance": service.arrivals.state,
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
        with replying(message, send) as reply, self.service.changing():
            if isinstance(message, dict) and str(message.get("action")) in ACTIONS:
                dispatch(message, ACTIONS, self.service)
            elif shown := self._activity():
                shown[1].receive(message, reply.update, buffers)
            else:
                raise ValueError(GONE)

    def _activity(self) -> tuple[Activity, Presenter] | None:
        inner, activity = self._inner, self.service.room and self.service.room.activity
        if not (inner and inner[0] is activity):
            inner = self._inner = (activity, activity.presenter()) if activity else None
        return inner


def _reach(service: Service) -> Reach:
    if not service.is_running:
        return "nobody"
    return "network" if service.server.is_open else "computer"


def _invitation(service: Service) -> Invitation | None:
    if not (address := service.public_address):
        return None
    typed = address if service.server.address else address.removeprefix("http://").rstrip("/")
    return {"address": typed, "qr": qr_code(service.link(address))}


def _people(room: LiveRoom) -> list[Attendee]:
    return [
        {"id": each.id, "name": each.name, "here": room.is_here(each), "removed": each.is_removed}
        for each in sorted(room.register.people, key=lambda each: each.name.casefold())
    ]


def _new_devices(room: LiveRoom, hidden: bool) -> list[NewDevice]:
    requests = room.door.requests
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


def _person(room: LiveRoom, id: object) -> Person:
    for person in room.register.people:
        if person.id == id:
            return person
    raise ValueError("That person is not in this room.")


def _request(room: LiveRoom, id: object) -> Request:
    for request in room.door.requests:
        if request.id == id:
            return request
    raise ValueError("That device is no longer waiting.")


def _open(service: Service, everywhere: bool) -> None:
    service.open(switch(everywhere, "everywhere"))


def _choose(service: Service, address: str) -> None:
    service.choose(address)


def _lock(service: Service, locked: bool) -> None:
    service.running_room().door.lock(switch(locked, "locked"))


def _admit(service: Service, id: str) -> None:
    room = service.running_room()
    room.door.admit(_request(room, id))


def _admit_all(service: Service, ids: list[str]) -> None:
    """Only those that she saw, and that still need no warning."""
    room = service.running_room()
    for device in _new_devices(room, hidden=True):
        if device["id"] in ids and device["plain"]:
            room.door.admit(_request(room, device["id"]))


def _refuse(service: Service, id: str) -> None:
    room = service.running_room()
    room.door.refuse(_request(room, id))


def _rename(service: Service, form: PersonNameForm) -> None:
    room = service.running_room()
    room.rename(_person(room, form["person"]), form["name"])


def _remove(service: Service, id: str) -> None:
    room = service.running_room()
    room.remove(_person(room, id))


def _bring_back(service: Service, id: str) -> None:
    room = service.running_room()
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
