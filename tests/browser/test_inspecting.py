import csv
from xml.etree import ElementTree

from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.board import Board, two_people


def test_a_square_on_the_heat_map_opens_its_working(host):
    board = host.board(mj.Game("classic", 2, first=0))
    board.open("Odds")
    expect(board.root.locator('[data-heat="6"]')).to_have_text("13.9%")
    board.press(board.square(10))
    expect(board.root.locator('span[data-lit="sure"]')).to_have_text(["10"] * 3)
    expect(board.root.locator(".mj-sum")).to_contain_text("= 55/576 ≈ 9.5%")
    board.open("Moves")
    expect(board.root.locator("[data-heat]")).to_have_count(0)


def test_several_squares_are_chosen_at_once_and_twenty_turns_are_estimated(host):
    board = host.board(two_people())
    board.open("Odds")
    board.root.get_by_label("Choose several squares").check()
    for square in (2, 3, 4, 3):
        board.press(board.square(square))
    chosen = board.root.locator(".mj-facts p").first
    expect(chosen).to_have_text("Ends on any of these 2 squares 2/6 = 1/3 ≈ 33.3%")
    board.root.get_by_label("How many turns ahead").select_option("20 turns")
    expect(chosen).to_contain_text("2 squares ≈")
    expect(board.root.locator('[data-heat="2"]')).to_contain_text("≈")


def test_predict_first_leaves_no_odds_anywhere_in_the_page_until_a_guess(host):
    game = two_people()
    board = host.board(game)
    board.open("Odds")
    game.widget.predict_first = True
    expect(board.root.locator(".mj-guess")).to_contain_text("Guess first")
    board.press(board.square(3))
    assert "16.7" not in board.root.evaluate("(root) => root.outerHTML")
    board.root.get_by_label("Your guess").fill("30")
    board.press("Show the answer")
    expect(board.root.locator(".mj-facts").first.locator("b")).to_have_text(["30%", "1/6 ≈ 16.7%"])


def test_an_exported_page_counts_landings_too(offline, tmp_path):
    mj.Game("classic", 2, first=0, start={"squares": [25, 0]}).export_html(tmp_path / "game.html")
    board = Board(offline(tmp_path / "game.html").locator(".mj"))
    board.open("Odds")
    board.press(board.square(30))
    expect(board.root.locator(".mj-sum")).to_have_text("No roll or card ends there.")
    board.press("Lands on")
    expect(board.root.locator(".mj-sum")).to_have_text("4/36 = 1/9 ≈ 11.1%")


def test_a_payment_leads_to_its_turn_and_the_later_ones_stay_listed(host):
    game = two_people()
    board = host.board(game)
    game.advance(turns=10)
    board.open("Money")
    payments = board.root.get_by_label("Table: What was paid?").locator("tbody tr")
    count, first = len(game.ledger()), game.ledger()[0].node
    expect(payments).to_have_count(count)
    board.press(payments.last)
    expect(payments.and_(board.root.locator("[data-faint=true]"))).to_have_count(count - 1)
    assert game.node == first


def test_every_payment_can_be_listed_by_size_or_by_player_until_the_next_game(host):
    game = mj.Game("classic", [mj.Bot("Ana"), mj.Bot("Ben"), "Cleo"], seed=1)
    board = host.board(game)
    while len(game.ledger()) < 100:
        game.play(game.moves()[0])
    ledger = game.ledger()
    game.back()
    board.open("Money")
    payments = board.root.get_by_label("Table: What was paid?").locator("tbody tr")
    board.press("Show more…")
    expect(payments).to_have_count(len(ledger))
    board.press("Largest")
    board.root.get_by_label("Whose payments").select_option("Ben")
    bens = [row.amount for row in ledger if 1 in (row.payer, row.payee)]
    expect(payments.locator("td:last-child")).to_have_text([str(n) for n in sorted(bens)[::-1]])
    board.press("New game")
    board.press("Start")
    while not game.ledger():
        game.play(game.moves()[0])
    expect(board.root.get_by_label("Whose payments")).to_have_value("")


def test_a_chart_downloads_as_svg_and_csv_with_names_as_text(host):
    game = mj.Game("junior", ["=1+1", "<i>&"], seed=1, first=0)
    board = host.board(game)
    for _ in range(9):
        game.play(game.moves()[0])
    board.open("Money")
    svg = ElementTree.fromstring(board.download("SVG: Who has had the most cash?"))
    assert {"Who has had the most cash?", "=1+1", "<i>&"} <= set(svg.itertext())
    rows = list(csv.reader(board.download("CSV: Who has had the most cash?").splitlines()))
    assert rows[:2] == [["Turn", "'=1+1", "<i>&"], ["0", "31", "31"]]
    assert "'=1+1,bank" in board.download("Ledger as CSV")


def test_a_chain_is_a_board_with_a_slider_beside_its_matrix(host):
    sheet = host.show(mj.chain("eight-squares")).locator(".mj")
    expect(sheet.locator("[data-heat]")).to_have_text(["25.0%"] * 4)
    sheet.get_by_label("Starting from").select_option("2: Square 3")
    expect(sheet.locator('[data-heat="5"]')).to_have_text("20.3%")
    expect(sheet.locator(".mj-data")).to_contain_text("13/64")
    sheet.get_by_label("Number of rolls").press("End")
    expect(sheet.locator('[data-heat="2"]')).to_have_text("26.0%")
