"""dice.html."""

from functools import partial
from pathlib import Path
from typing import Any

from ..api.teaching.dice import dice
from ..presenters.lab.presenter import LabPresenter
from ..presenters.links import read_settings
from .page import RESUMED, Page

SETTINGS = ("count", "sides", "mystery", "seed")


class Opened(Page):
    def open(self, folder: Path) -> None:
        settings: dict[str, Any] = read_settings(self.parameters, SETTINGS)
        path = folder / "lab.json"
        lab = self.resume(path, partial(dice, **settings, autosave=path))._lab
        if not lab.is_blank:
            self.post({"notice": RESUMED})
        self.views.show("lab", LabPresenter(lab), follows=lab)
