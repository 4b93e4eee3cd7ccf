"""class.html."""

from pathlib import Path

from ..presenters.classes import Classes
from .page import Page
from .site_lessons import key_of, paper_of


class Opened(Page):
    def open(self, folder: Path) -> None:
        Classes(folder, self.views, paper_of, key_of)
