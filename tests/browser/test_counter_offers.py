from playwright.sync_api import expect

import monojr_widget as mj
from tests.bots.trading.seats import best_price, counter_price


def table():
    start = {"owners": {39: 1}}
    return mj.Game("classic", ["Ana", mj.Bot()], first=0, start=start, seed=1)


def test_a_counter_offer_is_refused_or_accepted_with_one_press(host):
    near_miss, game = -best_price(table(), 1, [], [39]) - 1, table()
    board = host.board(game)
    board.press("Trade")
    board.press(board.root.locator(".mj-dialog").get_by_role("button", name="Boardwalk"))
    board.type("Cash from Ana", str(near_miss))
    board.press("Send offer")
    question = board.root.locator(".mj-question")
    expect(question).to_contain_text("Robot says no, but would do it for")
    price = -counter_price(game)
    expect(question).to_contain_text(f"${price}.")
    board.press("No, thanks")
    expect(question).to_have_text("Ana's turn")
    for name in ("Trade", "Send offer", "Accept"):
        board.press(name)
    expect(board.cash.first).to_have_text(f"${1_500 - price:,}")
    assert game.position.owners[39] == 0
