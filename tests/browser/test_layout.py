import pytest
from playwright.sync_api import expect

import monojr_widget as mj

CROWDED = {"junior-1990": ["W" * 40, "Ben", "Cleo", "Dev"], "park": ["W" * 40, *"BCDEFGH"]}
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

CUT_OFF = """(root) => [...root.querySelectorAll(".mj-button, .mj-sign, .mj-deed, .mj-shade")]
    .filter((each) => each.scrollHeight > each.clientHeight + 2)
    .map((each) => each.textContent)"""


def test_no_form_option_deed_or_sign_is_cut_off_at_the_bottom(host):
    board = host.board(mj.Game())
    board.press("New game")
    assert board.root.evaluate(CUT_OFF) == []
    start = {"cash": [500, 10], "owners": {5: 0, 11: 0, 13: 0, 15: 0, 16: 0, 25: 0, 39: 1}}
    game = mj.Game("classic", 2, dice="table", first=0, start=start)
    board = host.board(game)
    game.roll(4, 5)
    board.press("What if?")
    assert board.root.evaluate(CUT_OFF) == []
    board.root.evaluate("(root) => { root.style.width = '304px' }")  # in JupyterLab at 420
    expect(board.root.locator(".mj-deed")).to_be_visible()
    expect(board.root).to_have_attribute("data-layout", "upright")
    assert board.root.evaluate(CUT_OFF) == []
    game.play("buy")
    game.roll(1, 3)
    expect(board.sign).to_contain_text("does not have $200")
    assert board.root.evaluate(CUT_OFF) == []


# A laptop at 200% zoom is 683 wide. At 1618, a cell is as on a laptop with no file list.
@pytest.mark.parametrize("edition", CROWDED)
@pytest.mark.parametrize(("width", "layout"), [(1618, "wide"), (683, "stacked"), (420, "upright")])
def test_nothing_needs_a_sideways_scroll(host, edition, width, layout):
    host.resize(width)
    game = mj.Game(edition, CROWDED[edition], seed=4)
    board = host.board(game)
    expect(board.root).to_have_attribute("data-layout", layout)
    for _ in range(40):
        game.play(game.moves()[0])
    board.settle()
    board.root.get_by_title("File", exact=True).click()
    assert board.root.evaluate(SPILLS) == []
