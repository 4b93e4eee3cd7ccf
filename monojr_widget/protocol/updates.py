"""What goes down after a change. A part that is left out is as it was."""

from collections.abc import Mapping
from typing import Any, NotRequired

from typing_extensions import TypedDict

from .board import Board
from .door import Door
from .frame import Backup, Frame
from .lab import ClassResults, LabFrame
from .messages import Reply
from .quiz import QuizFrame


class GameUpdate(TypedDict):
    board: NotRequired[Board]
    frame: Frame
    backup: NotRequired[Backup]  # never for a guest, since it holds the seed


class LabUpdate(TypedDict):
    frame: LabFrame
    results: NotRequired[ClassResults | None]


class QuizUpdate(TypedDict):
    frame: QuizFrame


class Posted(TypedDict, total=False):
    """From Python to a page that is not a notebook."""

    view: str  # whose `update` or `reply` this is
    update: Mapping[str, Any]
    reply: Reply
    notice: str  # about the work that was kept from last time
    refusal: str  # why the link cannot be opened
    door: Door  # from a room
