"""From a fresh clone, a wheel and a git URL, with only Python: the play notebook plays."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import Distribution
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.browser.board import Board
from tests.browser.lab import Notebook, jupyterlab
from tests.server.client import join, teacher
from tests.server.command import Command

ROOT = Path(__file__).parents[2]
INSTALLING = 400
UV = (sys.executable, "-m", "uv", "--quiet", "--no-python-downloads")
# With the oldest Python for each. JupyterLab needs PyYAML, which has no 3.11 for Windows on ARM.
PLATFORMS = {
    "x86_64-apple-darwin": "3.11",
    "aarch64-apple-darwin": "3.11",
    "x86_64-pc-windows-msvc": "3.11",
    "aarch64-pc-windows-msvc": "3.12",
    "x86_64-unknown-linux-gnu": "3.11",
    "aarch64-unknown-linux-gnu": "3.11",
}
COLABS_KERNEL = ["ipykernel==6.17.1", "ipython==7.34.0", "jupyter-client==7.4.9"]
FRONT_END = "jupyterlab-widgets<3"  # ipywidgets 7 needs this, and says so only from 7.7.2
WHERE_FROM = ("direct_url.json", "RECORD")  # pip notes the source in one, and its hash in the other
COMPILED = 'mj.simulate("classic", 3, games=20, seed=1, engine="compiled").turns.tolist()'
PLOT = "mj.simulate(games=10).by_game().to_frame().plot()"
OTHER_DEPENDENCIES = [
    PLOT,
    "mj.simulate(games=10).to_frame()",
    'game.note("*Markdown*"); game.export_html("game.html")',
    'mj.Game(autosave="kept.json").advance(turns=1)',
    'open("rolls.csv", "wb").write("Zoë,7\\nRené,4".encode("cp1252")); mj.read_rolls("rolls.csv")',
    'import openpyxl; book = openpyxl.Workbook(); book.active.append([7]); book.save("rolls.xlsx")',
    'mj.read_rolls("rolls.xlsx")',
]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files that git tracks here, as they now are."""
    clone = tmp_path_factory.mktemp("clone")
    for name in run("git", "ls-files", "-z", cwd=ROOT).strip("\0").split("\0"):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    git = ("git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=Test")
    return clone


@pytest.fixture(scope="module")
def no_node(tmp_path_factory):
    tools = tmp_path_factory.mktemp("tools")
    (tools / "git").symlink_to(shutil.which("git"))
    kept = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
    return {**kept, "PATH": str(tools)}


@pytest.fixture(scope="module")
def programs(clone, no_node, tmp_path_factory):
    """The environment that scripts/play makes. It takes a minute, so two tests share it."""
    folder = tmp_path_factory.mktemp("notebooks")
    run(sys.executable, clone / "scripts/play", folder, "--copy-only", env=no_node)
    return clone / ".venv-play/bin"


def play_the_notebook(browser, home, command, environment, *more):
    """As a newcomer would. Returns where the package was found. `more` are cells to run too."""
    with jupyterlab(home, command, environment, INSTALLING) as lab:
        notebook = Notebook(browser, lab)
        notebook.page.locator(".jp-CodeCell .cm-content").first.click()
        notebook.page.keyboard.press("Shift+Enter")
        board = Board(notebook.page.locator(".mj"))
        board.root.get_by_label("Animation speed").select_option("Instant")
        for _ in range(3):
            board.press(board.root.locator(".mj-glow, .mj-big").first)
        node, source = notebook.value("[game.node, mj.__file__]")
        assert node >= 5
        assert notebook.value(COMPILED) == eval(COMPILED, {"mj": mj})
        for code in more:
            notebook.run(code)
        assert notebook.problems == []
        notebook.close()
    return Path(source)


def host_a_class(home, programs, environment):
    """Its address makes it draw a QR code, and is never visited."""
    arguments = ("two-dice", "--folder=7B", "--port=0", "--no-browser", "--address=https://a.test/")
    with Command(home, *arguments, program=[programs / "monojr-class"], env=environment) as command:
        screen = teacher(command.link)
        frame = screen.frame("host")
        assert frame["invitation"]["qr"]["path"]
        ana = join(f"http://127.0.0.1:{command.port}/#{frame['code']}", "Ana")
        assert ana.act("lesson", "go", 1)["error"] is None
        assert command.stop() == "\nStopped. Run this again to carry on.\n"


def test_scripts_play_opens_the_game_from_a_fresh_clone(
    browser, clone, programs, no_node, tmp_path
):
    command = (sys.executable, clone / "scripts/play")
    assert play_the_notebook(browser, tmp_path, command, no_node, PLOT).is_relative_to(clone)


def install(package, programs, environment):
    """In place of the copy that is there. Returns the bytes of each file that it brings."""
    run(programs / "pip", "uninstall", "--yes", "monojr-widget", env=environment)
    run(programs / "pip", "install", "--only-binary=:all:", package, env=environment)
    (about,) = programs.parent.glob("lib/*/site-packages/monojr_widget-*.dist-info")
    return {
        file.locate().resolve(): file.read_binary()
        for file in Distribution.at(about).files
        if file.suffix != ".pyc" and file.name not in WHERE_FROM
    }


def test_a_wheel_and_a_git_url_install_the_same_files_and_they_play(
    browser, clone, programs, no_node, tmp_path
):
    # It is built from the source archive, which proves that too.
    run(sys.executable, "-m", "build", "--installer=uv", "--outdir", tmp_path, clone, env=no_node)
    (package,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(package) as wheel:
        folders = {name.split("/")[0] for name in wheel.namelist()}
    assert {name for name in folders if not name.endswith(".dist-info")} == {"monojr_widget"}
    from_git = install(f"git+{clone.as_uri()}", programs, no_node)
    assert install(package, programs, no_node) == from_git
    found = play_the_notebook(browser, tmp_path, [programs / "monojr"], no_node)
    assert "site-packages" in found.parts
    assert {found, programs / "monojr"} <= from_git.keys()
    host_a_class(tmp_path, programs, no_node)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="The oldest pandas has no wheel for it.")
def test_it_plays_on_the_oldest_version_of_every_dependency(browser, clone, no_node, tmp_path):
    project = tomllib.loads((clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest = [each.replace(">=", "==") for each in project["dependencies"]]
    venv = tmp_path / "venv"
    run(*UV, "venv", "--python", sys.executable, venv)
    run(*UV, "pip", "install", "--python", venv, clone, *oldest, *COLABS_KERNEL, FRONT_END)
    play_the_notebook(browser, tmp_path, [venv / "bin/monojr"], no_node, *OTHER_DEPENDENCIES)
    host_a_class(tmp_path, venv / "bin", no_node)


@pytest.mark.parametrize(("platform", "python"), PLATFORMS.items())
def test_every_dependency_has_a_wheel(platform, python):
    resolve = (*UV, "pip", "compile", "--python", sys.executable, "--only-binary=:all:")
    target = (f"--python-platform={platform}", f"--python-version={python}")
    run(*resolve, *target, ROOT / "pyproject.toml")
