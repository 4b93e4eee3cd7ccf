"""Retake the pictures in docs/ from real JupyterLab: python -m scripts.screenshots"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.lab import Notebook, chromium, jupyterlab
from tests.browser.table import Table, show

DOCS = Path(__file__).parent.parent / "docs"
NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"]


def junior(notebook: Notebook) -> Table:
    table: Table = show(notebook, 'mj.Game("junior", ["Ana", "Ben", mj.Bot()], seed=4)')
    notebook.run("for _ in range(46): game.play(game.moves()[0])")
    table.open("Odds")
    table.press("Turn")
    table.press(table.square(14))
    return table


def park(notebook: Notebook) -> Table:
    table: Table = show(notebook, f'mj.Game("park", map(mj.Bot, {NAMES}), seed=4)', "slow")
    table.button("Pause the bots").click()
    notebook.run("game.advance(turns=75)")
    table.open("Money")
    table.root.get_by_text("Where did the money go?").evaluate(
        "(title) => { title.closest('.mj-tab').scrollTop = title.offsetTop - 8 }"
    )
    return table


def main() -> None:
    with TemporaryDirectory() as home, chromium() as browser, jupyterlab(Path(home)) as lab:
        notebook = Notebook(browser, lab, device_scale_factor=1.5)
        notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
        for scene in (junior, park):
            notebook.clear()
            table = scene(notebook)
            table.root.get_by_label("Animation speed").select_option("Normal")
            table.root.focus()
            table.root.locator(".mj-table").screenshot(
                path=DOCS / f"{scene.__name__}.png", animations="disabled"
            )


if __name__ == "__main__":
    main()
