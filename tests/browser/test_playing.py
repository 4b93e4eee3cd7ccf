import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.board import two_people


def at_table(**start):
    return mj.Game("junior", ["Ana", "Ben"], dice="table", first=0, start=start)


def test_a_whole_game_is_played_by_clicks_and_then_again(host):
    game = mj.Game(seed=3)
    board = host.board(game)
    assert board.play_to_the_end() > 10
    cash, winners = game.position.cash, game.position.winners
    expect(board.cash).to_have_text([f"${amount}" for amount in cash])
    expect(board.root.locator(".mj-title")).to_have_text(
        f"{['Player 1', 'Robot'][winners[0]]} wins!"
    )
    board.press("Play again")
    expect(board.cash).to_have_text(["$31", "$31"])
    assert game.node == 0


def test_a_move_in_a_cell_shows_at_once(host):
    game = at_table(squares=[16, 0], owners={18: 1, 19: 1})
    board = host.board(game)
    game.roll(2)
    expect(board.sign).to_have_text("Ben owns both red rides, so Ana pays double: $6.")
    expect(board.pawn(0)).to_have_attribute("data-on", "18")
    expect(board.cash).to_have_text(["$25", "$37"])


def test_real_dice_and_cards_are_tapped_and_a_booth_is_chosen_on_the_board(host):
    game = at_table(owners={18: 0, 19: 1})
    board = host.board(game)
    board.press("Rolled 1")
    board.press("Free red booth")
    expect(board.glowing).to_have_attribute("data-square", "19")
    board.square(18).click()
    expect(board.sign).to_contain_text("Ana already has a booth there.")
    board.press(board.glowing)
    assert game.position.owners == {18: 0, 19: 0}


def test_the_pawn_hops_through_each_square_and_notes_fly(host):
    board = host.board(at_table(), speed="fast")
    board.root.evaluate(
        """(root) => new MutationObserver(() => {
            window.seen = window.seen ?? new Set();
            seen.add(root.querySelector('[data-pawn="0"]').dataset.on);
            if (root.querySelector(".mj-flight .mj-note")) seen.add("notes");
        }).observe(root, { subtree: true, attributes: true, childList: true })"""
    )
    board.press("Rolled 3")
    assert host.page.evaluate("[...seen]") == ["0", "1", "2", "3", "notes"]


def test_skip_runs_the_bots_on_until_a_person_is_needed(host):
    game = mj.Game("junior", [mj.Bot(), mj.Bot(), mj.Bot(), "Ana"], seed=1, first=0)
    board = host.board(game, speed="slow")
    board.press("Skip")
    expect(board.root.locator(".mj-question")).to_have_text("Ana's turn")


def test_the_transport_bar_steps_through_the_game(host):
    game = at_table()
    board = host.board(game)
    game.roll(2)
    game.roll(3)
    game.roll(4)
    board.expect_depth(3)
    expect(board.button("Forward one move")).to_have_attribute("title", "This is the latest move.")
    board.button("Back one move").dblclick()
    board.expect_depth(1)
    assert game.position.squares == (2, 0)
    board.press("To the start")
    expect(board.cash).to_have_text(["$31", "$31"])
    board.root.get_by_role("button", name="Ben rolls 3").click()
    board.expect_depth(2)


def test_new_game_needs_no_code_and_can_be_undone(host):
    game = at_table()
    board = host.board(game)
    board.press("Rolled 2")
    board.press("New game")
    board.root.get_by_role("radio", name="Junior 1990").check()
    board.press("Add a player")
    board.root.get_by_label("Name of player 3").fill("Cleo")
    board.root.get_by_text("House rules and real dice").click()
    board.root.get_by_label("Cash to start").fill("12")
    board.press("Start")
    expect(board.root.locator(".mj-name")).to_have_text(["Ana", "Ben", "Cleo"])
    assert game.position.cash == (12, 12, 12)
    board.press("New game")
    board.press("Back to the last game")
    expect(board.cash).to_have_text(["$30", "$31"])


def test_a_learners_mistake_is_held_up_by_the_cat(host):
    bot = mj.Bot("Mine", lambda position, moves: moves[7])
    game = mj.Game("junior", [bot, "Ana"], seed=1, first=0)
    board = host.board(game)
    expect(board.root.get_by_role("alert")).to_contain_text("Mine's strategy raised IndexError")
    assert game.node == 0


def test_full_screen_fills_the_screen(host):
    board = host.board(mj.Game())
    board.press("Full screen")
    expect(board.button("Leave full screen")).to_be_in_viewport(ratio=1)
    assert board.root.bounding_box()["width"] == 1366
    board.press("Leave full screen")
    expect(board.button("Full screen")).to_be_visible()


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_click_rolls_once(host, delay):
    game = two_people()
    board = host.board(game)
    board.button("Roll").dblclick(delay=delay)
    board.settle()
    assert game.node == 1


def test_two_views_show_one_game_and_a_bot_moves_once(host):
    game, alone = (mj.Game("junior", ["Ana", mj.Bot()], seed=3, first=0) for _ in range(2))
    first, second = host.board(game), host.board(game)
    second.press("Roll")
    first.settle()
    alone.advance(turns=2)
    assert game.node == alone.node
    first.expect_depth(game.node)
    second.expect_depth(game.node)


# In bursts, with gaps for replies to land in. A click counts if it finds the board ready.
CLICK_200_TIMES = """async (root) => {
    let taken = 0;
    const gap = () => new Promise((go) => setTimeout(go));
    for (let n = 1; n <= 200; n++) {
        const roll = root.querySelector(".mj-big");
        const ready = roll && root.dataset.state !== "busy";
        roll?.click();
        taken += ready ? 1 : 0;
        if (n % 10 === 0) await gap();
        while (n % 40 === 0 && root.dataset.state === "busy") await gap();
    }
    return taken;
}"""


def test_of_200_rapid_clicks_each_that_finds_the_board_ready_is_one_move(host):
    edition = mj.edition("junior", cards=False, start_cash=9_999)
    game, alone = (mj.Game(edition, 2, seed=1, first=0) for _ in range(2))
    board = host.board(game)
    taken = board.root.evaluate(CLICK_200_TIMES)
    board.settle()
    assert 5 <= taken <= 20
    board.expect_depth(taken)
    for _ in range(taken):
        alone.roll()
    assert (game.node, game.position) == (taken, alone.position)
