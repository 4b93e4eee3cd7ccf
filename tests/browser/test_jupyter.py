"""What only real JupyterLab can show. The tests share one page, since it is slow to load."""

import json

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.board import TWO_PEOPLE, Board, show
from tests.browser.dice_lab import DiceLab
from tests.browser.lab import SESSION
from tests.browser.test_access import press_by_key
from tests.browser.test_dice_lab import CODE
from tests.browser.test_emulated import MAC
from tests.browser.test_layout import CROWDED
from tests.positions import reopened

LOOKS = """(root) => {
    const { color, backgroundColor, width } = getComputedStyle(root);
    root.style.outlineColor = "var(--focus)";
    return [color, backgroundColor, width, getComputedStyle(root).outlineColor];
}"""
WAIT_FOR_FILE = """import pathlib, time
game.roll()
print("waiting")
for _ in range(500):
    pathlib.Path({0!r}).exists() or time.sleep(0.05)"""


def show_a_lab(notebook):
    code = "import monojr_widget as mj\ndice = mj.dice()\ndice"
    return DiceLab(notebook.run(code).locator(".mj"))


@pytest.fixture(params=["Light", "Dark"])
def theme(notebook, request):
    def change_to(theme):
        notebook.command("apputils:change-theme", theme=(name := f"JupyterLab {theme}"))
        expect(notebook.page.locator("body")).to_have_attribute("data-jp-theme-name", name)
        notebook.wait_for_kernel()

    change_to(request.param)
    yield request.param
    change_to("Light")


@pytest.fixture(params=["perCommTarget", "disabled"])
def subshells(notebook, request):
    kernel = notebook.page.evaluate_handle(f"{SESSION}.session.kernel")
    usual = kernel.evaluate("(kernel) => kernel.commsOverSubshells")
    change = "(kernel, mode) => { kernel.commsOverSubshells = mode }"
    kernel.evaluate(change, request.param)
    yield request.param
    kernel.evaluate(change, usual)


def test_plain_keys_stay_in_the_widget_and_shift_enter_runs_the_cell(notebook):
    board = show(notebook, TWO_PEOPLE)
    board.press("Roll")
    for key in ("d", "d", "r", "Enter"):
        notebook.page.keyboard.press(key)
    board.expect_depth(2)
    expect(notebook.page.locator(".jp-CodeCell")).to_have_count(1)
    notebook.page.keyboard.press("Shift+Enter")
    board.expect_depth(0)


def test_letters_and_enter_reach_a_box_or_a_button_inside_a_cell(notebook):
    board = show(notebook, TWO_PEOPLE)
    press_by_key(board, "Note")
    board.type("Note", "One\nTwo")
    press_by_key(board, "Roll")
    board.expect_depth(1)
    assert notebook.value("game.notes") == {"0": "One\nTwo"}
    board.press("New game")
    board.type("Name of player 1", "dd Zoë\n")
    expect(board.root.locator(".mj-name").first).to_have_text("dd Zoë")


def test_on_a_mac_keys_go_to_the_lab_and_not_to_jupyter(notebook):
    rule = notebook.page.evaluate_handle("new AbortController()")
    rule.evaluate(f"(rule) => ({MAC})({{ signal: rule.signal }})")
    lab = show_a_lab(notebook)
    try:
        lab.button("Real dice").click()
        lab.button("Rolled 3").click()
    finally:
        rule.evaluate("(rule) => rule.abort()")
    notebook.page.keyboard.press("4")  # Jupyter's key for turning the cell into a heading
    expect(lab.root).to_contain_text("1 roll")
    assert notebook.value("dice.counts[7]") == 1


def test_in_each_theme_a_cell_looks_like_the_bare_page(notebook, theme, host):
    host.page.emulate_media(color_scheme=theme.lower())
    real, bare = show(notebook, "mj.Game()"), host.board(mj.Game())
    assert bare.root.evaluate(LOOKS) == real.root.evaluate(LOOKS)


@pytest.mark.parametrize("edition", CROWDED)
def test_the_board_the_button_and_the_panel_fit_a_laptop_screen(notebook, edition):
    board = show(notebook, f"mj.Game({edition!r}, {CROWDED[edition]}, seed=4)")
    board.root.evaluate("(root) => root.scrollIntoView({ block: 'center' })")
    for part in (".mj-players", ".mj-board", ".mj-panel", ".mj-transport"):
        expect(board.root.locator(part)).to_be_in_viewport(ratio=0.999)


# With `slow`, the browser has forgotten the key press by the time that Python answers.
@pytest.mark.parametrize(("width", "height", "slow"), [(1280, 800, False), (1366, 768, True)])
def test_roll_is_on_the_screen_after_the_first_cell(notebook, width, height, slow):
    page = notebook.page
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(
        """([cells, slow]) => {
            const { model } = jupyterapp.shell.currentWidget;
            model.sharedModel.insertCells(0, cells);
            if (slow) Object.defineProperty(navigator.userActivation, "isActive", {
                value: false, configurable: true,
            });
        }""",
        [json.loads(notebook.as_copied)["cells"][:3], slow],
    )
    notebook.command("notebook:render-all-markdown")
    page.get_by_role("heading", name="Let's play").evaluate(
        "(title) => title.scrollIntoView({ block: 'end' })"
    )
    page.get_by_text("import monojr_widget").click()
    page.keyboard.press("Shift+Enter")
    try:
        expect(Board(page.locator(".mj")).button("Roll")).to_be_in_viewport(ratio=1)
        expect(page.locator(".mj-board")).to_be_in_viewport(ratio=0.999)
    finally:
        page.evaluate("delete navigator.userActivation.isActive")


