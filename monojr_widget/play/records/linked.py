"""A game on the site. Its link has a folder to itself, so every game in that is its own."""

from dataclasses import replace

from ...storage.saveable import Copy, Saved
from .autosave import AutosavedGame, RecordFormat
from .kept import KeptGame


class LinkedGame(AutosavedGame):
    @property
    def is_as_given(self) -> bool:
        return self.given is not None and self.contents()[0] == self._blank

    def is_worth_keeping(self, copy: Copy) -> bool:
        """Whatever has left the table is, even a shared game that was not played on."""
        return True

    def go_back_to_link(self) -> None:
        """Call while `changing`."""
        if self.is_as_given:
            self.clear()
        else:
            self.replace(self._next())

    def take_up(self, game: KeptGame) -> None:
        """Call while `changing`. The game need not be one that autosave had set aside."""
        if game.id != self.id:
            copy = replace(self._format.read(game.path, main=False).copy, id=game.id)
            self.copies.setdefault(game.id, copy)
            self.bring_back(game.id)
            self.young = copy.view.get("young") is True

    def _new_format(self) -> RecordFormat:
        return _AnyOrigin(self._setup, self._seeded)


class _AnyOrigin(RecordFormat):
    def copy(self, name: str, keys: Saved, main: bool) -> Copy:
        return super().copy(name, keys, main=False)
