"""Pyodide's lock file, rewritten to list only the wheels that the site holds."""

import hashlib
import json
from email import message_from_bytes
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# These hold only JavaScript, which the site has already.
FRONT_ENDS = {"jupyterlab-widgets", "widgetsnbextension"}


class Wheel(NamedTuple):
    path: Path
    name: str
    version: str
    needs: list[Requirement]


def write_lock(folder: Path) -> None:
    file = folder / "pyodide-lock.json"
    info = json.loads(file.read_text(encoding="utf-8"))["info"]
    wheels = [_read(path, info["python"]) for path in sorted(folder.glob("*.whl"))]
    _check_complete(wheels)
    packages = {wheel.name: _entry(wheel) for wheel in wheels}
    file.write_text(json.dumps({"info": info, "packages": packages}, indent=1), encoding="utf-8")


def _read(path: Path, python: str) -> Wheel:
    with ZipFile(path) as archive:
        names = (name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        about = message_from_bytes(archive.read(min(names, key=len)))
    browser = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "os_name": "posix",
        "python_version": python.rpartition(".")[0],
        "python_full_version": python,
        "extra": "",
    }
    needs = [
        need
        for need in map(Requirement, about.get_all("Requires-Dist", []))
        if canonicalize_name(need.name) not in FRONT_ENDS
        and (need.marker is None or need.marker.evaluate(browser))
    ]
    return Wheel(path, canonicalize_name(about["Name"]), about["Version"], needs)


def _check_complete(wheels: list[Wheel]) -> None:
    """The browser may fetch nothing else, so a gap must stop the build and not a lesson."""
    versions = {wheel.name: wheel.version for wheel in wheels}
    for wheel in wheels:
        for need in wheel.needs:
            version = versions.get(canonicalize_name(need.name))
            if version is None or not need.specifier.contains(version, prereleases=True):
                raise SystemExit(f"{wheel.name} needs {need}. Put it in scripts/lite/wheels.txt.")


def _entry(wheel: Wheel) -> dict[str, Any]:
    return {
        "name": wheel.name,
        "version": wheel.version,
        "file_name": wheel.path.name,
        "sha256": hashlib.sha256(wheel.path.read_bytes()).hexdigest(),
        "depends": sorted({canonicalize_name(need.name) for need in wheel.needs}),
        "imports": [],  # all are loaded as the kernel starts
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }
