"""Two people deal with each other from their own devices, in Chromium."""

from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations
from tests.browser.board import Board
from tests.positions import moves_played
from tests.server.tables import hosted, panel

PHONE = {"width": 390, "height": 760}
SIDEWAYS = {"width": 740, "height": 340}


def sit(device, table, name):
    device.visit(table.url)
    device.answer("What is your name?", name)
    board = Board(device.page.locator(".mj[data-yours]"))
    board.root.get_by_label("Animation speed").select_option("instant")
    expect(board.root.locator(".mj-seat-bar")).to_contain_text(f"You are {name}.")
    return board


def expect_question(board, text):
    expect(board.root.locator(".mj-question")).to_have_text(text)


def test_an_auction_and_a_trade(device, tmp_path):
    start = {"owners": {39: 1}, "squares": [3, 0]}
    game = mj.Game("classic", ["Ana", "Ben"], dice="table", first=0, start=start)
    with hosted(game, tmp_path) as table:
        ana, ben = sit(device(), table, "Ana"), sit(device(viewport=PHONE), table, "Ben")
        expect_question(ben, "Waiting for Ana to roll.")

        # He draws up an offer while she plays on, until he is asked to bid.
        ben.press("Trade")
        ben.press(ben.root.locator(".mj-picks").get_by_text("Boardwalk"))
        ben.type("Cash from Ana", "300")
        game.roll(1, 2)
        ana.press("Auction it")
        expect(ben.root.locator(".mj-dialog")).to_contain_text("Now Ana must bid or pass.")
        expect(ana.button("Bid aloud? Enter winner and price")).to_have_count(0)
        ana.press("Bid $10")
        expect(ben.root.locator(".mj-seat-bar")).to_contain_text("Your move!")
        expect_question(ana, "Waiting for Ben to bid or pass.")
        expect(ana.button("Pass")).to_have_count(0)
        assert violations(ana.root) == violations(ben.root) == []
        ben.type("Another amount", "25\n")
        expect(ben.root.locator(".mj-auction")).to_contain_text("Ben bids $25")
        ana.press("Pass")

        # She is looking back when the offer comes.
        ana.press("To the start")
        expect_question(ana, "You are looking at an earlier move.")
        ben.expect_depth(5)
        ben.press("Trade")
        ben.press("Send offer")
        expect_question(ben, "Waiting for Ana to answer the offer.")
        expect(ben.button("Accept")).to_have_count(0)
        expect(ana.root.locator(".mj-seat-bar")).to_contain_text("Your move!")
        ana.expect_depth(0)
        ana.press("Back to the game")
        ana.press("Accept")

        expect(ben.cash).to_have_text(["$1,200", "$1,775"])
        assert moves_played(game)[2:] == [
            (0, "bid 10"),
            (1, "bid 25"),
            (0, "pass"),
            (1, "offer to=0 give=39 take=$300"),
            (0, "accept"),
        ]

        ben.press("Back one move")
        ben.open("Money")
        ben.press("Back to the game")
        expect(ben.cash.first).to_be_in_viewport()


def test_what_she_has_half_done_outlasts_others_moves_and_bots_wait_for_it(device, tmp_path):
    start = {"owners": {1: 0, 3: 0, 39: 1}}
    game = mj.Game("classic", ["Ana", "Ben"], dice="table", first=0, start=start)
    with hosted(game, tmp_path) as table:
        table.speed = "instant"
        ana = sit(device(viewport=SIDEWAYS), table, "Ana")
        expect(ana.square(0)).to_be_in_viewport(ratio=1)

        ana.press("Rolled 4")
        game.play("mortgage 39", by=1)
        ana.expect_depth(1)
        ana.press("Rolled 6")
        assert game.position.squares == (10, 0)

        ana.press("Trade")
        ana.press(ana.root.locator(".mj-picks").get_by_text("Baltic Avenue"))
        ana.type("Cash from Ben", "75")
        ana.root.page.reload()
        ana.press("Trade")
        expect(ana.root.locator(".mj-dialog")).to_contain_text(
            "Ana gives Baltic Avenue. Ben gives $75."
        )
        ana.press("Cancel")

        ana.press("Deeds")
        ana.press("One more")
        ana.press("One more")
        table.give_to_bot("Ben")
        expect(ana.root.locator(".mj-seat-bar")).to_contain_text("Play waits for you.")
        assert panel(table)["status"] == "Waiting for Ana to finish a deal."
        ana.press("Build 2 for $100")
        assert moves_played(game)[2:] == [(0, "build 3"), (0, "build 1")]
        ana.press("Done")
        expect_question(ana, "Waiting for the host to roll for Ben.")
