"""JupyterLite does at full length what tests/site has it do once, or briefly."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import show
from tests.browser.lab import PLAIN
from tests.site.served import ROOT
from tests.site.test_site import begin_lesson_1

COPY_CELLS = """async (path) => {
    const { content } = await jupyterapp.serviceManager.contents.get(path, { content: true });
    jupyterapp.shell.currentWidget.model.sharedModel.insertCells(0, content.cells);
}"""


@pytest.mark.parametrize("visit", [PLAIN], indirect=True)
def test_over_plain_http_every_lesson_runs(visit):
    begin_lesson_1(visit, kept=False)
    for lesson in sorted(ROOT.glob("notebooks/lessons/*.ipynb"))[1:]:
        visit.run("%reset -f")
        visit.clear()
        visit.page.evaluate(COPY_CELLS, f"lessons/{lesson.name}")
        assert visit.run_all() == ([], 0), lesson.name
        expect(visit.page.locator(".mj").first).to_be_visible()


def test_a_whole_game_is_played_by_clicks(visit):
    visit.open_the_game_in_a_notebook()
    visit.clear()
    board = show(visit, 'mj.Game(mj.edition("junior", cards=False), seed=1, first=0)')
    board.open("Money")
    board.play_to_the_end()
    assert visit.value("game.position.winners")
