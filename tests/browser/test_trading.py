import re

from playwright.sync_api import expect

import monojr_widget as mj

THREE = ["Ana", "Ben", "Cleo"]


def at_table(players, **start):
    return mj.Game("classic", players, dice="table", first=0, start=start)


def roll(board, *faces):
    for face in faces:
        board.press(f"Rolled {face}")


def lot(board, square, verb):
    return board.root.locator(f'[data-lot="{square}"]').get_by_role("button", name=verb)


def test_a_purchase_an_auction_a_trade_building_a_mortgage_jail_and_a_bankruptcy(host):
    start = {"cash": [1500, 1500, 60], "squares": [0, 0, 27], "owners": {1: 1}}
    game = at_table(THREE, **start)
    board = host.board(game)

    roll(board, 1, 2)
    expect(board.root.locator(".mj-deed")).to_contain_text("Baltic Avenue")
    board.press("Buy for $60")

    roll(board, 2, 3)
    board.press("Auction it")
    board.press("Bid $50")
    expect(board.button("Bid $100")).to_have_attribute("title", "Cleo has only $60.")
    board.press("Pass")
    board.root.get_by_label("Another amount").fill("120")
    board.press("Bid")
    board.press("Pass")
    expect(board.sign).to_contain_text("Sold! Ana gets Reading Railroad for $120.")

    board.press("Trade")  # on Cleo's turn
    board.root.get_by_label("Player", exact=True).select_option("Ana")
    board.root.get_by_label("Cash from Ana").fill("200")
    board.press(board.root.locator(".mj-picks").get_by_role("button", name="Mediterranean"))
    expect(board.root.locator(".mj-summary")).to_contain_text(
        "Ana gives $200. Ben gives Mediterranean Avenue."
    )
    board.press("Send offer")
    board.press("Accept")

    board.press("Deeds")
    board.root.get_by_label("Player", exact=True).select_option("Ana")
    board.settle()
    board.press(lot(board, 1, "Build"))
    lot(board, 1, "Build").click(force=True)
    expect(board.root.get_by_role("alert")).to_contain_text("Build evenly")
    for _ in range(7):
        board.press("One more")
    board.press("Build 7 for $350")
    board.press(lot(board, 5, "Mortgage"))
    board.press("Done")
    expect(board.root.locator('[data-held="3"]')).to_have_attribute("data-level", "4")
    expect(board.root.locator(".mj-stock")).to_have_text("2412")

    roll(board, 1, 2)
    expect(board.sign).to_contain_text("Cleo goes to jail.")
    roll(board, 3, 4)
    roll(board, 2, 3)
    board.press("Pay $50")
    roll(board, 2, 3)
    board.press("Auction it")
    board.press("Bid aloud? Enter winner and price")
    board.root.get_by_label("Winner").select_option("Ben")
    board.root.get_by_label("Price").fill("75")
    board.press("Sold")
    roll(board, 4, 6)
    roll(board, 4, 6)
    roll(board, 1, 1)
    board.press("Pay $100")
    expect(board.root.locator(".mj-question")).to_have_text(
        "Cleo owes the bank $100, and is $90 short."
    )
    board.press("Go bankrupt")

    assert game.position.cash == (1500 - 60 - 120 - 200 - 400 + 100, 1500 + 200 - 75, 0)
    assert (game.position.out, game.position.mortgaged) == ((2,), (5,))


def test_a_plan_that_was_built_does_not_come_back_when_the_houses_go(host):
    game = at_table(2, owners={1: 0, 3: 0})
    board = host.board(game)
    board.press("Deeds")
    board.press("One more")
    planned = board.root.locator(".mj-plan b")
    expect(planned).to_have_text("1")
    board.press(lot(board, 1, "Build"))
    board.press(lot(board, 1, "Sell"))
    expect(lot(board, 1, "Sell")).to_be_hidden()
    expect(planned).to_have_text("0")


