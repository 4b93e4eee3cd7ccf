"""A lesson, one step at a time. Each game, lab or card in it has a view of its own."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict

from .messages import Settings


class ProseElement(NamedTuple):
    """The page builds elements from these, and parses no HTML."""

    tag: str
    attributes: Mapping[str, str]
    inside: Sequence["str | ProseElement"]


ProsePiece: TypeAlias = str | ProseElement


class ProseItem(TypedDict):
    kind: Literal["prose"]
    pieces: Sequence[ProsePiece]


class ViewItem(TypedDict):
    kind: Literal["lab", "quiz", "result"]
    view: str


class GameItem(TypedDict):
    kind: Literal["game"]
    view: str
    settings: Settings


LessonItem: TypeAlias = ProseItem | ViewItem | GameItem


class StepMark(TypedDict):
    title: str
    done: bool


class LessonFrame(TypedDict):
    title: str
    pupil: str
    steps: Sequence[StepMark]
    step: int  # from 0
    unopened: bool  # the pupil has work that this version of the lesson cannot open


class LessonUpdate(TypedDict):
    frame: LessonFrame
    items: NotRequired[Sequence[LessonItem]]


class BoardForm(TypedDict):
    view: str
    settings: Settings
