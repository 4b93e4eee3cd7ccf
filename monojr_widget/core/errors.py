"""The errors that users catch, and the checks that word them."""

import reprlib
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from numbers import Integral

MAX_AMOUNT = 1_000_000_000
MAX_NAME = 40


class IllegalMove(ValueError):
    """A move that cannot be played here. The message says why, and the game is unchanged.

    Example:
        >>> try:
        ...     mj.Game("junior", 2, dice="table", first=0).roll(7)
        ... except mj.IllegalMove as error:
        ...     print(error)
        A die shows a face from 1 to 6, not '7'.
    """


class EditionError(ValueError):
    """A mistake in an edition's name, file or options. The message says how to fix it.

    Example:
        >>> try:
        ...     mj.edition("junior", salary=-1)
        ... except mj.EditionError:
        ...     print("A salary cannot be negative.")
        A salary cannot be negative.
    """


class RecordError(ValueError):
    """A saved game that cannot be opened, or an autosave file that holds other work.

    Example:
        >>> mj.Game("junior", 2).save("game.json")
        >>> try:
        ...     mj.Game("classic", 2, autosave="game.json")
        ... except mj.RecordError:
        ...     print("That file holds another game.")
        That file holds another game.
    """


class DataError(ValueError):
    """A class's rolls that cannot be read, or that could be read in two ways.

    If an argument of `mj.read_rolls` would settle the matter, the message names it.

    Example:
        >>> try:
        ...     mj.read_rolls("missing.csv")
        ... except mj.DataError:
        ...     print("There is no such file.")
        There is no such file.
    """


def quote(value: object) -> str:
    """A value as it appears in a message: never more than a line."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that large"
    brief = reprlib.Repr()
    brief.maxstring = brief.maxother = 60
    return brief.repr(value)


def suggest(wrong: object, known: Iterable[str]) -> str:
    """The fix for an unknown word: the nearest known one, and all of them."""
    words = list(known)
    near = get_close_matches(wrong[:60].lower(), words, n=1) if isinstance(wrong, str) else []
    guess = f"Did you mean {near[0]!r}? " if near else ""
    return f"{guess}Use one of: {', '.join(words)}."


def whole(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise ValueError(
            f"{what} must be a whole number from {low:,} to {high:,}, not {quote(value)}."
        )
    return int(value)


def switch(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{what} must be true or false, not {quote(value)}.")
    return value


def one_of(value: object, what: str, known: Iterable[str]) -> str:
    words = list(known)
    if not isinstance(value, str) or value not in words:
        raise ValueError(f"{what} cannot be {quote(value)}. {suggest(value, words)}")
    return value


def name_or_number(value: object, what: str, names: Sequence[str]) -> int:
    """The place in `names`, from 0."""
    if isinstance(value, str):
        return names.index(one_of(value, what, names))
    return whole(value, what, 0, len(names) - 1)


def label(value: object, what: str, longest: int = MAX_NAME) -> str:
    """A name that people will read: one line of text."""
    if not isinstance(value, str) or not value.strip() or len(value) > longest:
        raise ValueError(f"{what} must be text of 1 to {longest} characters, not {quote(value)}.")
    if any(ord(letter) < 32 or 0xD800 <= ord(letter) <= 0xDFFF for letter in value):
        raise ValueError(f"{what} must be one line with no control characters: {quote(value)}.")
    return value


def only_keys(table: object, what: str, known: Iterable[str]) -> dict[str, object]:
    """A table with no unknown key, since a misspelt key would otherwise be ignored."""
    words = list(known)
    if not isinstance(table, dict):
        raise ValueError(f"{what} must be a table with {', '.join(words)}; not {quote(table)}.")
    for key in table:
        if key not in words:
            raise ValueError(f"{what} has an unknown key {quote(key)}. {suggest(key, words)}")
    return table
