"""The pages that run Python with no notebook. js/src/site/pages has their scripts."""

import json
from pathlib import Path
from string import Template
from typing import NamedTuple

from monojr_widget.worker.site_lessons import PACKAGE

from .boards import write_boards
from .lessons import listing
from .runtime import write_runtime
from .static import bundles, publish, zipped

HERE = Path(__file__).parent


class Page(NamedTuple):
    kind: str  # which names its module in monojr_widget/worker, and its bundle
    title: str
    name: str  # as in "Opening the ..."
    styles: tuple[str, ...] = ()  # beyond those that all have


PAGES = {
    "play.html": Page("game", "Let's play", "game"),
    "games.html": Page("my_games", "My games", "list of games", ("my-games.css",)),
    "dice.html": Page("lab", "Dice lab", "dice lab", ("lab.css",)),
    "lesson.html": Page("lesson", "Lesson", "lesson", ("lab.css", "quiz.css", "lesson.css")),
    "class.html": Page("class_view", "Class view", "class view", ("lab.css", "class.css")),
}


def write_pages(site: Path, scratch: Path, lessons: Path) -> None:
    """`lessons` is what `lessons.pack` gave."""
    manifest = write_runtime(site, scratch)
    manifest["wheels"][PACKAGE] = publish(site, "lessons.zip", zipped(lessons))
    own: dict[str, dict[str, object]] = {
        "lesson": {"lessons": listing(site / "files")},
        "game": {"boards": write_boards(site)},
    }
    template = Template((HERE / "templates/page.html").read_text(encoding="utf-8"))
    for file, (kind, title, name, styles) in PAGES.items():
        script = publish(site, f"site-{kind}.js", bundles(f"site-{kind}.js"))
        style = publish(site, "site.css", bundles("widget.css", *styles, "site.css"))
        stated = json.dumps(manifest | {"page": kind, "name": name} | own.get(kind, {}))
        stated = stated.replace("<", "\\u003c")  # or a lesson's title could end the script
        text = template.substitute(
            title=title, name=name, manifest=stated, script=script, style=style
        )
        (site / file).write_text(text, encoding="utf-8")
