"""Retake the pictures in docs/ from real JupyterLab: python -m scripts.screenshots"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.lab import Notebook, chromium, jupyterlab
from tests.browser.table import show

DOCS = Path(__file__).parent.parent / "docs"
# The game, and how many moves to play in it.
SHOTS = {"junior": ('mj.Game("junior", ["Ana", "Ben", mj.Bot()], seed=4)', 46)}


def main() -> None:
    with TemporaryDirectory() as home, chromium() as browser, jupyterlab(Path(home)) as lab:
        notebook = Notebook(browser, lab, device_scale_factor=1.5)
        for name, (game, moves) in SHOTS.items():
            notebook.clear()
            table = show(notebook, game)
            notebook.run(f"for _ in range({moves}): game.play(game.moves()[0])")
            table.settle()
            table.root.get_by_label("Animation speed").select_option("Normal")
            table.root.screenshot(path=DOCS / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
