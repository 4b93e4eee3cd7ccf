"""What js/src/site/worker.ts calls. Messages cross as JSON, as they do to a kernel."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from sysconfig import get_path
from typing import Any

from ..protocol.updates import Posted
from .packages import OnDemand
from .pages import GamePage, LabPage, folder_name, open_page


class Bridge:
    def __init__(self, page: str, link: str, post: Callable[[str], None]) -> None:
        self.folder_name = folder_name(page, link)
        self._kind, self._link, self._post_text = page, link, post
        self._page: GamePage | LabPage | None = None

    def fetch_on_demand(self, wheels: str, download: Callable[[str], Any]) -> None:
        """`download` gives an ArrayBuffer, or None if it fails."""

        def fetch(address: str) -> bytes | None:
            data = download(address)
            return None if data is None else data.to_bytes()

        sys.meta_path.insert(0, OnDemand(json.loads(wheels), fetch, Path(get_path("purelib"))))

    def open(self, folder: str) -> None:
        self._page = open_page(self._kind, self._link, Path(folder), self._post)

    def receive(self, message: str, *files: Any) -> None:
        assert self._page
        self._page.receive(json.loads(message), [file.to_bytes() for file in files])

    def start_afresh(self) -> None:
        assert isinstance(self._page, GamePage)  # a lab has an action for this
        self._page.start_afresh()

    def keep_young(self, young: bool) -> None:
        assert isinstance(self._page, GamePage)
        self._page.keep_young(young)

    def _post(self, posted: Posted) -> None:
        self._post_text(json.dumps(posted, allow_nan=False))
