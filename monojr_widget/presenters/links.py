"""The parameters of a link to the site, such as `edition=park&seed=7`. docs/site.md lists them."""

import re
from collections.abc import Collection
from typing import TypeAlias
from urllib.parse import parse_qsl

from ..core.errors import quote, suggest

Parameters: TypeAlias = list[tuple[str, str]]

_WORDS = {"true": True, "false": False, "none": None}
_ADDED_ON_THE_WAY = re.compile(r"utm_\w+|\w+clid|authuser")  # by mail and classroom services


def read_parameters(text: str) -> Parameters:
    pairs = parse_qsl(text, keep_blank_values=True)
    return [(name, value) for name, value in pairs if not _ADDED_ON_THE_WAY.fullmatch(name)]


def read_settings(parameters: Parameters, known: Collection[str]) -> dict[str, object]:
    """Each as a number, a truth value or text. Whoever uses a value checks it."""
    settings: dict[str, object] = {}
    for name, text in parameters:
        if name not in known:
            raise ValueError(f"There is no setting called {quote(name)}. {suggest(name, known)}")
        if name in settings:
            raise ValueError(f"It gives {name} twice. Keep one of them.")
        number = re.fullmatch("-?[0-9]{1,30}", text)
        settings[name] = int(text) if number else _WORDS.get(text.lower(), text)
    return settings


def write_setting(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower()
