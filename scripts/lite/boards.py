"""Each edition's table, which js/src/site/EmptyBoard.tsx shows while Python starts."""

import json
from pathlib import Path

from monojr_widget.editions.loader import BUILT_IN, load_edition
from monojr_widget.play.live_game import LiveGame
from monojr_widget.play.match import Match
from monojr_widget.play.seats import read_seats
from monojr_widget.play.setup import read_setup
from monojr_widget.presenters.game.presenter import GamePresenter

from .static import publish_compressed


def write_boards(site: Path) -> dict[str, str]:
    """Gives their addresses."""
    return {name: publish_compressed(site, f"{name}-table", _table(name)) for name in BUILT_IN}


def _table(name: str) -> bytes:
    """Every seat is taken, so that the page can leave room for as many as its link has."""
    edition = load_edition(name)
    setup = read_setup(edition, read_seats(edition, edition.players[-1]), seed=0)
    update = GamePresenter(LiveGame(Match(setup))).update()
    board = {**update["board"], "menu": None}
    return json.dumps({"board": board, "frame": update["frame"]}).encode()