def test_the_widget_sits_in_a_box_beside_an_observer(notebook):
    cell = notebook.run(
        "import ipywidgets as w, monojr_widget as mj\n"
        "game, label = mj.Game('junior', 2, dice='table', first=0), w.Label()\n"
        "game.widget.observe(lambda change: setattr(label, 'value', str(change.new)), 'cash')\n"
        "w.HBox([game.widget, label])"
    )
    board = Board(cell.locator(".mj"))
    board.press("Rolled 6")
    expect(cell.locator(".widget-label")).to_have_text("(29, 31)")
    assert board.root.bounding_box()["width"] > 700


def test_names_are_taken_for_neither_html_nor_mathematics(notebook):
    name = "<img src=x onerror=alert(1)>$a$"
    board = show(notebook, f'mj.Game("junior", [{name!r}, "Ben"], dice="table", first=0)')
    board.press("Rolled 2")
    expect(board.sign).to_contain_text(name)
    expect(notebook.run("game.position").locator("td").nth(1)).to_have_text(name)
    expect(notebook.page.locator('img[src="x"]')).to_have_count(0)


def test_an_exported_page_that_jupyter_serves_takes_a_guess_and_says_how_to_print(notebook):
    game = mj.Game(seed=1, first=0)
    game.question("What comes up?")
    game.roll()
    game.export_html(notebook.lab.folder / "served.html")
    with notebook.context.new_page() as page:
        page.goto(f"{notebook.lab.url}/files/served.html", referer=notebook.lab.url)
        board = Board(page.locator(".mj"))
        board.type("Your guess", "Six\n")
        board.expect_depth(1)
        board.press("Print")
        expect(board.sign).to_contain_text("press Ctrl+P")


def test_a_click_while_a_cell_that_moved_is_still_running_is_played_once(
    notebook, tmp_path, subshells
):
    board = show(notebook, TWO_PEOPLE)
    busy = notebook.start(WAIT_FOR_FILE.format(str(tmp_path / "go")))
    expect(busy.locator(".jp-OutputArea")).to_contain_text("waiting")
    board.expect_depth(1)
    board.button("Roll").click()
    if subshells == "disabled":
        expect(board.root.get_by_role("alert")).to_contain_text("Waiting for Python")
        board.button("Roll").click()
    else:
        board.expect_depth(2)
    (tmp_path / "go").touch()
    board.expect_depth(2)
    expect(board.root.get_by_role("alert")).to_have_count(0)
    assert notebook.value("game.node") == 2
    assert notebook.value("game.widget.comm._reply_subshell_ids") == {}


def test_after_a_reload_a_game_and_a_class_go_on_and_what_was_being_typed_is_kept(notebook):
    board, lab = show(notebook, TWO_PEOPLE), show_a_lab(notebook)
    board.press("Roll")
    lab.press("Class")
    lab.paste("Early: 7 8 9 10")
    cell = notebook.run('guess = mj.quiz("two-dice").predict("How many?")\nguess')
    notebook.command("docmanager:save")
    cell.get_by_label("Your prediction").click()
    notebook.page.keyboard.type("Ten")
    notebook.page.reload()
    notebook.wait_for_kernel()

    board.expect_depth(1)
    board.press("Roll")
    assert notebook.value("game.node") == 2
    lab.press("Class")
    lab.paste(f"Late: {CODE}")
    expect(lab.root.locator(".mj-reading")).to_contain_text("34 rolls from 2 groups")
    expect(notebook.run("guess").get_by_label("Your prediction")).to_have_value("Ten")


def test_after_a_restart_the_board_says_that_python_is_silent(notebook):
    board = show(notebook, TWO_PEOPLE)
    notebook.restart()
    for tab in ("Odds", "Money"):
        board.root.get_by_role("tab", name=tab).click()
    board.button("Roll").click()
    expect(board.root.get_by_role("alert")).to_contain_text("Waiting for Python")
    board.expect_depth(0)


def test_after_a_restart_the_game_and_a_new_note_can_be_saved_and_opened_again(notebook, tmp_path):
    board = show(notebook, TWO_PEOPLE)
    board.press("Roll")
    notebook.run("game.note('Kept')")
    board.press("Roll")
    expect(board.root.locator(".mj-written")).to_have_text("Kept")
    board.press("Roll")
    cash = notebook.value("game.position.cash")
    notebook.restart()
    board.press("Note")
    board.type("Note", "Late")
    board.press("Done")
    expect(board.root.locator(".mj-unsent")).to_contain_text("Late")
    record = board.download_file("Save this game")
    game = reopened(record.encode())
    assert (game.node, game.notes, list(game.position.cash)) == (3, {1: "Kept", 3: "Late"}, cash)

    (tmp_path / "game.json").write_text(record, encoding="utf-8")
    fresh = show(notebook, 'mj.Game("park")')
    fresh.root.locator('input[type="file"]').set_input_files(tmp_path / "game.json")
    fresh.expect_depth(3)
    notebook.page.wait_for_function("!sessionStorage.getItem('monojr-unsent drafts')")
    expect(fresh.root.locator(".mj-unsent")).to_have_count(0)
