"""The game or the lab that a link asks for, autosaved in a folder that the browser keeps."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from ..api.teaching.dice import dice
from ..core.errors import RecordError
from ..core.files import spare_name
from ..play.match import Match
from ..play.records.autosave import AutosavedGame
from ..presenters.game.link import read_game_link
from ..presenters.game.presenter import GamePresenter
from ..presenters.lab.presenter import LabPresenter
from ..presenters.links import Parameters, read_parameters, read_settings
from ..protocol.updates import Posted
from ..storage.folders import Folder, saving_in
from ..storage.saveable import Copy

Opened = TypeVar("Opened")
Post = Callable[[Posted], None]

RESUMED = "As you left it."
UNREADABLE = "What was here last time could not be opened, so this is a fresh start."


class GamePage:
    def __init__(self, parameters: Parameters, folder: Path, post: Post) -> None:
        self._parameters, self._post = parameters, post
        setup, seeded, young = read_game_link(parameters)
        path = folder / "game.json"
        live = self._live = _resume(path, partial(AutosavedGame, path, setup, seeded), post)
        if len(live.match.tree.nodes) > 1:
            post({"notice": RESUMED})
        post({"young": young or live.young})
        self._presenter = GamePresenter(live)
        live.watchers.append(self._publish)
        self._publish()

    def receive(self, message: object, files: Sequence[bytes]) -> None:
        self._presenter.receive(message, lambda reply: self._post({"reply": reply}))

    def start_afresh(self) -> None:
        """As the link has it, whatever New game has been asked for since."""
        with self._live.changing():
            self._live.replace(Match(read_game_link(self._parameters).setup))

    def keep_young(self, young: bool) -> None:
        with self._live.changing():
            self._live.young = young

    def _publish(self) -> None:
        self._post({"game": self._presenter.update()})


class LabPage:
    def __init__(self, parameters: Parameters, folder: Path, post: Post) -> None:
        settings: dict[str, Any] = read_settings(parameters, ["count", "sides", "mystery", "seed"])
        path = folder / "lab.json"
        lab = _resume(path, partial(dice, **settings, autosave=path), post)._lab
        if not lab.is_blank:
            post({"notice": RESUMED})
        self._lab, self._presenter, self._post = lab, LabPresenter(lab), post
        self._shown: Copy | None = None  # the lab as the page has it
        lab.watchers.append(self._publish)
        self._publish()

    def receive(self, message: object, files: Sequence[bytes]) -> None:
        self._presenter.receive(message, lambda reply: self._post({"reply": reply}), files)

    def _publish(self) -> None:
        """A change that needs a package which will not download is taken back, to try again."""
        shown, self._shown = self._shown, None
        try:
            self._post({"lab": self._presenter.update()})
        except ConnectionError:
            if shown:
                with self._lab.changing() as lab:
                    lab.load(shown)
            raise
        self._shown = self._lab.snapshot()


def folder_name(page: str, link: str) -> str:
    """Each link has work of its own. Young mode is only a way to show it."""
    stated = [each for each in read_parameters(link) if each[0] != "young"]
    return f"{page}-{sha256(json.dumps(stated).encode()).hexdigest()[:16]}"


def open_page(page: str, link: str, folder: Path, post: Post) -> GamePage | LabPage | None:
    kind = GamePage if page == "game" else LabPage
    try:
        with saving_in(Folder(folder)):
            return kind(read_parameters(link), folder, post)
    except ValueError as error:
        post({"refusal": str(error)})
        return None


def _resume(path: Path, open_work: Callable[[], Opened], post: Post) -> Opened:
    """Nobody can reach the file to mend it, so one that does not open must not block its link."""
    try:
        return open_work()
    except RecordError:
        path.rename(spare_name(path))
        post({"notice": UNREADABLE})
        return open_work()
