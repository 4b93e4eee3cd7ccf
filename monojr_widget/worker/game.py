"""play.html."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..play.match import Match
from ..play.records.autosave import AutosavedGame
from ..presenters.game.link import read_game_link
from ..presenters.game.presenter import GamePresenter
from .page import RESUMED, Page


class Opened(Page):
    def open(self, folder: Path) -> None:
        setup, seeded, young = read_game_link(self.parameters)
        path = folder / "game.json"
        live = self._live = self.resume(path, partial(AutosavedGame, path, setup, seeded))
        if len(live.match.tree.nodes) > 1:
            self.post({"notice": RESUMED})
        self.post({"view": "page", "update": {"young": young or live.young}})
        self.views.show("game", GamePresenter(live), follows=live)

    def receive(self, view: str, message: object, files: Sequence[bytes]) -> None:
        if view == "page":
            self._obey(message)
        else:
            super().receive(view, message, files)

    def _obey(self, message: object) -> None:
        with self._live.changing():
            match message:
                case {"afresh": True}:  # as the link has it, whatever New game has asked for since
                    self._live.replace(Match(read_game_link(self.parameters).setup))
                case {"young": bool(young)}:
                    self._live.young = young
