"""The pages that run Python with no notebook. js/src/site/pages has their scripts."""

import json
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any, NamedTuple
from zipfile import ZipFile

HERE = Path(__file__).parent
PYODIDE = "static/pyodide/"
# A frame needs Markdown to show a note, and a board must not wait on a download.
AT_FIRST = ("monojr-widget", "typing-extensions", "markdown-it-py", "mdurl")
ZIPS = ("stdlib", "packages")
ONLY_IN_A_NOTEBOOK = ("anywidget", "ipywidgets", "tqdm", "traitlets")
NOT_COMPILED = "This Node.js cannot run Pyodide, so the game's page will start more slowly."


class Page(NamedTuple):
    kind: str  # which names its module in monojr_widget/worker, and its bundle
    title: str
    name: str  # as in "Opening the ..."
    styles: tuple[str, ...] = ()  # beyond those that all have


PAGES = {
    "play.html": Page("game", "Let's play", "game"),
    "games.html": Page("games", "My games", "list of games", ("my-games.css",)),
    "dice.html": Page("lab", "Dice lab", "dice lab", ("lab.css",)),
}


def write_pages(site: Path, scratch: Path) -> None:
    pyodide = site / PYODIDE
    lock = json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8"))["packages"]
    shutil.unpack_archive(pyodide / "python_stdlib.zip", scratch / "stdlib")
    for name in AT_FIRST:
        shutil.unpack_archive(pyodide / lock[name]["file_name"], scratch / "packages", "zip")
    shutil.rmtree(scratch / "packages/monojr_widget/notebooks")
    _precompile(pyodide, scratch)

    def bundles(*names: str) -> bytes:
        static = scratch / "packages/monojr_widget/static"
        return b"".join((static / name).read_bytes() for name in names)

    zips = {name: _publish(site, f"{name}.zip", _zip(scratch / name)) for name in ZIPS}
    counted = [*zips.values(), f"{PYODIDE}pyodide.asm.wasm", f"{PYODIDE}pyodide-lock.json"]
    manifest = {
        **zips,
        "worker": _publish(site, "worker.js", bundles("worker.js")),
        "pyodide": PYODIDE,
        "bytes": sum((site / path).stat().st_size for path in counted),
        "wheels": later_wheels(pyodide, lock),
    }
    template = Template((HERE / "page.html").read_text(encoding="utf-8"))
    for file, (kind, title, name, styles) in PAGES.items():
        script = _publish(site, f"site-{kind}.js", bundles(f"site-{kind}.js"))
        style = _publish(site, "site.css", bundles("widget.css", *styles, "site.css"))
        stated = json.dumps(manifest | {"page": kind, "name": name})
        text = template.substitute(
            title=title, name=name, manifest=stated, script=script, style=style
        )
        (site / file).write_text(text, encoding="utf-8")


def later_wheels(pyodide: Path, lock: dict[str, Any]) -> dict[str, str]:
    """The rest of what the game depends on, by the name that Python imports."""
    needed = [name for name in lock["monojr-widget"]["depends"] if name not in ONLY_IN_A_NOTEBOOK]
    for name in needed:
        needed += (each for each in lock[name]["depends"] if each not in needed)
    wheels: dict[str, str] = {}
    for file in (lock[name]["file_name"] for name in needed if name not in AT_FIRST):
        with ZipFile(pyodide / file) as wheel:
            tops = {path.partition("/")[0].removesuffix(".py") for path in wheel.namelist()}
        wheels |= {top: PYODIDE + file for top in sorted(tops) if top.isidentifier()}
    return wheels


def _precompile(pyodide: Path, scratch: Path) -> None:
    """Bytecode belongs to one version of Python, so Pyodide itself has to make it."""
    print("Compiling the game's Python...", flush=True)
    command = (shutil.which("node") or "node", HERE / "precompile.mjs", pyodide, scratch)
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        print(f"{done.stderr[-1000:]}\n{NOT_COMPILED}")


def _zip(folder: Path) -> bytes:
    return Path(shutil.make_archive(str(folder), "zip", folder)).read_bytes()


def _publish(site: Path, name: str, data: bytes) -> str:
    """Named by its contents, so that a browser's cache cannot mix two builds."""
    path = f"static/{sha256(data).hexdigest()[:12]}-{name}"
    (site / path).write_bytes(data)
    return path
