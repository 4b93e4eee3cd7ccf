"""The site's checks that need no download. tests/site builds it and plays there."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from scripts.lite.lock import write_lock
from scripts.lite.runtime import PYODIDE, later_wheels

ROOT = Path(__file__).parents[1]
COMMAND = (sys.executable, ROOT / "scripts/build-site")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / PYODIDE).mkdir(parents=True)
    (tmp_path / PYODIDE / "pyodide-lock.json").write_text('{"info": {"python": "3.14.2"}}')
    return tmp_path / PYODIDE


def add_wheel(folder, name, *needs):
    lines = [f"Name: {name}", "Version: 1.0", *(f"Requires-Dist: {need}" for need in needs)]
    with ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}-1.0.dist-info/METADATA", "\n".join(lines))
        wheel.writestr(f"{name}/__init__.py", "")


def test_the_site_has_a_wheel_for_each_of_the_games_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = map(Requirement, project["dependencies"])
    browser = {"sys_platform": "emscripten"}
    names = {need.name for need in needs if not need.marker or need.marker.evaluate(browser)}
    lines = (ROOT / "scripts/lite/wheels.txt").read_text(encoding="utf-8").splitlines()
    assert names - {line.partition("==")[0] for line in lines} == set()


def test_the_lock_lists_only_what_a_browser_needs(folder):
    add_wheel(
        folder, "game", "Dice_Cup>=1", "fast; sys_platform != 'emscripten'", "x; extra == 'a'"
    )
    add_wheel(folder, "dice_cup")
    write_lock(folder)
    packages = json.loads((folder / "pyodide-lock.json").read_text())["packages"]
    assert {name: each["depends"] for name, each in packages.items()} == {
        "dice-cup": [],
        "game": ["dice-cup"],
    }


def test_a_page_can_fetch_all_that_the_game_needs_outside_a_notebook(folder, tmp_path):
    add_wheel(folder, "monojr_widget", "anywidget", "openpyxl", "typing_extensions")
    add_wheel(folder, "anywidget", "psygnal")
    add_wheel(folder, "openpyxl", "et-xmlfile")
    for name in ("psygnal", "et_xmlfile", "typing_extensions"):
        add_wheel(folder, name)
    write_lock(folder)
    assert later_wheels(tmp_path) == {
        name: f"static/pyodide/{name}-1.0-py3-none-any.whl" for name in ("openpyxl", "et_xmlfile")
    }


@pytest.mark.parametrize("need", ["cards", "dice>=2"])
def test_a_missing_or_old_wheel_stops_the_build_and_is_named(folder, need):
    add_wheel(folder, "game", need)
    add_wheel(folder, "dice")
    with pytest.raises(SystemExit, match=f"game needs {need}"):
        write_lock(folder)


def test_a_folder_with_other_files_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("the school's page")
    done = subprocess.run([*COMMAND, tmp_path], capture_output=True, text=True)
    assert done.returncode
    assert "Name a new folder" in done.stderr
    assert (tmp_path / "index.html").read_text() == "the school's page"
