"""`game.widget` on a lesson's page, which has no ipywidgets."""

from collections.abc import Mapping
from typing import Any, get_args

from ...core.errors import one_of, switch
from ...play.live_game import LiveGame
from ...protocol.messages import Speed
from .presenter import GamePresenter

DEFAULTS = {"speed": "normal", "predict_first": False, "win_bar": False, "young": False}


class BoardSettings:
    """It takes what the widget lets a cell set, and is shown as the board."""

    _live: LiveGame

    def __init__(self, live: LiveGame) -> None:
        vars(self).update(DEFAULTS, young=live.young, predict_first=live.predict_first, _live=live)

    def __getattr__(self, name: str) -> Any:
        known = ", ".join(DEFAULTS)
        raise AttributeError(f"On a page, game.widget has no {name}. It has only {known}.")

    def __setattr__(self, name: str, value: object) -> None:
        self._choose({name: value})

    def _choose(self, chosen: Mapping[str, object]) -> None:
        """All, or none."""
        vars(self).update({name: self._read(name, value) for name, value in chosen.items()})
        with self._live.changing():
            for name in chosen.keys() & {"young", "predict_first"}:
                setattr(self._live, name, getattr(self, name))

    def _read(self, name: str, value: object) -> object:
        getattr(self, name)
        return one_of(value, name, get_args(Speed)) if name == "speed" else switch(value, name)

    def _presenter(self) -> "BoardPresenter":
        return BoardPresenter(self)


class BoardPresenter(GamePresenter):
    def __init__(self, settings: BoardSettings) -> None:
        super().__init__(settings._live)
        self.live, self.settings = settings._live, settings
