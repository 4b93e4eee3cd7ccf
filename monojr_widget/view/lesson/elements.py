"""HTML as a tree that can neither run a script nor fetch anything. All else is refused."""

import re
from collections.abc import Callable, Iterable
from html import escape
from html.parser import HTMLParser

from ...core.errors import quote
from ...protocol.lesson import ProseElement, ProsePiece

DEEPEST = 60
EMPTY = {"br", "col", "hr", "img", "wbr"}
TAGS = EMPTY | set(
    """a abbr b big blockquote caption center cite code colgroup dd del details div dl dt em
    figcaption figure font h1 h2 h3 h4 h5 h6 i ins kbd li mark ol p pre q s samp small span strike
    strong sub summary sup table tbody td tfoot th thead tr tt u ul var
    math mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub
    msubsup msup mtable mtd mtext mtr munder munderover""".split()  # noqa: SIM905
)
ATTRIBUTES = set(
    """align alt aria-label class color colspan dir height hidden lang open reversed role rowspan
    scope start style tabindex title width
    accent columnalign depth display displaystyle fence form linethickness lspace mathcolor
    mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy""".split()  # noqa: SIM905
)
# HTML lets these go unclosed, where one of those that are listed begins.
_ENDED_BY = {
    "p": {"p", "div", "details", "ol", "ul", "table", "pre", "blockquote", "h1", "h2", "h3"},
    "li": {"li"},
    "td": {"td", "th", "tr"},
    "th": {"td", "th", "tr"},
    "tr": {"tr"},
}
_FETCHES = re.compile(r"\\|(?<!rgb)(?<!rgba)(?<!hsl)(?<!hsla)(?<!calc)(?<!var)\(")


def from_html(html: str, picture: Callable[[str], str]) -> list[ProsePiece]:
    """`picture` turns the `src` of each into a data: address."""
    reader = _Reader(picture)
    reader.feed(html)
    reader.close()
    return reader.open[0][1]


def to_html(pieces: Iterable[ProsePiece]) -> str:
    return "".join(escape(each) if isinstance(each, str) else _html(each) for each in pieces)


def _html(element: ProseElement) -> str:
    tag, attributes, inside = element
    stated = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{stated}>" + ("" if tag in EMPTY else f"{to_html(inside)}</{tag}>")


class _Reader(HTMLParser):
    def __init__(self, picture: Callable[[str], str]) -> None:
        super().__init__()
        self._picture = picture
        self.open: list[tuple[str, list[ProsePiece]]] = [("", [])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        inside: list[ProsePiece] = []
        while tag in _ENDED_BY.get(self.open[-1][0], ()):
            self.open.pop()
        if tag != "style":  # Jupyter drops it too
            attributes = self._checked(tag, {name: value or "" for name, value in attrs})
            self.open[-1][1].append(ProseElement(tag, attributes, inside))
        if tag not in EMPTY:
            self.open.append((tag, inside))
        if len(self.open) > DEEPEST:
            raise ValueError(f"Its HTML is nested over {DEEPEST} deep. Is a tag left unclosed?")

    def handle_endtag(self, tag: str) -> None:
        if any(each == tag for each, _ in self.open):
            while self.open.pop()[0] != tag:
                pass

    def handle_data(self, data: str) -> None:
        self.open[-1][1].append(data)

    def _checked(self, tag: str, given: dict[str, str]) -> dict[str, str]:
        if tag not in TAGS:
            raise ValueError(f"A page cannot show <{tag}>. Take it out, or write &lt; for a <.")
        if script := next((name for name in given if name.startswith("on")), None):
            raise ValueError(f"A page runs no script of a lesson's. Take out {script}=.")
        if _FETCHES.search(given.get("style", "")):
            raise ValueError(f"A page cannot use the style {quote(given['style'])}. Take it out.")
        kept = {name: value for name, value in given.items() if name in ATTRIBUTES}
        if tag == "img":
            return {"alt": ""} | kept | {"src": self._picture(given.get("src", ""))}
        if tag == "a" and "href" in given:
            return kept | _link(given["href"])
        return kept


def _link(address: str) -> dict[str, str]:
    if not address.lower().startswith(("https://", "http://", "mailto:")):
        raise ValueError(f"On a page, a link to {quote(address)} leads nowhere. Give it in full.")
    return {"href": address, "target": "_blank", "rel": "noreferrer"}
