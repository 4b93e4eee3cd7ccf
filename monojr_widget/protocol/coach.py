"""Help me choose, and a review's puzzles."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from .blocks import Block


class CoachForm(TypedDict):
    guessFirst: bool
    guess: str | None  # a move
    puzzle: int | None  # the node of a mistake, whose parent is on show


class CoachOption(TypedDict):
    move: str
    label: str
    chance: str  # of winning, with its interval
    reason: str


class CoachAnswer(TypedDict):
    question: str
    guessing: bool  # the options are to pick from, and nothing is given away
    verdict: str
    options: Sequence[CoachOption]
    blocks: Sequence[Block]
