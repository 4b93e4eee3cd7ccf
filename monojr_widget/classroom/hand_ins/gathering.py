"""Finding hand-ins in files, folders, zips and pasted text. What cannot be read is reported."""

import html
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...core.errors import RecordError
from . import problems, text
from .document import NewerError, from_json, whose
from .hand_in import HandIn

MOST_BYTES = 50_000_000  # in one file
MOST_UNPACKED = 100_000_000  # from one file, however it is packed
MOST_FILES = 10_000  # in one folder or zip, and hand-ins in one file
DEEPEST = 3  # zips in zips
PASTED = "Pasted text"
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # others have no bound on what a step unpacks

_CLUTTER = re.compile(r"(^|/)(\.[^./]|__MACOSX(/|$)|Thumbs\.db$|desktop\.ini$)|/$")
_BRACKET_BYTES = 50  # what an empty list takes in memory, once it is read
_PAGES = (".html", ".htm")
_DOCUMENT = {"[Content_Types].xml", "mimetype"}  # what Office's and OpenDocument's zips have
_WORDS = re.compile(r"(word/document|xl/sharedStrings|xl/worksheets/\w+|content)\.xml")
_TAG = re.compile(r"<[^<>]*>|_x000D_")  # the second is how a workbook has a line's end


class Upload(NamedTuple):
    name: str
    data: bytes


class Received(NamedTuple):
    source: str  # the file's name, after those of the folders and zips that it is in
    hand_in: HandIn


class Problem(NamedTuple):
    source: str
    message: str  # whole sentences, to go after the source


class Gathered(NamedTuple):
    hand_ins: list[Received]
    problems: list[Problem]


def gather(*sources: Path | Upload | str) -> Gathered:
    """Text is a paste, and never a path."""
    found = [each for source in sources for each in _in_source(source)]
    return Gathered(
        [each for each in found if isinstance(each, Received)],
        [each for each in found if isinstance(each, Problem)],
    )


Found = Iterator[Received | Problem]


def _in_source(source: Path | Upload | str) -> Found:
    if isinstance(source, str):
        source = Upload(PASTED, source[: MOST_BYTES + 1].encode(errors="replace"))
    if isinstance(source, Upload):
        if not _CLUTTER.search(source.name):  # a browser sends all that a folder has
            yield from _Reader().file(source.name, len(source.data), lambda: source.data)
    elif source.is_dir():
        yield from _in_folder(source)
    else:
        yield from _in_file(source.name, source)


def _in_folder(folder: Path) -> Found:
    paths = list(islice(_files_under(folder), MOST_FILES + 1))
    if not 0 < len(paths) <= MOST_FILES:
        crowded = problems.TOO_MANY.format(MOST_FILES)
        yield Problem(_shown(folder.resolve().name), crowded if paths else problems.EMPTY)
        return
    for path in sorted(paths):
        yield from _in_file(path.relative_to(folder).as_posix(), path)


def _files_under(folder: Path) -> Iterator[Path]:
    """A folder that cannot be looked into is given as a file, so that it is reported."""
    locked: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=locked.append):
        folders[:] = [name for name in folders if not _CLUTTER.search(name)]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in files + links if not _CLUTTER.search(name))
    yield from (Path(error.filename) for error in locked)


def _in_file(name: str, path: Path) -> Found:
    try:
        if path.is_file():
            yield from _Reader().file(name, path.stat().st_size, path.read_bytes)
        else:
            yield Problem(_shown(name), problems.CLOSED if path.exists() else problems.ABSENT)
    except OSError:
        yield Problem(_shown(name), problems.CLOSED)


def _shown(name: str) -> str:
    """A file's name may be in no encoding at all."""
    return name.encode(errors="replace").decode()


