"""play.html. Its link sets a game up, holds a shared one, or names one that this browser has."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from ..core.errors import RecordError
from ..core.files import write_text
from ..play.match import Match
from ..play.moves.legality import check_plainly
from ..play.records import links
from ..play.records.kept import LINK, MAIN, kept_in, link_of
from ..play.records.linked import LinkedGame
from ..play.setup import new_seed
from ..presenters.game.link import read_game_link
from ..presenters.game.presenter import GamePresenter
from ..presenters.links import Parameters
from ..protocol.my_games import GamePage
from ..storage.saveable import is_id
from .page import RESUMED, Page

SHARED = "This is your copy of a shared game."
NOT_HERE = (
    "That game is not in this browser. It was deleted, or is on another device. "
    "To send someone a game, use Share this game, in the File menu."
)
DAMAGED = "That game is damaged. You can still download it from My games."


class Opened(Page):
    @classmethod
    def key(cls, parameters: Parameters) -> str:
        stated = dict(parameters)
        if is_id(stated.get("saved")):
            return stated["saved"]
        with suppress(RecordError):  # then the link is refused
            if "copy" in stated:
                return super().key([("copy", links.shared_record(stated["copy"]))])
        return super().key(parameters)

    def open(self, folder: Path) -> None:
        stated, self._link = dict(self.parameters), folder / LINK
        if "saved" in stated:
            young = self._open_saved(folder, stated.get("id"))
        else:
            young = self._open_link(folder, self.parameters)
            write_text(self._link, urlencode(self.parameters))
        live, given = self._live, self._live.given
        if live.is_as_given or len(live.match.tree.nodes) > 1:
            self.post({"notice": SHARED if live.is_as_given else RESUMED})
        shared = len(given.cursor.line) - 1 if given else None
        update: GamePage = {"young": young or live.young, "shared": shared}
        self.post({"view": "page", "update": update})
        self.views.show("game", GamePresenter(live), follows=live)

    def receive(self, view: str, message: object, files: Sequence[bytes]) -> None:
        if view == "page":
            self._obey(message)
        else:
            super().receive(view, message, files)

    def _open_link(self, folder: Path, parameters: Parameters) -> bool:
        """Says whether the link asks for young mode."""
        path, given = folder / MAIN, None
        if (shared := dict(parameters).get("copy")) is None:
            setup, seeded, young = read_game_link(parameters)
        else:
            given = links.shared_game(shared, check_plainly)
            setup, seeded, young = given.setup, True, False
        self._live = self.resume(path, partial(LinkedGame, path, setup, seeded, given))
        return young

    def _open_saved(self, folder: Path, wanted: str | None) -> bool:
        """With no id, it is whichever game was last on the table."""
        game = kept_in(folder).get(wanted) if wanted else None
        if not (game if wanted else any(folder.iterdir())):
            raise ValueError(NOT_HERE)
        if game and not game.replayed():
            raise ValueError(DAMAGED)
        young = self._open_link(folder, link_of(folder))
        if game:
            with self._live.changing():
                self._live.take_up(game)
        return young

    def _obey(self, message: object) -> None:
        live = self._live
        with live.changing():
            match message:
                case {"afresh": True} if self._link.exists():
                    live.go_back_to_link()
                case {"afresh": True}:  # all that is known is the game on the table
                    live.replace(Match(replace(live.match.setup, seed=new_seed())))
                case {"young": bool(young)}:
                    live.young = young
