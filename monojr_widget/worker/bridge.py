"""What js/src/site/worker.ts calls. Messages cross as JSON, as they do to a kernel."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from site import getsitepackages
from typing import Any

from ..protocol.updates import Posted
from .packages import OnDemand
from .page import Page, folder_name, open_page, page_class


class Bridge:
    def __init__(self, kind: str, post: Callable[[str], None]) -> None:
        self._kind, self._post_text = kind, post
        self._page: Page | None = None

    def fetch_on_demand(self, wheels: str, download: Callable[[str], Any]) -> None:
        """`download` gives an ArrayBuffer, or None if it fails."""

        def fetch(address: str) -> bytes | None:
            data = download(address)
            return None if data is None else data.to_bytes()

        sys.meta_path.insert(0, OnDemand(json.loads(wheels), fetch, Path(getsitepackages()[0])))

    def load(self) -> None:
        """A page that has yet to say what it opens can import its modules meanwhile."""
        page_class(self._kind)

    def folder_name(self, link: str) -> str:
        return folder_name(self._kind, link)

    def open(self, link: str, folder: str) -> None:
        self._page = open_page(self._kind, link, Path(folder), self._post)

    def receive(self, view: str, message: str, *files: Any) -> None:
        assert self._page
        self._page.receive(view, json.loads(message), [file.to_bytes() for file in files])

    def _post(self, posted: Posted) -> None:
        self._post_text(json.dumps(posted, allow_nan=False))
