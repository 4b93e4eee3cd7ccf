"""Moves as things to press. One that is refused carries the reason."""

from typing import TypeVar

from ...core.moves import Move
from ...play.match import Match
from ...play.moves.legality import why_not
from ...play.moves.notation import write_move
from ...protocol.prompt import Control, LabelledControl, SquareControl

AnyControl = TypeVar("AnyControl", bound=Control)


def control(match: Match, move: Move) -> Control:
    text = write_move(match.setup.edition, move)
    return {"move": text, "refusal": why_not(match.setup, match.state, move)}


def button(match: Match, move: Move, label: str) -> LabelledControl:
    return {**control(match, move), "label": label}


def on_its_square(match: Match, move: Move) -> SquareControl:
    return {**control(match, move), "square": move.value, "warning": None}


def legal_only(controls: list[AnyControl]) -> list[AnyControl]:
    return [each for each in controls if not each["refusal"]]
