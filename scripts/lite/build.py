"""Put JupyterLite, Pyodide, the wheels, the notebooks and the pages together in one folder."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from monojr_widget.classroom.lessons.notebook import LessonError
from monojr_widget.cli import LAB_CONFIG, TEACHER, copy_notebooks

from .front_page import write_front_page
from .lessons import add_own, pack
from .lock import write_lock
from .offline import make_offline
from .pages import write_pages

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
KERNEL = {
    "disablePyPIFallback": True,
    "loadPyodideOptions": {"packages": ["micropip", "monojr-widget"]},
}
SETTINGS = {
    "appName": "Monopoly Junior probability lessons",
    "exposeAppInBrowser": True,  # so that the tests drive the very site that is published
    "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": KERNEL},
}
MARK = "scripts/build-site made this folder, and will replace all of it if it is run here again.\n"


def build(site: Path, teacher: bool, own: Path | None = None) -> None:
    """An earlier site stays until the new one is whole."""
    with TemporaryDirectory() as temporary:
        source, built = Path(temporary, "source"), Path(temporary, "built")
        _add_notebooks(source / "files", teacher, own)
        print("Trying the lessons...", flush=True)
        lessons = pack(source / "files", Path(temporary, "lessons"))
        pyodide = source / "static/pyodide"
        pyodide.mkdir(parents=True)
        _add_pyodide(pyodide, Path(temporary))
        _add_wheels(pyodide)
        _add_settings(source)
        _run_jupyterlite(source, built)
        write_pages(built, Path(temporary, "pages"), lessons)
        shutil.copy(ROOT / "notebooks" / TEACHER / "tally-sheet.html", built)
        write_front_page(built)
        make_offline(built)
        (built / "monojr-site.txt").write_text(MARK, encoding="utf-8")
        if site.exists():
            shutil.rmtree(site)
        shutil.copytree(built, site, copy_function=shutil.copyfile)


def _add_pyodide(folder: Path, downloads: Path) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    npm = shutil.which("npm") or "npm"
    _run("Downloading Pyodide", npm, "pack", f"pyodide@{PYODIDE_VERSION}", cwd=downloads)
    with tarfile.open(downloads / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for name in PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())


def _add_wheels(folder: Path) -> None:
    info = json.loads((folder / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    _run(
        "Downloading the packages",
        *(*PIP, "download", "--no-deps", "--only-binary=:all:", f"--dest={folder}"),
        f"--platform=pyemscripten_{info['abi_version']}_wasm32",
        f"--python-version={info['python']}",
        f"--requirement={HERE / 'wheels.txt'}",
    )
    _run("Packing the game", *PIP, "wheel", "--no-deps", f"--wheel-dir={folder}", str(ROOT))
    _drop_teachers_notes(next(folder.glob("monojr_widget-*.whl")))
    write_lock(folder)


def _drop_teachers_notes(wheel: Path) -> None:
    """The wheel carries every notebook, and any visitor can download it."""
    notes = f"monojr_widget/notebooks/{TEACHER}/"
    with ZipFile(wheel) as old:
        kept = [(each, old.read(each)) for each in old.infolist()]
    with ZipFile(wheel, "w") as new:
        for each, data in kept:
            if not each.filename.startswith(notes):
                new.writestr(each, data)


def _add_notebooks(folder: Path, teacher: bool, own: Path | None) -> None:
    copy_notebooks(folder)
    if own:
        print(f"Every visitor will be able to read these, from {own}:")
        print(*(f"  {name.as_posix()}" for name in add_own(own, folder)), sep="\n")
    if not teacher:
        shutil.rmtree(folder / TEACHER)
    for file in folder.rglob("*.ipynb"):  # or JupyterLite would ask each pupil to pick a kernel
        notebook = json.loads(file.read_text(encoding="utf-8"))
        kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
        notebook["metadata"]["kernelspec"] = kernel
        file.write_text(json.dumps(notebook, indent=1), encoding="utf-8")


def _add_settings(source: Path) -> None:
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": SETTINGS}
    (source / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")
    shutil.copy(LAB_CONFIG / "labconfig/default_setting_overrides.json", source / "overrides.json")


def _run_jupyterlite(source: Path, built: Path) -> None:
    _run(
        "Building the site",
        *(sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={built}"),
        *("--apps=lab", "--no-sourcemaps", "--no-unused-shared-packages"),
        cwd=source,
    )


def _run(doing: str, *command: str, cwd: Path = ROOT) -> None:
    print(f"{doing}...", flush=True)
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\n{doing} failed; the reason is above.")


def main() -> None:
    site, options = Path(sys.argv[1]), sys.argv[2:]
    own = Path(options[options.index("--lessons") + 1]) if "--lessons" in options else None
    try:
        build(site, "--teacher" in options, own)
    except LessonError as error:
        sys.exit(f"{error}\nThe site has not been changed.")
    except OSError as error:
        sys.exit(f"Cannot write {error.filename or site}: {error.strerror}.")
    sizes = [file.stat().st_size for file in site.rglob("*") if file.is_file()]
    print(f"The site is in {site}: {len(sizes):,} files, {sum(sizes) / 1e6:.1f} MB.")
    print(f'To try it: python3 -m http.server --bind 127.0.0.1 --directory "{site}"')


if __name__ == "__main__":
    main()
