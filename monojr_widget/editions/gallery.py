"""The pictures that a square can show. Records name them, so none is ever removed."""

from functools import cache
from importlib.resources import files

_FOLDER = files(__package__) / "pictures"


@cache
def picture_names() -> tuple[str, ...]:
    names = (file.name for file in _FOLDER.iterdir())
    return tuple(sorted(name.removesuffix(".svg") for name in names if name.endswith(".svg")))


@cache
def picture(name: str) -> str:
    return (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
