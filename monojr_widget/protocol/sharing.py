"""What a device at a shared game is told, beside the position that it is looking at."""

from typing_extensions import TypedDict


class Sharing(TypedDict):
    """It is about the latest move, wherever the device's cursor is."""

    seat: int | None  # None for someone who is watching
    isYours: bool  # the game waits for this seat
    holdsUp: bool  # a bot waits until she closes her dialog
    status: str  # what it waits for
    timeLeft: int | None  # in milliseconds, since a device's own clock may be wrong
    young: bool  # as the host has it
