"""The Review tab, and its puzzles."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from .blocks import Block


class ReviewForm(TypedDict):
    run: bool


class Puzzle(TypedDict):
    before: int  # the node at which the mistake was made
    node: int
    turn: int
    situation: str
    stake: str


class PlayerPuzzles(TypedDict):
    about: str
    puzzles: Sequence[Puzzle]
    answers: Sequence[Block]


class ReviewAnswer(TypedDict):
    blocks: Sequence[Block]
    progress: NotRequired[float]  # only while it is not final
    current: NotRequired[bool]  # it goes to the end of the line
    players: NotRequired[Sequence[PlayerPuzzles]]  # by seat
