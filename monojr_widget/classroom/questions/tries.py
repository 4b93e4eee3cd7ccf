"""Whether a question was right at once. A try is an answer that was checked, and could be read."""

from collections.abc import Sequence
from typing import Literal

from .exercise import Exercise
from .marking import mark

Progress = Literal["right", "rightAfterTries", "wrong", "notYet"]


def progress(question: Exercise, typed: str, tries: Sequence[str]) -> Progress:
    """What is in the box is the last try, even if it was never checked."""
    statuses = [mark(question, each).status for each in (*tries, typed)]
    read = [status for status in statuses if status not in ("blank", "unreadable")]
    if not read:
        return "wrong" if typed else "notYet"
    if read[-1] != "right":
        return "wrong"
    return "right" if read[0] == "right" else "rightAfterTries"
