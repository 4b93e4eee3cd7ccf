"""The list of moves, and what has been written on them."""

from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict


class NoteElement(NamedTuple):
    """The page builds elements from these, and parses no HTML."""

    tag: str
    inside: Sequence["str | NoteElement"]


NotePiece: TypeAlias = str | NoteElement


class AnnotationChanges(TypedDict, total=False):
    note: str
    mark: str
    question: str
    guess: str
    name: str
    highlights: Sequence[int]
    arrows: Sequence[tuple[int, int]]


class ShownAnnotation(TypedDict):
    note: str
    pieces: Sequence[NotePiece]  # of the note, once its Markdown has been read
    mark: str
    question: str
    guess: str
    name: str
    highlights: Sequence[int]
    arrows: Sequence[tuple[int, int]]


class MoveRow(TypedDict):
    """What is not there is left out, since most moves have no note and no variation."""

    node: int
    depth: int
    turn: int  # 0 during the opening roll
    heading: str  # of its turn
    seat: int
    text: str
    big: NotRequired[bool]  # it has a big payment
    note: NotRequired[Sequence[NotePiece]]
    startNote: NotRequired[Sequence[NotePiece]]  # the first move brings the note before it
    mark: NotRequired[str]
    question: NotRequired[str]
    guess: NotRequired[str]
    drawn: NotRequired[bool]  # it has arrows or highlights
    variation: NotRequired[str]  # its name, if one starts with this move
    others: NotRequired[Sequence["OtherLine"]]


class OtherLine(TypedDict):
    """The start of a line that leaves the current one."""

    name: str
    node: int  # its first
    text: str
