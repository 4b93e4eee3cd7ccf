"""What the teacher has set in a live class, which outlasts a restart."""

from pathlib import Path
from typing import NamedTuple

from ...core.errors import switch, whole
from ...storage.saveable import DAMAGE
from ..state_file import PRIVATE, StateFormat

FORMAT = StateFormat("monojr-pace", 1)
PACE_FILE = PRIVATE / "pace.json"


class Pace(NamedTuple):
    lesson: str  # which the next three belong to
    paused: bool = False
    held: tuple[int, int] | None = None  # the first and the last step, from 0
    chart: str | None = None  # the key of the sample that is on the pupils' screens
    hidden: bool = False  # the names
    left_out: tuple[str, ...] = ()  # the keys of pupils who handed in, and did not join


def read_pace(path: Path, lesson: str, steps: int) -> Pace:
    """It holds no work. If it is damaged, the class is let go, and the names are hidden."""
    if not path.exists():
        return Pace(lesson)
    try:
        kept = FORMAT.read(path)
        pace = Pace(lesson, hidden=switch(kept["hidden"], "hidden"))
        pace = pace._replace(left_out=tuple(map(str, kept["left_out"])))
        if kept["lesson"] != lesson:
            return pace
        return pace._replace(
            paused=switch(kept["paused"], "paused"),
            held=_within(kept["held"], steps) if kept["held"] else None,
            chart=str(kept["chart"]) if kept["chart"] else None,
        )
    except (OSError, *DAMAGE):
        return Pace(lesson, hidden=True)


def write_pace(path: Path, pace: Pace) -> None:
    FORMAT.write(path, pace._asdict())


def _within(held: list[int], steps: int) -> tuple[int, int]:
    """Her notebook may have lost some steps since."""
    first, last = sorted(min(whole(each, "A step", 0, 10**6), steps - 1) for each in held)
    return first, last