class _Reader:
    """Of one file. All that is packed in it shares one allowance, so a bomb costs little."""

    def __init__(self) -> None:
        self._bytes, self._files, self._hand_ins = MOST_UNPACKED, MOST_FILES, MOST_FILES

    def file(self, name: str, size: int, read: Callable[[], bytes], depth: int = 0) -> Found:
        name, suffix = _shown(name), PurePosixPath(name).suffix.lower()
        if refusal := problems.by_suffix(suffix) or self._make_room(size):
            yield Problem(name, refusal)
            return
        try:
            data = read()
            if data.startswith((b"PK\3\4", b"PK\5\6")):
                yield from self._zip(name, data, depth + 1)
            elif refusal := problems.by_contents(data):
                yield Problem(name, refusal)
            else:
                yield from self._text(name, _unmarked(data) if suffix in _PAGES else data)
        except ZIP_DAMAGE:
            yield Problem(name, problems.BAD_ZIP)

    def _make_room(self, size: int) -> str | None:
        """Or else gives the reason that there is none."""
        if size > MOST_BYTES:
            return problems.TOO_LARGE.format(MOST_BYTES // 10**6)
        if size > self._bytes:
            return problems.OVERFULL.format(MOST_UNPACKED // 10**6)
        self._bytes -= size
        return None

    def _zip(self, name: str, data: bytes, depth: int) -> Found:
        self._files -= data.count(b"PK\1\2")  # quicker than reading its index
        if depth > DEEPEST:
            yield Problem(name, problems.TOO_DEEP)
        elif self._files < 0:
            yield Problem(name, problems.TOO_MANY.format(MOST_FILES))
        else:
            packed = zipfile.ZipFile(io.BytesIO(data))
            is_document = not _DOCUMENT.isdisjoint(packed.namelist())
            yield from (
                self._document(name, packed) if is_document else self._members(name, packed, depth)
            )

    def _members(self, name: str, packed: zipfile.ZipFile, depth: int) -> Found:
        files = [each for each in packed.infolist() if not _CLUTTER.search(each.filename)]
        if not files:
            yield Problem(name, problems.EMPTY)
        for each in sorted(files, key=lambda each: each.file_size):  # so a bomb comes last
            read = partial(_member, packed, each)
            yield from self.file(f"{name}/{each.filename}", each.file_size, read, depth)

    def _document(self, name: str, packed: zipfile.ZipFile) -> Found:
        """Such as a form's workbook, or a page that a hand-in was pasted into."""
        parts = [each for each in packed.infolist() if _WORDS.fullmatch(each.filename)]
        if refusal := self._make_room(sum(each.file_size for each in parts)):
            yield Problem(name, refusal)
        else:
            yield from self._text(
                name, _unmarked(b"".join(_member(packed, each) for each in parts))
            )

    def _text(self, name: str, data: bytes) -> Found:
        blocks = list(islice(text.blocks(data), self._hand_ins + 1))
        if len(blocks) > self._hand_ins:
            yield Problem(name, problems.TOO_MANY.format(MOST_FILES))
            return
        if not blocks:
            yield Problem(name, problems.NONE_IN_IT)
        self._hand_ins -= len(blocks)
        for number, letters in enumerate(blocks, 1):
            source = f"{name}, hand-in {number}" if len(blocks) > 1 else name
            if self._bytes < 0:
                yield Problem(source, problems.OVERFULL.format(MOST_UNPACKED // 10**6))
                return
            yield self._hand_in(source, letters)

    def _hand_in(self, source: str, letters: bytes) -> Received | Problem:
        data, is_whole = text.unpack(letters)
        self._bytes -= len(data) + _BRACKET_BYTES * (data.count(b"[") + data.count(b"{"))
        if len(data) > text.MOST_UNPACKED:
            return Problem(source, problems.TOO_LARGE.format(text.MOST_UNPACKED // 10**6))
        try:
            if is_whole:
                return Received(source, from_json(data))
        except NewerError:
            return Problem(source, problems.NEWER)
        except RecordError:
            pass
        return Problem(source, problems.damaged(whose(data)))


def _member(packed: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in METHODS:
        raise zipfile.BadZipFile
    with packed.open(member) as file:
        return file.read(member.file_size + 1)


def _unmarked(data: bytes) -> bytes:
    return html.unescape(_TAG.sub("", data.decode(errors="replace"))).encode(errors="replace")
