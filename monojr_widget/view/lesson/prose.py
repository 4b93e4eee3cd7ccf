"""A lesson's Markdown, and its cells' outputs. What a page cannot show rightly is a ValueError."""

import re
from collections.abc import Mapping
from functools import cache, partial
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ...classroom.lessons.notebook import Text
from ...classroom.lessons.outputs import PLAIN, PRINTED, Still, picture
from ...core.errors import quote
from ...protocol.lesson import ProseElement, ProsePiece
from .elements import from_html

# Jupyter's ways to mark mathematics. In "$5 or $6", a digit after the second sign makes it money.
_TEX = re.compile(
    r"\$\$(?P<display>.+?)\$\$|\\\\\[(?P<bracketed>.+?)\\\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-z*]+)\}.+?\\end\{(?P=name)\})"
    r"|\$(?P<inline>(?:\\.|[^$\\])+?)\$(?!\d)|\\\\\((?P<parenthesised>.+?)\\\\\)",
    re.DOTALL,
)
# Mathematics is set aside before Markdown is read, since its lines may look like a list's.
_PROTECTED = re.compile(
    rf"(?P<code>(?P<ticks>`+|~~~+).+?(?P=ticks))|(?P<dollar>\\\\?\$)|{_TEX.pattern}", re.DOTALL
)
# A command that the converter does not know, and what Chromium has no drawing for.
_NOT_DRAWN = re.compile(r"\\[A-Za-z]|<mi>&amp;|<menclose|linebreak=")
_PLACE = "\ue000{}\ue001"


def prose(text: Text, beside: Path) -> list[ProsePiece]:
    """`beside` is the notebook's folder."""
    return from_html(_html(text.markdown), partial(_picture, text.attachments, beside))


def shown(still: Still, beside: Path) -> list[ProsePiece]:
    if still.kind in (PLAIN, PRINTED):
        return [ProseElement("pre", {}, [still.data])]
    if still.kind.startswith("image/"):
        return [ProseElement("img", {"alt": "", "src": still.data}, [])]
    html = still.data if still.kind == "text/html" else _html(still.data)
    return from_html(html, partial(_picture, {}, beside))


def _html(markdown: str) -> str:
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        if not found["dollar"] and re.search(r"\n\s*\n", found[0]):  # no formula spans paragraphs
            return found[0][0] + _PROTECTED.sub(set_aside, found[0][1:])
        formulas.append("$" if found["dollar"] else _formula(found))
        return _PLACE.format(len(formulas) - 1)

    html: str = _parser().render(_PROTECTED.sub(set_aside, markdown))
    for number, formula in enumerate(formulas):
        html = html.replace(_PLACE.format(number), formula)
    return html


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt().enable(["table", "strikethrough"])


def _formula(found: re.Match[str]) -> str:
    from xml.etree.ElementTree import tostring

    from latex2mathml.converter import convert_to_element

    inline = found["inline"] or found["parenthesised"]
    tex = inline or found["display"] or found["bracketed"] or found["environment"]
    refusal = f"A page cannot show the TeX {quote(found[0])}. For a dollar sign, write \\$."
    try:
        math = convert_to_element(
            tex.replace("{aligned}", "{align*}"), display="inline" if inline else "block"
        )
    except Exception:  # it has a class for each mistake, with no base of their own
        raise ValueError(refusal) from None
    for each in math.iter():  # its own serialiser would leave a < in \text unescaped
        each.text = each.text and unescape(each.text)
    mathml = tostring(math, "unicode", short_empty_elements=False)
    if _NOT_DRAWN.search(mathml):
        raise ValueError(refusal)
    return mathml


def _picture(attachments: Mapping[str, str], beside: Path, address: str) -> str:
    name = unquote(address)
    if address.startswith("attachment:"):
        address = attachments.get(name.partition(":")[2], address)
    if address.startswith("data:image/"):
        return address
    file = (beside / name).resolve()
    if not (file.is_relative_to(beside.resolve()) and file.is_file()):
        raise ValueError(
            f"A page fetches nothing, so it cannot show the picture {quote(name)}. "
            "Put the file in the notebook's folder, or paste it into the cell."
        )
    return picture(file).data
