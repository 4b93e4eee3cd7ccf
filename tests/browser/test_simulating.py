from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.board import Board, two_people
from tests.positions import reopened


def test_a_long_run_can_be_stopped_and_never_blocks_a_move(host):
    board = host.board(two_people())
    board.open("Simulate")
    board.press("Next roll")
    board.press("+10 rolls")
    expect(board.root.locator(".mj-facts")).to_contain_text("After 10 ")
    board.button("+1M rolls").click()
    expect(board.root.locator(".mj-facts")).not_to_contain_text("After 10 ")
    board.press("Stop")
    expect(board.root.locator("progress")).to_have_count(0)
    board.button("+1M rolls").click()
    board.press("Roll")
    board.expect_depth(1)


def test_a_bar_of_the_histogram_opens_one_of_its_games(host):
    cell = host.show(mj.simulate("junior", 2, games=50, seed=1, engine="python"))
    cell.get_by_role("button", name="turns:").first.click()
    board = Board(cell.locator(".mj:not(.mj-result)"))
    board.expect_depth(0)
    board.press("To the latest move")
    expect(board.root.locator(".mj-title")).to_contain_text("wins!")


def test_a_simulated_game_leaves_ours_to_be_saved_and_the_simulation_to_come_back_to(host):
    board = host.board(two_people())
    board.press("Roll")
    board.open("Simulate")
    board.press("+10 games")
    board.press(board.root.get_by_role("button", name="turns:").first)
    expect(board.root.locator(".mj-banner")).to_contain_text("Bots played this simulated game.")
    assert reopened(board.download_file("Save our game").encode()).variations == {}
    board.press("Back to ours")
    expect(board.root.get_by_text("from 10 games")).to_be_visible()
