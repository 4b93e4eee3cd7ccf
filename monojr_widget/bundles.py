"""The front end, as built from js/."""

from functools import cache
from importlib.resources import files


@cache
def bundle(name: str) -> str:
    """As text, since anywidget watches a path for changes and so keeps every widget alive."""
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")
