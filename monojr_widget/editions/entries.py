"""Reading the lists in an edition file, so that an error can name its entry."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..core.errors import quote

Entry = TypeVar("Entry")


def read_entries(
    entries: object, key: str, noun: str, allowed: range, read: Callable[[dict[str, Any]], Entry]
) -> tuple[Entry, ...]:
    if not isinstance(entries, list):
        raise ValueError(f"{key} must be a list, with {{ ... }} for each {noun}.")
    if len(entries) not in allowed:
        raise ValueError(
            f"{key} has {len(entries)} entries. Give it from {allowed[0]} to {allowed[-1]}."
        )
    return tuple(_read_entry(entry, f"{noun} {n}", read) for n, entry in enumerate(entries))


def required(entry: dict[str, Any], key: str, example: str) -> object:
    if key not in entry:
        raise ValueError(f"{key} is missing. Add it, as in {key} = {example}.")
    return entry[key]


def _read_entry(entry: object, place: str, read: Callable[[dict[str, Any]], Entry]) -> Entry:
    if not isinstance(entry, dict):
        raise ValueError(f"{place} must be a table in {{ ... }}, not {quote(entry)}.")
    try:
        return read(entry)
    except ValueError as error:
        name = entry.get("name", entry.get("id"))
        raise ValueError(f"{place}{f' ({quote(name)})' if name else ''}: {error}") from None
