import pytest
from playwright.sync_api import expect

from tests.browser.table import show

crowded = pytest.mark.parametrize(
    "game",
    [
        'mj.Game("junior-1990", ["W" * 40, "Ben", "Cleo", "Dev"], seed=4)',
        'mj.Game("park", ["W" * 40, *"BCDEFGH"], seed=4)',
    ],
    ids=["junior", "park"],
)
SPILLS = """(root) => {
    const outer = root.getBoundingClientRect();
    return [...root.querySelectorAll("button, select, .mj-player, .mj-board, .mj-card, .mj-sign")]
        .filter((each) => each.checkVisibility())
        .filter((each) => {
            const { left, right } = each.getBoundingClientRect();
            return left < outer.left - 1 || right > outer.right + 1
                || each.scrollWidth > each.clientWidth + 1;
        })
        .map((each) => each.className);
}"""


@crowded
def test_the_board_the_button_and_the_panel_fit_a_laptop_screen(notebook, game):
    table = show(notebook, game)
    table.root.evaluate("(root) => root.scrollIntoView({ block: 'center' })")
    for part in (".mj-players", ".mj-board", ".mj-panel", ".mj-transport"):
        expect(table.root.locator(part)).to_be_in_viewport(ratio=0.999)


def test_every_square_of_the_built_in_boards_shows_its_name(notebook):
    for edition in ("junior", "junior-1990", "park", "classic"):
        table = show(notebook, f"mj.Game({edition!r})")
        printed = table.root.locator(".mj-ring").text_content().replace(" ", "")
        names = notebook.value(f"mj.edition({edition!r}).to_frame().name.tolist()")
        assert [name for name in names if name.replace(" ", "") not in printed] == []


# A laptop at 200% zoom is 683 wide.
@crowded
@pytest.mark.parametrize(("width", "layout"), [(1366, "wide"), (683, "stacked"), (420, "upright")])
def test_nothing_needs_a_sideways_scroll(notebook, game, width, layout):
    notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
    notebook.page.set_viewport_size({"width": width, "height": 768})
    table = show(notebook, game)
    expect(table.root).to_have_attribute("data-layout", layout)
    notebook.run("for _ in range(40): game.play(game.moves()[0])")
    table.settle()
    table.root.locator(".mj-menu summary").click()
    assert table.root.evaluate(SPILLS) == []
    notebook.page.set_viewport_size({"width": 1366, "height": 768})
    notebook.page.evaluate("jupyterapp.shell.expandLeft()")
