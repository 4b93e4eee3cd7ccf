"""The board, the cash and the next button are on a phone's screen together."""

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.phone import MOMENTS, SCREENS, each_screen, faults

# As under the site's bar, with a notice on a line of its own. tests/site checks the page itself.
PLAY_PAGE = """
    main { inset: 38px 0 0 !important; padding: 0 6px; container-type: size; --bars: 0px }
    @media (width < 520px) { main { top: 70px !important } }
    body > button { display: none }
"""


@pytest.fixture
def phone(host):
    host.page.add_style_tag(content=PLAY_PAGE)
    host.resize(360, 640)
    return host


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_game_fits_every_screen(phone, moment):
    shown, make, presses = MOMENTS[moment]
    board = phone.board(make())
    for name in presses:
        board.press(name)
    expect(board.root.locator(shown)).to_be_visible()
    assert faults(board) == {}


def test_a_table_with_too_little_room_is_noticed(phone):
    board = phone.board(mj.Game())
    phone.page.add_style_tag(content="main { top: 330px !important }")
    found = faults(board)
    assert {each[0].partition(":")[0] for each in found.values()} == {"off the screen"}
    assert len(found) == len(SCREENS)


def test_the_board_comes_back_into_sight_after_a_button_below_it_changes_the_game(phone):
    board = phone.board(mj.Game(seed=1))
    for presses in (["Young player"], ["New game", "Start"]):
        for name in presses:
            board.press(name)
        for part in (".mj-players", ".mj-board"):
            expect(board.root.locator(part)).to_be_in_viewport(ratio=0.99)


def test_new_game_opens_in_sight_and_keeps_start_there(phone):
    board = phone.board(mj.Game("classic", 8))
    board.press("New game")
    expect(board.root.locator(".mj-form")).to_be_in_viewport(ratio=0.99)
    board.root.get_by_text("House rules and real dice").click()
    for _ in each_screen(board):
        expect(board.root.locator(".mj-form")).to_be_in_viewport(ratio=0.99)
        expect(board.button("Start")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("size", "layout"), [((820, 1180), "stacked"), ((1180, 820), "wide")])
def test_a_tablet_has_the_whole_table(phone, size, layout):
    phone.resize(*size)
    board = phone.board(mj.Game("park", 4))
    expect(board.root).to_have_attribute("data-layout", layout)
    expect(board.root.locator(".mj-ring")).to_contain_text("Monorail")
    expect(board.root.locator(".mj-transport")).to_be_in_viewport(ratio=0.99)
