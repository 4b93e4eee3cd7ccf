"""The ways that a notebook differs from a web page."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table, show

TWO_PEOPLE = 'mj.Game(mj.edition("junior", cards=False), 2, seed=1, first=0)'
SESSION = "jupyterapp.shell.currentWidget.sessionContext"
WAIT_FOR_FILE = """import pathlib, time
print("waiting")
for _ in range(500):
    pathlib.Path({0!r}).exists() or time.sleep(0.05)"""


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_click_rolls_once(notebook, delay):
    table = show(notebook, TWO_PEOPLE)
    table.button("Roll").dblclick(delay=delay)
    table.settle()
    assert notebook.value("game.node") == 1


def test_two_views_show_one_game_and_a_bot_moves_once(notebook):
    seats = '["Ana", mj.Bot()]'
    first = show(notebook, f'mj.Game("junior", {seats}, seed=3, first=0)')
    second = Table(notebook.run("game").locator(".mj"))
    second.press("Roll")
    first.settle()
    notebook.run(f'alone = mj.Game("junior", {seats}, seed=3, first=0); alone.advance(turns=2)')
    node, expected = notebook.value("[game.node, alone.node]")
    assert node == expected
    first.expect_depth(node)
    second.expect_depth(node)


def test_plain_keys_stay_in_the_widget_and_shift_enter_runs_the_cell(notebook):
    table = show(notebook, TWO_PEOPLE)
    table.press("Roll")
    for key in ("d", "d", "r", "Enter"):
        notebook.page.keyboard.press(key)
    table.expect_depth(2)
    expect(notebook.page.locator(".jp-CodeCell")).to_have_count(1)
    notebook.page.keyboard.press("Shift+Enter")
    table.expect_depth(0)


def test_after_a_reload_the_game_goes_on(notebook):
    show(notebook, TWO_PEOPLE).press("Roll")
    notebook.reload()
    table = Table(notebook.page.locator(".mj"))
    table.expect_depth(1)
    table.press("Roll")
    assert notebook.value("game.node") == 2


@pytest.mark.parametrize("subshells", ["perCommTarget", "disabled"])
def test_a_click_during_a_running_cell_is_played_once(notebook, tmp_path, subshells):
    notebook.page.evaluate(
        f"(mode) => {{ {SESSION}.session.kernel.commsOverSubshells = mode }}", subshells
    )
    table = show(notebook, TWO_PEOPLE)
    busy = notebook.start(WAIT_FOR_FILE.format(str(tmp_path / "go")))
    expect(busy.locator(".jp-OutputArea")).to_contain_text("waiting")
    table.button("Roll").click()
    if subshells == "disabled":
        expect(table.root.get_by_role("alert")).to_contain_text("Waiting for Python")
        table.button("Roll").click()
    else:
        table.expect_depth(1)
    (tmp_path / "go").touch()
    table.expect_depth(1)
    expect(table.root.get_by_role("alert")).to_have_count(0)
    assert notebook.value("game.node") == 1


# Last, since JupyterLab starts no subshell on a restarted kernel.
def test_after_a_restart_the_board_says_that_python_is_silent(notebook):
    table = show(notebook, TWO_PEOPLE)
    notebook.page.evaluate(f"async () => {{ await {SESSION}.restartKernel() }}")
    notebook.wait_for_kernel()
    table.button("Roll").click()
    expect(table.root.get_by_role("alert")).to_contain_text("Waiting for Python")
    table.expect_depth(0)
