"""games.html. The worker has put the folder of each game's link beside this page's own."""

from functools import partial
from pathlib import Path

from ..presenters.my_games import MyGames
from .page import Page


class Opened(Page):
    def open(self, folder: Path) -> None:
        changed = partial(self.views.publish, "my_games")
        self.views.show("my_games", MyGames(partial(folder.parent.glob, "game-*"), changed))
