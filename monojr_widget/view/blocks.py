"""What panels and results are made of. js/src/blocks/shapes.ts has the shapes."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from .chances import chance
from .style import Json


def figure(title: str, chart: Json, behind: Json, note: str = "") -> Json:
    """The title states the question, and `behind` is the table that answers it in numbers."""
    return {"type": "figure", "title": title, "chart": chart, "table": behind, "note": note}


def listing(title: str, rows: Json, note: str = "") -> Json:
    return {"type": "figure", "title": title, "chart": None, "table": rows, "note": note}


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], **more: object) -> Json:
    """A cell is text, a number, or [text, number]: the first is shown and the second is saved."""
    return {"columns": list(columns), "rows": [list(row) for row in rows], **more}


def facts(*pairs: tuple[str, str]) -> Json:
    return {"type": "facts", "facts": [list(pair) for pair in pairs]}


def remark(text: str) -> Json:
    return {"type": "remark", "text": text}


def folded(title: str, lines: Iterable[str]) -> Json:
    return {"type": "folded", "title": title, "lines": list(lines)}


def axis(label: str, unit: str = "", **more: object) -> Json:
    """`unit` is "%" for shares of 1, or else a currency sign."""
    return {"label": label, "unit": unit, **more}


def exact(value: Fraction, out_of: int = 1) -> list[object]:
    return [chance(value, out_of), float(value)]


def applying(candidates: Iterable[object]) -> tuple[str, ...]:
    """The sentences that apply: any other is false or 0."""
    return tuple(each for each in candidates if isinstance(each, str) and each)


def sentences(candidates: Iterable[object]) -> str:
    return " ".join(applying(candidates))


def thinned(count: int, most: int) -> list[int]:
    """The places of so many points to draw, evenly spaced, with the first and the last."""
    return [*range(0, count - 1, -(-count // most)), count - 1]
