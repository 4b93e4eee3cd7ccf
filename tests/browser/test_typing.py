"""Real keys in text fields, and the presses that follow them."""

import re

from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.board import two_people


def test_enter_makes_a_new_line_in_a_note_and_the_next_click_is_obeyed(host):
    game = two_people()
    board = host.board(game)
    board.press("Note")
    board.type("Note", "One\nTwo")
    board.press("Roll")
    board.expect_depth(1)
    assert game.notes == {0: "One\nTwo"}


def test_enter_gives_a_guess_and_names_a_variation(host):
    game = two_people()
    board = host.board(game)
    game.question("What?")
    game.roll(2)
    game.back()
    game.roll(3)
    game.back()
    board.type("Your guess", "Two\n")
    board.expect_depth(1)
    board.type("Name of this variation", "Three\n")
    expect(board.root.locator(".mj-aside")).to_have_text("Three")


def test_enter_in_a_name_starts_the_new_game(host):
    board = host.board(two_people())
    board.press("New game")
    board.type("Name of player 1", "dd Zoë\n")
    expect(board.root.locator(".mj-name").first).to_have_text("dd Zoë")


def test_the_clock_and_start_are_obeyed_while_bots_move_at_once(host):
    bots = [mj.Bot("A", "cautious"), mj.Bot("B", "cautious")]
    board = host.board(mj.Game(mj.edition("classic", start_cash=10**8), bots, seed=1))
    for minutes in (5, 30, 60, 90):
        board.clock(f"{minutes} min")
        left = rf"^({minutes}|{minutes - 1}):"
        expect(board.root.get_by_title("Clock")).to_have_text(re.compile(left))
    board.button("New game").click()
    board.root.get_by_label("Who plays seat 1").select_option("Person")
    board.type("Name of player 1", "Ana")
    board.button("Start").click()
    expect(board.root.locator(".mj-name").first).to_have_text("Ana")
