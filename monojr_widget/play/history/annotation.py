"""What can be written on a node, and its limits."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence, Sized
from typing import Any, NamedTuple

from ...core.errors import label, one_of, only_keys, quote
from ...editions.squares import Square, read_square

MAX_NOTE = 20_000
MAX_QUESTION = 500  # and a guess
MAX_VARIATION_NAME = 60
MAX_ARROWS = 120
MARKS = ("!", "!!", "?", "??", "!?", "?!", "lucky", "unlucky")


class Annotation(NamedTuple):
    """All that has been written and drawn on one move."""

    note: str = ""
    mark: str = ""
    question: str = ""  # hides what comes next until the viewer has guessed
    name: str = ""  # of the variation that starts here
    highlights: tuple[int, ...] = ()
    arrows: tuple[tuple[int, int], ...] = ()
    guess: str = ""  # at the question


BLANK = Annotation()


def amended(annotation: Annotation, changes: object, squares: Sequence[Square]) -> Annotation:
    """Empty text, or an empty list, removes that part. Another question needs another guess."""
    fields: dict[str, Any] = {}
    for key, value in only_keys(changes, "an annotation", Annotation._fields).items():
        if key in ("highlights", "arrows"):
            read = _arrow if key == "arrows" else _square
            fields[key] = tuple(dict.fromkeys(read(n, squares) for n in _listed(value, key)))
        else:
            fields[key] = "" if isinstance(value, str) and not value else _words(key, value)
    if fields.get("question", annotation.question) != annotation.question:
        fields.setdefault("guess", "")
    return annotation._replace(**fields)


def merged(one: Annotation, other: Annotation, stale: Collection[Annotation] = ()) -> Annotation:
    """`other` fills the gaps in `one`, but for parts that are only copies from the `stale`."""
    fresh: dict[str, Any] = {
        part: value
        for part, value in other._asdict().items()
        if all(value != getattr(each, part) for each in stale)
    }
    both = one._replace(**{part: value for part, value in fresh.items() if not getattr(one, part)})
    return with_words(both, [w for w in words_of(Annotation(**fresh)) if w not in words_of(both)])


def words_of(annotation: Annotation) -> list[str]:
    return [text for text in (annotation.note, annotation.question, annotation.guess) if text]


def with_words(annotation: Annotation, words: Iterable[str]) -> Annotation:
    """Words that have no other place go at the end of its note."""
    note = "\n\n".join(filter(None, [annotation.note, *words]))
    return annotation._replace(note=note[:MAX_NOTE])


def _words(key: str, value: object) -> str:
    if key == "mark":
        return one_of(value, "A mark", MARKS)
    if key == "name":
        return label(value, "A variation's name", MAX_VARIATION_NAME)
    longest = MAX_NOTE if key == "note" else MAX_QUESTION
    if not isinstance(value, str) or len(value) > longest or re.search("[\ud800-\udfff]", value):
        raise ValueError(f"A {key} is text of at most {longest:,} characters, not {quote(value)}.")
    return value


def _listed(values: object, key: str) -> list[object]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"{key} must be a list, not {quote(values)}.")
    if not isinstance(values, Sized) or len(values) > MAX_ARROWS:
        raise ValueError(f"{key} must be a list of at most {MAX_ARROWS}.")
    return list(values)


def _square(value: object, squares: Sequence[Square]) -> int:
    return read_square(squares, value, "A square")


def _arrow(value: object, squares: Sequence[Square]) -> tuple[int, int]:
    if isinstance(value, list | tuple) and len(value) == 2:
        tail, head = (_square(end, squares) for end in value)
        if tail != head:
            return tail, head
    raise ValueError(f"An arrow joins two squares, as in (0, 7); not {quote(value)}.")
