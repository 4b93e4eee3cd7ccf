"""Run in Pyodide: compiles each module that a page imports as it starts, to save it the time."""

import sys
from importlib import import_module
from pathlib import Path
from py_compile import PycInvalidationMode, compile

PACKAGES, STDLIB = Path("/scratch/packages"), Path("/scratch/stdlib")
UNCHECKED = PycInvalidationMode.UNCHECKED_HASH  # since unpacking changes a file's time


def main() -> None:
    sys.path.append(str(PACKAGES))
    package = import_module("monojr_widget")
    for name in package.__all__:  # for a lesson's cells
        getattr(package, name)
    for page in (PACKAGES / "monojr_widget/worker").glob("[!_]*.py"):
        import_module(f"monojr_widget.worker.{page.stem}")
    import_module("markdown_it")
    for file in {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}:
        source = STDLIB / file.partition(".zip/")[2]
        if Path(file).is_relative_to(PACKAGES):  # the simulation checks its sources, so they stay
            compile(file, doraise=True, invalidation_mode=UNCHECKED)
        elif source.is_file():
            compile(str(source), f"{source}c", file, doraise=True, invalidation_mode=UNCHECKED)
            source.unlink()


if __name__ == "__main__":
    main()
