"""Python and its packages, as the pages load them. js/src/site/pyodide.ts is the other end."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from .static import bundles, publish, publish_compressed, zipped

HERE = Path(__file__).parent
PYODIDE = "static/pyodide/"
# A frame needs Markdown to show a note, and a board must not wait on a download.
AT_FIRST = ("monojr-widget", "typing-extensions", "markdown-it-py", "mdurl")
ONLY_IN_A_NOTEBOOK = ("anywidget", "ipywidgets", "tqdm", "traitlets")
NOT_COMPILED = "Compiling failed; the reason is above. It needs Node.js 18 or later."


def write_runtime(site: Path, scratch: Path) -> dict[str, Any]:
    """Gives the part of a manifest that every page has."""
    pyodide = site / PYODIDE
    lock = _lock(site)
    for name in AT_FIRST:
        wheel = pyodide / lock["packages"][name]["file_name"]
        shutil.unpack_archive(wheel, scratch / "packages", "zip")
    _drop_unused(scratch / "packages")
    stdlib, wheels = pyodide / "python_stdlib.zip", later_wheels(site)
    _precompile(pyodide, scratch)
    wheels |= dict.fromkeys(_modules(stdlib), publish(site, "stdlib.zip", stdlib.read_bytes()))
    contents = {
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "glue": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "python": (scratch / "snapshot").read_bytes(),
        "packages": zipped(scratch / "packages", compress=False),
    }
    compressed = {name: publish_compressed(site, name, data) for name, data in contents.items()}
    return {
        "worker": publish(site, "worker.js", bundles("worker.js")),
        "loader": publish(site, "pyodide.js", (pyodide / "pyodide.mjs").read_bytes()),
        "lock": {"info": lock["info"], "packages": {}},
        "compressed": compressed,
        "bytes": sum((site / path).stat().st_size for path in compressed.values()),
        "wheels": wheels,
    }


def later_wheels(site: Path) -> dict[str, str]:
    """The rest of what the game depends on, by the name that Python imports."""
    lock = _lock(site)["packages"]
    needed = [name for name in lock["monojr-widget"]["depends"] if name not in ONLY_IN_A_NOTEBOOK]
    for name in needed:
        needed += (each for each in lock[name]["depends"] if each not in needed)
    paths = (PYODIDE + lock[name]["file_name"] for name in needed if name not in AT_FIRST)
    return {module: path for path in paths for module in _modules(site / path)}


def _modules(archive: Path) -> list[str]:
    with ZipFile(archive) as files:
        tops = {name.partition("/")[0].removesuffix(".py") for name in files.namelist()}
    return sorted(filter(str.isidentifier, tops))


def _lock(site: Path) -> dict[str, Any]:
    return dict(json.loads((site / PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8")))


def _drop_unused(packages: Path) -> None:
    shutil.rmtree(packages / "monojr_widget/notebooks")
    for file in (packages / "monojr_widget/static").glob("*.js"):
        if file.name != "page.js":  # which an exported game holds
            file.unlink()


def _precompile(pyodide: Path, scratch: Path) -> None:
    """Bytecode belongs to one version of Python, so Pyodide itself has to make it."""
    print("Compiling the game's Python...", flush=True)
    command = (shutil.which("node") or "node", HERE / "precompile.mjs", pyodide, scratch)
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise SystemExit(f"{done.stderr[-1000:]}\n{NOT_COMPILED}")
