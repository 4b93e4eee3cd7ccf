"""The teacher's screen: how to join the room, who is in it, and the activity's own view."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

from .door import ActivityKind

Reach: TypeAlias = Literal["nobody", "computer", "network"]  # who can reach the server
# After a quiet while, it is "settled" if people are here, or "unreached" if no other device came.
Attendance: TypeAlias = Literal["arriving", "settled", "unreached"]


class QrCode(TypedDict):
    size: int  # in modules, with the margin
    path: str  # of the dark ones, for SVG


class Invitation(TypedDict):
    address: str  # to type
    qr: QrCode


class Attendee(TypedDict):
    id: str
    name: str
    here: bool
    removed: bool


class NewDevice(TypedDict):
    id: str
    name: str | None  # None while names are hidden
    number: int  # which that device shows
    here: bool  # on the old device
    plain: bool  # the person is not here, and no other device asks for the same work


class ShownActivity(TypedDict):
    kind: ActivityKind
    frame: Mapping[str, Any]


class HostFrame(TypedDict):
    reach: Reach
    code: str
    link: str  # to join from this computer
    invitation: Invitation | None  # only if it could work
    proxied: bool
    networks: Sequence[tuple[str, str]]  # each address, and what to call it
    network: str | None
    returning: bool  # people joined before a restart, and it has not been opened since
    moved: bool  # and then it was on another port
    attendance: Attendance
    locked: bool
    here: int
    people: Sequence[Attendee] | None  # None while names are hidden
    requests: Sequence[NewDevice]
    warnings: Sequence[str]
    activity: ShownActivity | None


class PersonNameForm(TypedDict):
    person: str
    name: str


class Heartbeat(TypedDict):
    """A widget's sign of life. It is a message and no trait, so a notebook never saves it."""

    teacherLink: str
