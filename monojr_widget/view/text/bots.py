"""What bots are called, so that a learner reads the same names everywhere."""

from ...play.bot import NORMAL, as_level
from ...play.seats import Seat
from ..game_view import GAME_VIEWS

LEVELS = {"easy": "Easy", NORMAL: "Normal", "hard": "Hard"}


def strategy_name(kind: str) -> str:
    others = {kind: name for view in GAME_VIEWS.values() for kind, name in view.bots.items()}
    return (LEVELS | others)[as_level(kind)]


def bot_name(seat: Seat, game: str) -> str:
    """A bot that has been changed plays at no known level."""
    is_changed = seat.settings or callable(seat.strategy)
    return "Custom" if is_changed else strategy_name(seat.built_in(game))
