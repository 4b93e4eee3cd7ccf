"""Getting into a room. A device sends one `Hello` on each connection, and is shown a `Door`."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

ActivityKind: TypeAlias = Literal["lesson", "table"]
DoorState: TypeAlias = Literal[
    "code",  # it was wrong
    "name",  # one is needed
    "taken",
    "waiting",  # for the host to give this device the name's work
    "refused",
    "in",
    "elsewhere",  # another tab has taken over
    "moved",  # to another device
    "removed",
]


class Hello(TypedDict):
    code: str
    device: str  # a secret that the device made up, and keeps
    name: NotRequired[str]
    isBack: NotRequired[bool]  # she has joined before, on another device


class Door(TypedDict):
    """Unless it is "waiting" or "in", the connection then closes."""

    state: DoorState
    code: NotRequired[str]  # in full, as a link has it
    title: NotRequired[str]
    kind: NotRequired[ActivityKind]
    name: NotRequired[str]
    check: NotRequired[int]
    problem: NotRequired[str | None]
