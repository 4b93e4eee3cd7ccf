"""What the host and its child process say to each other, as pickles over a pair of pipes."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple

from ...classroom.hand_ins.hand_in import HandIn
from ...classroom.lessons.notebook import Lesson
from ...protocol.updates import Posted

NOT_SAVED = "Work is not being saved. The teacher's disk may be full or read-only."


class Orders(NamedTuple):
    """The first thing that a child is told."""

    lesson: Lesson
    is_new: bool  # if so it is tried, and the child answers with a `Fault` or None
    opening_seconds: float
    action_seconds: float
    most_bytes: int


class Fault(NamedTuple):
    why: str
    cell: int | None = None


class Progress(NamedTuple):
    step: int
    hand_in: HandIn


class Outcome(NamedTuple):
    """All that came of one thing done for a pupil. It is sent after the saving."""

    person: str
    connection: int  # for which the posts were made
    posts: list[Posted]
    progress: Progress | None  # if it has changed
    warning: str | None  # for as long as it holds


def send(pipe: IO[bytes], message: object) -> None:
    """If the other end has gone, whoever reads from it finds that out."""
    data = pickle.dumps(message)
    with suppress(OSError, ValueError):
        pipe.write(data)
        pipe.flush()


def received(pipe: IO[bytes]) -> Iterator[Any]:
    """Until the other end has gone, even in the middle of a message."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
