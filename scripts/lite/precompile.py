"""Run in Pyodide: does beforehand as much of a page's start as every page shares.

What all pages import goes into a snapshot of Python's memory, so no such module may keep a time or
a random number. What only some import is compiled to bytecode.
"""

import gc
import json
import sys
from importlib import import_module
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from site import getsitepackages
from zipfile import ZipFile
from zipimport import zipimporter

SCRATCH, PACKAGES = Path("/scratch"), Path(getsitepackages()[0])
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
UNCHECKED = PycInvalidationMode.UNCHECKED_HASH  # since unpacking changes a file's time
# Everyday work imports these as it goes, and must not wait for the rest of the library.
ALSO = ("markdown_it", "markdown_it.tree", "importlib.readers", "_strptime")
ENCODINGS = ("ascii", "cp437", "cp1252", "utf_8_sig", "utf_16")


def compile_all() -> None:
    package = import_module("monojr_widget")
    for name in package.__all__:  # for a lesson's cells
        getattr(package, name)
    pages = (PACKAGES / "monojr_widget/worker").glob("[!_]*.py")
    for name in (*ALSO, *(f"monojr_widget.worker.{page.stem}" for page in pages)):
        import_module(name)
    for name in ENCODINGS:
        import_module(f"encodings.{name}")
    for file in _loaded_from(PACKAGES).values():  # the simulation checks its sources, so they stay
        compile(str(file), doraise=True, invalidation_mode=UNCHECKED)
    standard = _loaded_from(Path(STDLIB))
    (SCRATCH / "standard.json").write_text(json.dumps(list(standard)))
    with ZipFile(STDLIB) as old, ZipFile(SCRATCH / "stdlib.zip", "w") as new:
        old.extractall(folder := SCRATCH / "stdlib")
        for name, file in standard.items():
            source = folder / file.relative_to(STDLIB)
            level = 0 if "pyodide" in name else 2  # it reads its own docstrings
            compile(str(source), f"{source}c", str(file), True, level, UNCHECKED)
        for file in folder.rglob("*.py*"):
            new.write(file, file.relative_to(folder))


def load_shared() -> None:
    standard = json.loads((SCRATCH / "standard.json").read_text())
    for name in (*standard, "monojr_widget.worker.bridge"):
        import_module(name)
    for name in _loaded_from(PACKAGES):
        Path(sys.modules[name].__cached__).unlink()
    # A page unpacks the rest of the standard library among the packages, if it ever needs it.
    for module in map(sys.modules.get, _loaded_from(Path(STDLIB))):
        paths = getattr(module, "__path__", [])
        paths[:] = [path.replace(STDLIB, str(PACKAGES)) for path in paths]
    sys.path.remove(STDLIB)
    zipimporter(STDLIB).invalidate_caches()  # or a traceback would look there for its lines
    sys.path_importer_cache.clear()
    gc.collect()


def _loaded_from(folder: Path) -> dict[str, Path]:
    files = {name: getattr(module, "__file__", None) for name, module in sys.modules.copy().items()}
    return {
        name: Path(file) for name, file in files.items() if file and folder in Path(file).parents
    }
