"""`monojr`: copy the notebooks to a working folder, and open JupyterLab there."""

import argparse
import os
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from .classroom.lessons.catalogue import NOTEBOOKS, files_in
from .editions.loader import BUILT_IN

FOLDER = "monojr-notebooks"
TEACHER = "teacher"  # the notes and answers, apart from what pupils are given
# Opens the play notebook, and stops JupyterLab asking the internet for news and updates.
LAB_CONFIG = Path(__file__).with_name("jupyter")


def main(arguments: Sequence[str] | None = None) -> None:
    own, for_lab = _split(list(sys.argv[1:] if arguments is None else arguments))
    options = _parser().parse_args(own)
    folder = options.folder.expanduser().resolve()
    try:
        copied = copy_notebooks(folder)
    except OSError as error:
        sys.exit(f"monojr: cannot write to {folder}: {error.strerror}. Name another folder.")
    print(f"Your notebooks are in {folder} ({len(copied)} new files).", flush=True)
    if not options.copy_only:
        _open_lab(folder, for_lab)


def copy_notebooks(folder: Path) -> list[Path]:
    """Returns the new files. One that is already there may hold someone's work, so it stays."""
    copied = []
    for source, name in _bundled():
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if not target.exists() and not target.is_symlink():
            target.write_bytes(source.read_bytes())
            copied.append(target)
    return copied


def _bundled() -> Iterator[tuple[Path, Path]]:
    yield from ((NOTEBOOKS / name, name) for name in files_in(NOTEBOOKS))
    yield from ((file, Path("editions", file.name)) for file in BUILT_IN.values())


def _split(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Options that are not ours go to JupyterLab, with all that follows them."""
    ours = ("-h", "--help", "--version", "--copy-only")
    for index, argument in enumerate(arguments):
        if argument.startswith("-") and argument not in ours:
            return arguments[:index], [rest for rest in arguments[index:] if rest != "--"]
    return arguments, []


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="monojr",
        description="Copy the notebooks to a folder, never overwriting, and open JupyterLab.",
        epilog="Other options, put last, go to JupyterLab: monojr lessons --no-browser --port 9000",
    )
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="default: %(default)s")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument("--version", action="version", version=version("monojr-widget"))
    return parser


def _open_lab(folder: Path, arguments: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    configs = [os.environ.get("JUPYTER_CONFIG_PATH"), str(LAB_CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, configs))
    # So that `!pip` and `!nbgrader` in a cell are this environment's, though it is not activated.
    programs, path = sysconfig.get_path("scripts"), os.get_exec_path()
    if programs not in path:
        os.environ["PATH"] = os.pathsep.join([programs, *path])
    LabApp.launch_instance([f"--ServerApp.root_dir={folder}", *arguments])


if __name__ == "__main__":
    main()
