"""How a lab or a quiz is being kept, and what can be brought back."""

from collections.abc import Sequence

from typing_extensions import TypedDict


class EarlierWork(TypedDict):
    id: str
    summary: str
    time: int  # in milliseconds since 1970


class OtherCopy(TypedDict):
    """Nobody chose to set it aside, so the pupil must be told of it."""

    id: str
    said: str
    button: str


class Keeping(TypedDict):
    saved: bool
    caution: str | None
    earlier: Sequence[EarlierWork]  # latest first
    undo: str | None  # the id of what its own fresh start set aside, until the next change
    other: OtherCopy | None
