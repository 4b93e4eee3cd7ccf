"""class.html."""

from pathlib import Path

from ..presenters.classes import Classes
from .catalogue import key_of, paper_of
from .page import Page


class Opened(Page):
    def open(self, folder: Path) -> None:
        Classes(folder, self.views, paper_of, key_of)
