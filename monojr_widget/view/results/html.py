"""A result's table as HTML. It needs no script, and still reads where styles are stripped."""

import re
from collections.abc import Mapping, Sequence
from html import escape

NARROW = 40  # characters that fit across a phone

_STYLE = """
div.monojr-result > p { max-width: 60em; margin: 0 0 .4em }
.monojr-result > div { overflow-x: auto; margin-bottom: .5em }
div.monojr-result > div > table { margin: 0; table-layout: auto }
div.monojr-result table :is(th, td) { padding: .3em .75em; max-width: 44em; text-align: right }
div.monojr-result table .words { text-align: left }
.monojr-result td { font-variant-numeric: tabular-nums }
.monojr-result td span { display: inline-block; white-space: nowrap; min-width: 5.2em }
.monojr-result summary { cursor: pointer; line-height: 24px }
.monojr-result li { max-width: 56em }
@media (max-width: 560px) {
  div.monojr-result > div > table { width: 100%; font-size: 12px }
  div.monojr-result table :is(th, td) { padding: .3em .4em }
  div.monojr-result .stacked tr { display: flex; flex-wrap: wrap; padding: .2em .3em }
  .monojr-result .stacked tr::before { content: ""; flex: 0 0 100%; order: 1 }
  div.monojr-result .stacked :is(th, td) { flex: 1 1 0; padding: .1em; text-align: left }
  div.monojr-result .stacked .words:nth-child(2):has(+ .below) { flex-grow: 4 }
  div.monojr-result .stacked .below { order: 2; text-align: right; font-size: 11px }
  div.monojr-result .stacked th.below { font-weight: normal }
  .monojr-result .stacked td span { display: block }
}
"""


def table_html(
    caption: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[str]],
    words: Sequence[bool],
    folds: Mapping[str, Sequence[str]],
    caveat: str | None,
) -> str:
    """`words` says which columns are not numbers. `folds` are titled lists to go underneath."""
    above = _first_line(columns, rows, words)
    kinds = [_classes(words=wordy, below=n >= above) for n, wordy in enumerate(words)]
    layout = _classes(stacked=above < len(columns))
    head = _row("th", [escape(column.replace("_", " ")) for column in columns], kinds)
    body = "".join(_row("td", list(map(_cell, row, words)), kinds) for row in rows)
    # A keyboard must be able to reach whatever may scroll.
    table = (
        f'<div role="group" aria-label="Table" tabindex="0"><table{layout}>'
        f"<thead>{head}</thead><tbody>{body}</tbody></table></div>"
    )
    # The other classes stop Jupyter from reading dollar signs as mathematics.
    return (
        f'<div class="monojr-result tex2jax_ignore mathjax_ignore"><style>{_STYLE}</style>'
        f"<p>{escape(caption)}</p>{table if rows else ''}"
        f"{f'<p><em>{escape(caveat)}</em></p>' if caveat else ''}"
        f"{''.join(_fold(title, lines) for title, lines in folds.items() if lines)}</div>"
    )


def _first_line(
    columns: Sequence[str], rows: Sequence[Sequence[str]], words: Sequence[bool]
) -> int:
    """On a phone, a row that is too wide takes two lines. How many cells go on the first?"""
    by_column = (" ".join(cells).split() for cells in zip(columns, *rows, strict=True))
    if sum(max(map(len, pieces)) + 1 for pieces in by_column) <= NARROW or len(columns) < 4:
        return len(columns)
    if "name" in columns:
        return columns.index("name") + 1
    return 1 if words[0] else (len(columns) + 1) // 2


def _classes(**wanted: bool) -> str:
    names = " ".join(name for name in wanted if wanted[name])
    return names and f' class="{names}"'


def _row(tag: str, cells: Sequence[str], kinds: Sequence[str]) -> str:
    pairs = zip(cells, kinds, strict=True)
    return f"<tr>{''.join(f'<{tag}{kind}>{cell}</{tag}>' for cell, kind in pairs)}</tr>"


def _cell(text: str, wordy: bool) -> str:
    """Decimals have a box of their own, so that the fractions before them line up."""
    found = None if wordy else re.fullmatch(r"(.*?)([=≈<>] \S+)", text)
    return f"{escape(found[1])}<span>{escape(found[2])}</span>" if found else escape(text)


def _fold(title: str, lines: Sequence[str]) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f"<details><summary>{escape(title)}</summary><ul>{items}</ul></details>"
