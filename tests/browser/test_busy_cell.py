import pytest
from playwright.sync_api import expect

from tests.browser.lab import SESSION
from tests.browser.table import TWO_PEOPLE, show

WAIT_FOR_FILE = """import pathlib, time
print("waiting")
for _ in range(500):
    pathlib.Path({0!r}).exists() or time.sleep(0.05)"""


@pytest.mark.parametrize("subshells", ["perCommTarget", "disabled"])
def test_a_click_during_a_running_cell_is_played_once(notebook, tmp_path, subshells):
    notebook.page.evaluate(
        f"(mode) => {{ {SESSION}.session.kernel.commsOverSubshells = mode }}", subshells
    )
    table = show(notebook, TWO_PEOPLE)
    table.press("Roll")  # ipykernel holds a subshell's first message until no cell is running
    busy = notebook.start(WAIT_FOR_FILE.format(str(tmp_path / "go")))
    expect(busy.locator(".jp-OutputArea")).to_contain_text("waiting")
    table.button("Roll").click()
    if subshells == "disabled":
        expect(table.root.get_by_role("alert")).to_contain_text("Waiting for Python")
        table.button("Roll").click()
    else:
        table.expect_depth(2)
    (tmp_path / "go").touch()
    table.expect_depth(2)
    expect(table.root.get_by_role("alert")).to_have_count(0)
    assert notebook.value("game.node") == 2
