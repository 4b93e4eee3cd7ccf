from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations


def test_a_young_player_picks_a_piece_counts_pays_and_gets_change(host):
    start = {"cash": [7, 9], "squares": [12, 0], "owners": {14: 1}}
    game = mj.Game("junior", ["Ana", mj.Bot()], first=0, start=start)
    board = host.board(game, "fast")
    game.widget.young = game.widget.win_bar = True
    board.press("Frog")
    expect(board.root.locator(".mj-young-odds b")).to_have_text(["2 of 6", *["1 of 6"] * 4])
    expect(board.root.locator(".mj-win-bar")).to_have_count(0)
    expect(board.button("Sounds")).to_have_attribute("aria-pressed", "false")
    assert violations(board.root) == []
    game.roll(2)
    board.press("Hop 1")
    expect(board.pawn(0)).to_have_attribute("data-on", "13")
    board.press(board.glowing)
    coins = board.root.locator(".mj-coins").first
    expect(coins.locator('[data-coin="kept"]')).to_have_count(4)
    expect(coins.locator('[data-coin="owed"]')).to_have_count(3)
    for note in ("Give a 1", "Give a 1", "Give a 2"):
        board.press(note)
    expect(board.root.locator(".mj-tutor")).to_contain_text("4 \u2212 3 = 1")
    board.button("Pay").click()
    expect(board.root.locator(".mj-arithmetic").first).to_have_text("7 \u2212 3 = 4")
    assert game._live.match.setup.pawns == (2, 1)


def test_a_child_who_only_presses_enter_skips_nothing_from_the_first_roll_to_the_end(host):
    start = {"cash": [1, 9], "squares": [13, 0], "owners": {14: 1}}
    board = host.board(mj.Game("junior", 2, dice="table", start=start), "fast")
    panel, keyboard = board.root.locator(".mj-young"), host.page.keyboard
    board.root.evaluate("(root) => root.scrollIntoView({ block: 'end' })")
    for name in ("Young player", "Dinosaur", "Rocket", "Rolled 6"):
        board.press(name)
        expect(board.root.locator(".mj-transport")).to_be_in_viewport(ratio=0.999)
    expect(panel.get_by_role("img", name="6", exact=True)).to_be_visible()
    board.press("Rolled 2")
    board.root.evaluate(
        """(root) => {
            window.offered = new Set();
            const buttons = () => root.querySelectorAll(".mj-stage button");
            new MutationObserver(() => buttons().forEach((each) => offered.add(each.textContent)))
                .observe(root, { subtree: true, childList: true });
        }"""
    )
    board.button("Rolled 1").focus()
    for name in ("Rolled 1", "Hop 1", "Give a 1", "Pay"):
        expect(board.button(name)).to_be_focused()
        expect(board.root).to_have_attribute("data-state", "ready")
        expect(board.root.locator(".mj-comfort")).to_have_count(0)
        keyboard.press("Enter")
    expect(board.button("Play again")).to_be_focused()
    assert "Skip" not in host.page.evaluate("[...offered]")
    expect(panel.locator('[data-current="true"] [data-coin]')).to_have_count(10)
    assert violations(board.root) == []


# A tap in one place every 300 ms of the page's own time, whatever has come up there.
TAP_STEADILY = """async (root) => {
    for (let taps = 0; taps < 8; taps++) {
        root.querySelector(".mj-tally, .mj-purse button, .mj-big")?.click();
        await new Promise((go) => setTimeout(go, 300));
    }
}"""


def test_steady_tapping_stops_at_paying_and_a_note_can_be_put_back(host):
    start = {"cash": [7, 9], "squares": [12, 0], "owners": {14: 1}}
    game = mj.Game("junior", 2, first=0, start=start)
    board = host.board(game, "fast")
    board.press("Young player")
    board.press("Frog")
    board.button("Frog").click(force=True)
    expect(board.sign).to_have_text("That one is taken. Pick another!")
    board.press("Duck")
    expect(board.root.locator(".mj-name")).to_have_text(["Frog", "Duck"])
    game.roll(2)
    board.press("Hop 1")
    board.root.evaluate(TAP_STEADILY)
    board.settle()
    tray = board.root.locator(".mj-tray button")
    expect(tray).to_have_count(0)
    board.press("Give a 2")
    board.press("Take back a 2")
    expect(tray).to_have_count(0)
    assert (game.node, game._live.match.setup.pawns) == (1, (2, 3))


def test_a_square_that_costs_too_much_is_marked_and_taps_on_it_do_not_end_the_game(host):
    start = {"cash": [2, 9], "squares": [14, 0]}
    game = mj.Game("junior-2013", ["Ana", "Ben"], dice="table", start=start)
    board = host.board(game)
    game.roll(1)
    game.play("draw up-to-five")
    game.widget.young = True
    expect(board.root.locator(".mj-glow:has(.mj-no-money)")).to_have_count(4)
    expect(board.square(16)).to_have_accessible_name(
        "Toy Store, $3, Toy Store costs too much. Ana would be out of the game."
    )
    board.press(board.square(16))
    expect(board.button("Pick another")).to_be_focused()
    assert violations(board.root) == []
    host.page.keyboard.press("Enter")
    expect(board.square(18)).to_be_focused()
    board.square(16).click()
    board.press(board.square(16))
    board.expect_depth(2)
    board.button("Go anyway").click()
    board.expect_depth(3)
    assert game.position.winners == (1,)
