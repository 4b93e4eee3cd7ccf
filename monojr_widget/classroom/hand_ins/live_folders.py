"""Finding the folders of live classes in what a teacher gives: a folder, or a zip of one."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .gathering import METHODS, MOST_BYTES, MOST_UNPACKED, ZIP_DAMAGE

LESSONS = ".room/lessons"  # in a class's folder
MOST_PACKED = 100_000  # files, most of which are autosaves


def classes_in(folder: Path) -> list[Path]:
    """It may be a class's own, one lesson's in that, or up to two folders above."""
    if (folder.parent / LESSONS / folder.name).is_dir():
        return [folder.parent]
    found = (each for depth in range(3) for each in folder.glob("*/" * depth + LESSONS))
    return sorted(each.parents[1] for each in found)


@contextmanager
def unzipped(path: Path) -> Iterator[Path]:
    """A zip of a live class becomes a folder for a while. Anything else stays as it is."""
    if not _is_zipped_class(path):
        yield path
        return
    with TemporaryDirectory() as folder:
        with suppress(OSError, *ZIP_DAMAGE), zipfile.ZipFile(path) as packed:
            packed.extractall(folder)
            path = Path(folder)
        yield path


def _is_zipped_class(path: Path) -> bool:
    """Within the limits. `gather` says what is wrong with any other."""
    with suppress(OSError, *ZIP_DAMAGE):
        if path.suffix.lower() == ".zip" and path.stat().st_size <= MOST_BYTES:
            with zipfile.ZipFile(path) as packed:
                files = packed.infolist()
            return (
                any(LESSONS in each.filename for each in files)
                and all(each.compress_type in METHODS for each in files)
                and sum(each.file_size for each in files) <= MOST_UNPACKED
                and len(files) <= MOST_PACKED
            )
    return False