def test_the_debt_panel_lists_what_could_raise_the_money(host):
    start = {"cash": [10, 100], "owners": {5: 0, 1: 0, 3: 0}, "buildings": {1: 1, 3: 1}}
    board = host.board(at_table(2, **start))
    roll(board, 1, 3)
    expect(board.root.locator(".mj-ways button")).to_have_text(
        [
            "Mortgage Reading Railroad +$100",
            "Sell from Mediterranean Avenue +$25",
            "Sell from Baltic Avenue +$25",
        ]
    )
    expect(board.button("Go bankrupt")).to_be_disabled()
    for _ in range(5):
        board.press(board.root.locator(".mj-ways button").first)
    expect(board.cash).to_have_text(["$20", "$100"])


def test_a_shortage_auction_comes_out_from_behind_the_desk(host):
    start = {"owners": {1: 0, 3: 0, 37: 1, 39: 1}}
    game = mj.Game(mj.edition("classic", houses=1), 2, first=0, start=start)
    board = host.board(game)
    board.press("Deeds")
    board.press(lot(board, 1, "Bid for a house"))
    board.press("Bid $60")
    board.press("Pass")
    board.press(board.square(39))
    assert (game.position.cash, game.position.buildings) == ((1500, 1300), {39: 1})


def test_bots_wait_while_a_person_has_a_desk_open(host):
    game = mj.Game("park", [mj.Bot(), mj.Bot(), "Ana"], seed=1, first=0, start={"owners": {5: 2}})
    board = host.board(game, speed="slow")
    board.press("Deeds")
    board.press(lot(board, 5, "Mortgage"))
    assert game.position.mortgaged == (5,)
    assert game.position.turn < 2


def test_when_the_clock_runs_out_the_round_is_played_out_and_assets_are_added_up(host):
    game = at_table(THREE, owners={39: 1})
    board = host.board(game)
    clock = board.root.get_by_title("Clock")
    roll(board, 4, 6)
    board.clock("15 min")
    expect(clock).to_have_text(re.compile(r"1[45]:\d\d"))
    clock.press("ArrowDown")
    host.page.keyboard.press("Escape")
    assert game._live.match.clock.minutes == 15
    with game._live.changing() as match:
        match.clock = match.clock._replace(ends=1)
    expect(clock).to_have_text("Last round")
    expect(board.root.locator(".mj-round")).to_have_text("Round 1")
    roll(board, 4, 6, 4, 6)
    expect(board.root.locator(".mj-title")).to_have_text("Ben wins!")
    first = board.root.locator(".mj-assets tbody tr").first.locator("td")
    expect(first).to_have_text(["$1,500", "$400", "$0", "$1,900"])
    board.press("Play again")
    expect(clock).to_have_text(re.compile(r"1[45]:\d\d"))
    board.clock("End now")
    expect(board.sign).to_contain_text("Time is up.")


def test_a_refused_offer_keeps_its_terms_and_cents_are_not_taken_for_dollars(host):
    board = host.board(at_table(THREE, owners={39: 1}))
    board.press("Trade")
    board.press(board.root.locator(".mj-picks").get_by_role("button", name="Boardwalk"))
    board.type("Cash from Ana", "12.50")
    expect(board.root.get_by_label("Cash from Ana")).to_have_value("12.50")
    expect(board.root.locator(".mj-summary")).to_contain_text("Type a whole amount")
    board.type("Cash from Ana", "1,000")
    board.press("Send offer")
    board.press("No, thanks")
    board.press("Trade")
    expect(board.root.locator(".mj-summary")).to_contain_text(
        "Ana gives $1,000. Ben gives Boardwalk."
    )


def test_new_game_sets_up_the_park_against_the_referee_cat(host):
    board = host.board(mj.Game())
    board.press("New game")
    board.root.get_by_role("radio", name="Park").check()
    board.press("Start")
    expect(board.root.locator(".mj-name")).to_have_text(["Dinosaur", "Referee Cat"])
    expect(board.cash).to_have_text(["¥15,000", "¥15,000"])
