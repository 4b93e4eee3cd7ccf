"""Moves as things to press. One that is refused carries the reason."""

from ..core.moves import Move
from ..play.match import Match
from ..play.notation import write_move
from ..play.referee import why_not
from .style import Json


def control(match: Match, move: Move, **shown: object) -> Json:
    text = write_move(match.setup.edition, move)
    return {"move": text, "refusal": why_not(match.setup, match.state, move), **shown}


def legal_only(controls: list[Json]) -> list[Json]:
    return [each for each in controls if not each["refusal"]]
