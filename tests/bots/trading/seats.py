"""Asking a bot what it plays."""

import monojr_widget as mj
from tests.positions import moves_played

STYLES = ["trader", "builder", "cautious"]


def against_ben(style="trader"):
    return [mj.Bot("Bot", style), "Ben"]


def answers(game):
    """The bots' moves from here, until a person or the dice are needed."""
    before = len(moves_played(game))
    game.advance()
    return [move for _, move in moves_played(game)[before:]]
