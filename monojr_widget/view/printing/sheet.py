"""The printed page, and a lesson's own words on it."""

from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from ...protocol.lesson import ProseElement, ProsePiece
from ..lesson.elements import to_html

SCREEN_ONLY = "screen-only"  # a class in a lesson's own HTML
NAME = '<p class="name"><span class="blank">Name</span><span class="blank">Date</span></p>'
ABOUT_THE_KEY = (
    '<p class="about"><b>Teacher\'s key</b> These answers are for the printed worksheet. On a '
    "screen, pupils may have their own numbers, which the class view marks.</p>"
)


def document(title: str, body: Iterable[str], key: bool) -> str:
    style = (files(__package__) / "sheet.css").read_text(encoding="utf-8")
    kind, top = ("Key", ABOUT_THE_KEY) if key else ("Worksheet", NAME)
    content = "".join(body)
    top += "" if "<h1" in content else f"<h1>{escape(title)}</h1>"
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{kind}: {escape(title)}</title><link rel="icon" href="data:,">'
        f"<style>\n{style}</style></head>\n"
        f"<body><main>{top}\n{content}</main></body></html>\n"
    )


def text(pieces: Iterable[ProsePiece], key: bool) -> str:
    return to_html(_on_paper(pieces, key))


def code(source: str) -> str:
    return f'<pre class="code">{escape(source)}</pre>'


def on_screen(words: str) -> str:
    return f'<p class="screen"><b>On the screen</b> {escape(words)}</p>'


def remark(words: str) -> str:
    return f'<p class="answer">{escape(words)}</p>'


def lines(count: int) -> str:
    return to_html([_lines(count)])


def _lines(count: int) -> ProseElement:
    return ProseElement("div", {"class": "lines"}, [ProseElement("div", {}, [])] * count)


def _on_paper(pieces: Iterable[ProsePiece], key: bool) -> Iterator[ProsePiece]:
    """A fold holds an explanation. On a worksheet, its place is room for the pupil's own."""
    for piece in pieces:
        if isinstance(piece, str):
            yield piece
        elif piece.tag == "details":
            inside = list(_on_paper(piece.inside, key))
            yield ProseElement("div", {"class": "explained"}, inside) if key else _lines(3)
        elif not _is_for_a_screen(piece):
            yield piece._replace(inside=list(_on_paper(piece.inside, key)))


def _is_for_a_screen(element: ProseElement) -> bool:
    tag, attributes, _ = element
    classes = attributes.get("class", "").split()
    return tag == "summary" or "hidden" in attributes or SCREEN_ONLY in classes
