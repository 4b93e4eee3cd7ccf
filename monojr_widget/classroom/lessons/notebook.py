"""Reading a notebook into steps. Nothing is run, and its stored outputs are never looked at."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ...core.files import read_text

MOST_MEGABYTES = 50
LEFT_OUT = "notebook-only"  # a cell's tag


class LessonError(ValueError):
    """For whoever wrote the notebook. It names the file, and the cell if one is at fault."""

    def __init__(self, path: Path, why: str, cell: int | None = None) -> None:
        super().__init__(f"{path.name}, cell {cell}: {why}" if cell else f"{path.name}: {why}")
        self.why, self.cell = why, cell


class Text(NamedTuple):
    number: int  # of its cell, counting every cell from 1
    markdown: str
    attachments: Mapping[str, str]  # a data: address for each file's name


class Code(NamedTuple):
    number: int
    source: str
    hidden: bool


class Step(NamedTuple):
    title: str  # plain text; its first `Text` has the heading too. The opening has none.
    cells: tuple[Text | Code, ...]


class Lesson(NamedTuple):
    name: str  # as in a link
    path: Path
    title: str
    ages: str  # such as "8 to 11", or empty
    page: bool  # false if it has code to edit
    steps: tuple[Step, ...]


def read_lesson(path: Path) -> Lesson:
    try:
        notebook = json.loads(read_text(path, MOST_MEGABYTES))
        stated = notebook["metadata"].get("monojr", {})
        cells = list(_cells(notebook["cells"]))
        ages, page = stated.get("ages", ""), stated.get("page", True)
    except OSError as error:
        raise LessonError(path, f"It cannot be read ({error.strerror}).") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        why = f"It is not a Jupyter notebook of up to {MOST_MEGABYTES} MB."
        raise LessonError(path, why) from None
    if set(stated) - {"ages", "page"} or not isinstance(ages, str) or not isinstance(page, bool):
        form = '"monojr": {"ages": "8 to 11", "page": true}'
        raise LessonError(path, f"Its metadata must have this form: {form}.")
    texts = (cell.markdown for cell in cells if isinstance(cell, Text))
    titles = (title for text in texts for _, title in _headings(text, "h1"))
    title = next(filter(None, titles), path.stem)
    return Lesson(name_of(path), path.resolve(), title, ages, page, tuple(_steps(cells)))


def name_of(path: Path) -> str:
    """The stem less a leading number, fit for a link and for a file's name on any system."""
    stem = unicodedata.normalize("NFC", path.stem).lower()
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in stem)
    return re.sub(r"^(\d+-)+", "", "-".join(kept.split())) or "lesson"


def _cells(cells: Any) -> Iterator[Text | Code]:
    for number, cell in enumerate(cells, 1):
        source, about = re.sub(r"\r\n?", "\n", "".join(cell["source"])), cell.get("metadata", {})
        if LEFT_OUT in about.get("tags", ()) or not source.strip():
            continue
        if cell["cell_type"] == "code":
            yield Code(number, source, bool(about.get("jupyter", {}).get("source_hidden")))
        elif cell["cell_type"] == "markdown":
            attachments = {
                name: f"data:{kind};base64,{''.join(''.join(data).split())}"
                for name, forms in cell.get("attachments", {}).items()
                for kind, data in forms.items()
            }
            yield Text(number, source, attachments)


def _steps(cells: list[Text | Code]) -> Iterator[Step]:
    title = ""
    held: list[Text | Code] = []
    for cell in cells:
        for heading, part in _parts(cell) if isinstance(cell, Text) else [(None, cell)]:
            if heading is not None:
                if held:
                    yield Step(title, tuple(held))
                title, held = heading, []
            held.append(part)
    if held:
        yield Step(title, tuple(held))


def _parts(text: Text) -> Iterator[tuple[str | None, Text]]:
    """The cell, cut before each `##` heading."""
    lines, headings = text.markdown.split("\n"), dict(_headings(text.markdown, "h2"))
    starts = sorted({0, *headings})
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        if (part := "\n".join(lines[start:end])).strip():
            yield headings.get(start), text._replace(markdown=part)


def _headings(markdown: str, tag: str) -> Iterator[tuple[int, str]]:
    """Each one's line and words. One inside a fold, a list or a quotation begins nothing."""
    from markdown_it import MarkdownIt

    tokens, folds = MarkdownIt().parse(markdown), 0
    for index, token in enumerate(tokens):
        for each in (token, *(token.children or ())):
            if each.type.startswith("html_"):
                html = each.content.lower()
                folds += html.count("<details") - html.count("</details")
        if (token.type, token.tag, token.level, folds) == ("heading_open", tag, 0, 0) and token.map:
            inside = tokens[index + 1].children or ()
            words = (each.content for each in inside if each.type != "html_inline")
            yield token.map[0], "".join(words).strip()
