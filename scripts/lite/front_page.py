"""The pages that need no Python: the front page, the teachers' page, worksheets and keys."""

import shutil
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import monojr_widget as mj
from monojr_widget.classroom.lessons.notebook import Lesson, Text
from monojr_widget.cli import TEACHER
from monojr_widget.protocol.board import PrintedSquare
from monojr_widget.protocol.lesson import ProseElement
from monojr_widget.view.game.board import printed
from monojr_widget.view.lesson.elements import to_html
from monojr_widget.view.lesson.prose import prose

from .cover import cover
from .lessons import site_lessons

TEMPLATES = Path(__file__).with_name("templates")
PICTURES = "static/pictures"


class Card(NamedTuple):
    """A lesson, in the colour and with the picture of one of Junior's rides."""

    lesson: Lesson
    question: str  # HTML that can run no script
    paint: str | None
    picture: str
    link: str
    notebook: str
    worksheet: str
    key: str
    notes: str | None


def write_front_page(site: Path) -> None:
    """Keys are published only with the teacher's notes, since pupils can open any page."""
    keys = (site / "files" / TEACHER).is_dir()
    _write_worksheets(site, keys)
    files, board = (site / "files").resolve(), printed(mj.edition("junior")._edition)
    pairs = [square for square in board["squares"] if square["paint"]]
    rides = pairs[::2] + pairs[1::2]  # so that neighbours differ in colour
    cards = [_card(files, lesson, ride) for lesson, ride in zip(site_lessons(files), cycle(rides))]
    (site / PICTURES).mkdir(parents=True, exist_ok=True)
    (site / PICTURES / "cover.svg").write_text(cover(), encoding="utf-8")
    for card, ride in zip(cards, cycle(rides)):
        (site / card.picture).write_text(board["pictures"][str(ride["picture"])], encoding="utf-8")
    pages = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    notes = _notes(files, "README")
    for name in ("index.html", "teachers.html"):
        page = pages.get_template(name).render(
            cards=cards, cover=f"{PICTURES}/cover.svg", notes=notes, keys=keys
        )
        (site / name).write_text(page, encoding="utf-8")


def _write_worksheets(site: Path, keys: bool) -> None:
    """From a copy, since whatever a cell wrote beside its notebook would be published."""
    (site / "worksheets").mkdir(exist_ok=True)
    with TemporaryDirectory() as temporary:
        for each in site_lessons(shutil.copytree(site / "files", Path(temporary, "files"))):
            lesson = mj.lesson(each.path)
            lesson.worksheet(site / "worksheets" / f"{each.name}.html")
            if keys:
                (site / "keys").mkdir(exist_ok=True)
                lesson.key(site / "keys" / f"{each.name}.html")


def _card(files: Path, lesson: Lesson, ride: PrintedSquare) -> Card:
    name, notebook = quote(lesson.name), _in_jupyter(files, lesson.path)
    return Card(
        lesson,
        _question(lesson),
        ride["paint"],
        picture=f"{PICTURES}/{ride['picture']}.svg",
        link=f"lesson.html#name={name}" if lesson.page else notebook,
        notebook=notebook,
        worksheet=f"worksheets/{name}.html",
        key=f"keys/{name}.html",
        notes=_notes(files, lesson.path.stem),
    )


def _in_jupyter(files: Path, file: Path) -> str:
    return f"lab/index.html?path={quote(file.relative_to(files).as_posix())}"


def _notes(files: Path, stem: str) -> str | None:
    file = files / TEACHER / f"{stem}.md"
    return _in_jupyter(files, file) if file.exists() else None


def _question(lesson: Lesson) -> str:
    """The first paragraph of its opening that is all in bold."""
    for cell in lesson.steps[0].cells if lesson.steps else ():
        with suppress(ValueError):  # a lesson that is no page may hold what a page cannot show
            for piece in prose(cell, lesson.path.parent) if isinstance(cell, Text) else ():
                match piece:
                    case ProseElement("p", _, [ProseElement("strong") as bold]):
                        return to_html(bold.inside)
    return ""
