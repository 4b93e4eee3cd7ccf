"""A hosted game on real pages."""

from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.play.moves.legality import actor
from tests.browser.axe import violations
from tests.browser.bare import bare_page
from tests.browser.board import Board

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True}
TWO_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
ASKED = '.mj[data-yours="true"][data-state="ready"]'


def board_of(page):
    board = Board(page.locator(".mj:has(> .mj-seat-bar)"))
    page.get_by_label("Animation speed").select_option("instant", force=True)
    return board


def test_a_whole_game_on_two_devices_with_a_bot_and_a_watcher(device, tmp_path):
    rules = mj.edition("junior", start_cash=12)
    game = mj.Game(rules, ["Ana", "Ben", mj.Bot("Cat")], seed=2)
    with mj.host(game, folder=tmp_path, port=0) as room:
        room.bot_speed("instant")
        ana, kim = device().join(room.url, "Ana"), device(**PHONE).join(room.url, "Kim")
        gran = device().join(room.url, "Gran")
        expect(kim.get_by_role("button", name="Ana")).to_be_disabled()
        assert violations(kim.locator("body")) == []
        gran.get_by_role("button", name="Just watch").click()
        kim.get_by_role("button", name="Ben").press("Enter")
        boards = [board_of(page) for page in (ana, kim, gran)]
        assert room.seats == {"Ana": "Ana", "Ben": "Kim"}
        assert kim.evaluate("document.documentElement.scrollHeight <= innerHeight")

        presses = 0
        while True:
            with game._live.reading() as match:
                if match.state.over:
                    break
                seat, depth = actor(match.state), match.cursor.depth
            if seat == 2:
                expect(boards[2].root).not_to_have_attribute("data-depth", str(depth))
                continue
            board = boards[seat]
            board.expect_depth(depth)
            if (presses := presses + 1) == 8:
                board.root.page.reload()
            expect(board.root.page.locator(ASKED)).to_be_visible()
            expect(boards[1 - seat].root).to_have_attribute("data-yours", "false")
            board.root.locator(".mj-glow, .mj-answers button").first.click()
            expect(board.root).not_to_have_attribute("data-depth", str(depth))

        assert presses > 8
        winner = ["Ana", "Ben", "Cat"][game.position.winners[0]]
        for board in boards:
            board.expect_depth(game.node)
            expect(board.cash).to_have_text([f"${cash}" for cash in game.position.cash])
            expect(board.root.locator(".mj-winner")).to_contain_text(f"{winner} wins!")


def test_the_host_moves_people_between_seats_and_a_bot_plays_for_one(device, tmp_path):
    game = mj.Game("junior", ["Ana", "Ben"], seed=1, first=0)
    with (
        mj.host(game, folder=tmp_path, port=0) as room,
        bare_page(device().context) as notebook,
    ):
        room.bot_speed("instant")
        kim = device().join(room.url, "Kim")
        kim.get_by_role("button", name="Ben").click()
        kim.get_by_text("Change seat").click()
        kim.get_by_role("button", name="Just watch").click()

        panel = notebook.show(room).get_by_role("region", name="Seats")
        expect(notebook.page.get_by_role("button", name="Roll", exact=True)).to_be_visible()
        notebook.page.evaluate(TWO_FRAMES)
        expect(notebook.page.get_by_role("button", name="Open to the room")).to_be_in_viewport()
        first = panel.get_by_role("listitem").first
        expect(panel.locator(".mj-seating-watchers")).to_contain_text("Kim")
        first.get_by_text("Change").press("Enter")
        assert violations(panel) == []
        first.get_by_role("button", name="Give it to Kim").click()
        expect(first).to_contain_text("Kim is connected.")
        expect(kim.locator(ASKED)).to_be_visible()

        first.get_by_role("button", name="Bot plays for Ana").click()
        expect(kim.get_by_text("A bot is playing for you.")).to_be_visible()
        expect(panel.get_by_role("status")).to_have_text("The game is waiting for Ben.")
        kim.close()
        expect(first).to_contain_text("Kim is not connected.")
