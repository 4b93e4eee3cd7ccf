"""Packages that the first roll does not need, each fetched when it is first imported."""

import sys
from collections.abc import Callable, Mapping
from importlib.abc import MetaPathFinder
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

NOT_FETCHED = "Part of this page could not be downloaded. Check the connection, and try again."


class OnDemand(MetaPathFinder):
    """Put first in `sys.meta_path`, it unpacks a wheel into `folder` for the usual finders."""

    def __init__(
        self, wheels: Mapping[str, str], fetch: Callable[[str], bytes | None], folder: Path
    ) -> None:
        """`wheels` has the address of each, by the name that is imported."""
        self._wheels, self._fetch, self._folder = dict(wheels), fetch, folder

    def find_spec(self, fullname: str, *_: object) -> None:
        address = self._wheels.get(fullname.partition(".")[0])
        if address is None:
            return
        data = self._fetch(address)
        if data is None:
            raise ConnectionError(NOT_FETCHED)
        with ZipFile(BytesIO(data)) as wheel:
            wheel.extractall(self._folder)
        self._wheels = {name: at for name, at in self._wheels.items() if at != address}
        sys.path_importer_cache.clear()  # importlib.invalidate_caches would import much more
