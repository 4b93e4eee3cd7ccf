"""From a fresh clone, a wheel and a git URL, with no Node: the play notebook plays."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.lab import Notebook, jupyterlab
from tests.browser.table import Table

ROOT = Path(__file__).parents[2]
INSTALLING = 400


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
    """The environment that scripts/play makes. It takes a minute, so all three tests share it."""
    folder = tmp_path_factory.mktemp("notebooks")
    run(sys.executable, clone / "scripts/play", folder, "--copy-only", env=no_node)
    return clone / ".venv-play/bin"


def play_the_notebook(browser, home, command, environment):
    """As a newcomer would. Returns where the package was found."""
    with jupyterlab(home, command, environment, INSTALLING) as lab:
        notebook = Notebook(browser, lab)
        notebook.page.locator(".jp-CodeCell .cm-content").first.click()
        notebook.page.keyboard.press("Shift+Enter")
        table = Table(notebook.page.locator(".mj"))
        table.root.get_by_label("Animation speed").select_option("Instant")
        for _ in range(3):
            table.press(table.root.locator(".mj-glow, .mj-big").first)
        node, source = notebook.value("[game.node, mj.__file__]")
        assert node >= 5
        assert notebook.problems == []
        notebook.close()
    return Path(source)


def test_scripts_play_opens_the_game_from_a_fresh_clone(
    browser, clone, programs, no_node, tmp_path
):
    command = (sys.executable, clone / "scripts/play")
    assert play_the_notebook(browser, tmp_path, command, no_node).is_relative_to(clone)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays(browser, clone, programs, no_node, tmp_path, source):
    package = f"git+{clone.as_uri()}"
    if source == "wheel":  # built from the source archive, which proves that too
        run(sys.executable, "-m", "build", "--outdir", tmp_path, clone, env=no_node)
        (package,) = tmp_path.glob("*.whl")
    run(programs / "pip", "uninstall", "--yes", "monojr-widget", env=no_node)
    run(programs / "pip", "install", package, env=no_node)
    found = play_the_notebook(browser, tmp_path, [programs / "monojr"], no_node)
    assert "site-packages" in found.parts
