import pytest
from playwright.sync_api import expect

from monojr_widget.widget.base import MOST_UNSEEN
from tests.browser.board import TWO_PEOPLE, Board, show
from tests.browser.lab import SESSION
from tests.hosts.stress import TABS, long_game, run_again, scrub

SHOWS = {"Odds": "Where will", "Money": "What was paid?", "Moves": "rolls", "Simulate": "Wins"}
RICH = 'mj.Game(mj.edition("junior", cards=False, start_cash=9_999), 2, seed=1, first=0)'
# Until some clicks have landed among its moves. The pauses grow, for a slow machine.
PLAY_ON = """import time
print("playing")
played = 0
while played < 10 or (played < 25 and game.node < played + {clicks}):
    game.roll()
    played += 1
    time.sleep(played / 10)"""
CLICK_BEFORE = (
    "(root, depth) => root.dataset.depth < depth && root.querySelector('.mj-big')?.click()"
)
OPEN_COMMS = f"""async () =>
    Object.keys((await {SESSION}.session.kernel.requestCommInfo({{}})).content.comms).length"""


def test_twenty_games_in_one_notebook_each_get_their_own_clicks(notebook):
    notebook.run("import monojr_widget as mj; games = []")
    code = f"games.append({RICH}); games[-1].widget.speed = 'instant'; games[-1]"
    tables = [Board(notebook.run(code).locator(".mj")) for _ in range(20)]
    clicks = [1 + number % 3 for number in range(20)]
    for lap in range(3):
        for board, wanted in zip(tables, clicks, strict=True):
            if lap < wanted:
                board.press("Roll")
    assert [int(board.root.get_attribute("data-depth")) for board in tables] == clicks
    assert notebook.value("[game.node for game in games]") == clicks


@pytest.mark.parametrize("subshells", ["perCommTarget", "disabled"])
def test_clicks_while_a_cell_plays_the_same_game_leave_one_straight_line(notebook, subshells):
    notebook.page.evaluate(
        f"(mode) => {{ {SESSION}.session.kernel.commsOverSubshells = mode }}", subshells
    )
    board = show(notebook, RICH)
    busy = notebook.start(PLAY_ON.format(clicks=3 if subshells == "perCommTarget" else 0))
    expect(busy.locator(".jp-OutputArea")).to_contain_text("playing")
    while not notebook.page.evaluate("lastRun.done"):
        board.root.evaluate(CLICK_BEFORE, 10 if subshells == "disabled" else 99)
        notebook.page.wait_for_timeout(50)
    board.settle()
    moves, played = notebook.value("[game.node, played]")
    if subshells == "disabled":
        assert moves == played == 10  # each click was made before the last move, so was stale
    else:
        assert moves - played >= 3
    board.expect_depth(moves)
    notebook.run(f"alone = {RICH}\nfor _ in range({moves}): alone.roll()")
    assert notebook.value("game.position == alone.position")


@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_a_game_of_5000_turns_is_stepped_and_scrubbed_with_each_tab_open(notebook, edition):
    board, moves = long_game(notebook, edition)
    for tab in TABS:
        board.open(tab)
        scrub(board, [*range(1, moves, moves // 30), moves - 2])
        for _ in range(5):
            board.button("Back one move").click()
        board.expect_depth(moves - 7)
        board.settle()
        expect(board.root.get_by_role("alert")).to_have_count(0)
        expect(board.root.get_by_role("tabpanel")).to_contain_text(SHOWS[tab])
    assert notebook.value("game.node") == moves - 7


def test_a_cell_that_is_run_again_and_again_keeps_only_its_last_few_widgets(notebook):
    first = show(notebook, TWO_PEOPLE)
    first.press("Roll")
    cell = notebook.run(TWO_PEOPLE)
    run_again(notebook, cell, MOST_UNSEEN + 2)
    settled = notebook.page.evaluate(OPEN_COMMS)
    run_again(notebook, cell, 10)
    assert notebook.page.evaluate(OPEN_COMMS) <= settled + 2  # a report may be on its way
    first.press("Roll")
    first.expect_depth(2)


def test_a_game_whose_widget_was_put_away_is_shown_again_where_it_was(notebook):
    show(notebook, TWO_PEOPLE).press("Roll")
    first = notebook.value("game.widget.model_id")
    notebook.clear()
    run_again(notebook, notebook.run(TWO_PEOPLE), MOST_UNSEEN + 3)
    board = Board(notebook.run("game").locator(".mj"))
    board.press("Roll")
    board.expect_depth(2)
    assert notebook.value("game.widget.model_id") != first
