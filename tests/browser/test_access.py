import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations
from tests.browser.board import two_people


def traders():
    return mj.Game("classic", ["Ana", "Ben"], seed=4, first=0, start={"owners": {1: 0, 5: 1}})


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_any_tab_or_form(host, theme):
    host.page.emulate_media(color_scheme=theme)
    game = traders()
    board, found = host.board(game), {}
    game.roll(4, 6)
    game.roll(1, 3)
    game.note("Hi")
    game.mark("!")
    game.back()
    game.what_if("roll 4 6")
    screens = {
        "moves": board.settle,
        "note": lambda: board.press("Note"),
        "odds": lambda: (board.open("Odds"), board.press(board.square(24))),
        "money": lambda: board.open("Money"),
        "simulate": lambda: (board.open("Simulate"), board.press("+1 games")),
        "trade": lambda: board.press("Trade"),
        "new game": lambda: board.press("New game"),
        "pawns": lambda: board.press("Change the piece of player 1"),
        "house rules": board.root.get_by_text("House rules and real dice").click,
    }
    for name, visit in screens.items():
        visit()
        found[name] = violations(board.root)
    found["lab"] = violations(host.lab(mj.dice(2)).root)
    assert found == {name: [] for name in found}


def test_axe_does_notice_a_button_with_no_name(host):
    board = host.board(two_people())
    board.button("Back one move").evaluate("(b) => { b.ariaLabel = null; b.title = '' }")
    assert [fault[:11] for fault in violations(board.root)] == ["button-name"]


def tab_to(board, name):
    target, keyboard = board.button(name), board.root.page.keyboard
    board.root.focus()
    for _ in range(80):
        keyboard.press("Tab")
        if target.evaluate("(button) => button === document.activeElement"):
            assert target.evaluate("(button) => getComputedStyle(button).outlineStyle") == "solid"
            return
    raise AssertionError(f"Tab never reached {name}.")


def press_by_key(board, name):
    tab_to(board, name)
    board.root.page.keyboard.press("Enter")
    board.settle()


def test_a_trade_a_roll_and_a_note_need_only_the_keyboard_and_nothing_traps_it(host):
    game = traders()
    board, keyboard = host.board(game), host.page.keyboard
    for name in (
        "Trade",
        "Mediterranean Avenue price $60 rent $2 mortgage $30",
        "Send offer",
        "Accept",
        "Roll",
        "Note",
    ):
        press_by_key(board, name)
    expect(board.root.get_by_label("Note", exact=True)).to_be_focused()
    keyboard.type("By keyboard")
    press_by_key(board, "Done")
    expect(board.root.locator(".mj-written")).to_have_text("By keyboard")
    tab_to(board, "Fix a slip")
    for _ in range(3):
        keyboard.press("Tab")
    assert not board.root.evaluate("(root) => root.contains(document.activeElement)")
    assert game.position.owners[1] == 1


def test_the_board_reads_as_an_ordered_list(host):
    squares = host.board(traders()).root.locator('ol[aria-label="The board"] > li > button')
    expect(squares).to_have_count(40)
    expect(squares.nth(0)).to_have_accessible_name("GO, Collect $200, Ana is here, Ben is here")
    expect(squares.nth(5)).to_have_accessible_name("Reading Railroad, $200, owned by Ben")


def test_each_turn_is_announced_once(host):
    board = host.board(mj.Game("junior", ["Ana", mj.Bot()], dice="table", first=0), "fast")
    board.root.evaluate(
        """(root) => {
            const status = root.querySelector(":scope > [role=status]");
            window.heard = [];
            new MutationObserver(() => heard.push(status.textContent))
                .observe(status, { subtree: true, characterData: true, childList: true });
        }"""
    )
    board.press("Rolled 2")
    assert host.page.evaluate("heard") == [
        "Ana rolls 2. Ana pays $1 to put up a booth on Penny Arcade. What did Robot roll?"
    ]
