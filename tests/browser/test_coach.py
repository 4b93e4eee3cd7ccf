from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations
from tests.positions import at_table, play

CUT_OFF = """(tab) => [...tab.querySelectorAll("select, td")]
    .filter((each) => each.getBoundingClientRect().right > tab.getBoundingClientRect().right)
    .map((each) => each.textContent)"""


def test_a_guess_then_advice_then_the_mistake_as_a_puzzle(host):
    start = {"owners": {39: 0}}
    game = mj.Game(mj.edition("classic", rounds=6), ["Ana", "Ben"], seed=1, first=0, start=start)
    game.play("offer to=1 give=39 take=$1500")
    board = host.board(game)
    advice = board.root.locator(".mj-advice")
    board.press("Help me choose")
    expect(advice).to_contain_text("Best: refuse the offer.")
    board.root.get_by_label("Let me guess first").check()
    expect(advice).to_have_count(0)
    board.press("Accept the offer")
    expect(advice).to_contain_text("There is a better choice")
    board.press("Do it: Accept the offer")
    expect(board.cash).to_have_text(["$3,000", "$0"])

    board.press("Close the coach")
    board.open("Review")
    board.press("Review this game")
    board.press(board.root.get_by_role("button", name="Puzzles"))
    board.root.get_by_label("Player", exact=True).select_option("1")
    puzzle = board.root.get_by_role("button", name="Ana has made Ben an offer.")
    expect(puzzle).not_to_contain_text("Tried")
    board.press(puzzle)
    board.expect_depth(1)
    board.press("No, thanks")  # on the board, it is an answer and not a move
    expect(advice).to_contain_text("Well guessed!")
    board.expect_depth(1)
    board.press("All puzzles")
    board.expect_depth(2)
    expect(puzzle).to_contain_text("Tried")
    expect(puzzle).to_be_focused()
    assert violations(board.root) == []


def test_a_long_name_pushes_nothing_out_of_the_review(host):
    names = ["Wolfeschlegelsteinhausenbergerdorffwelch", "Ben"]
    start = {"owners": {39: 0}, "cash": [500, 1_500]}
    game = mj.Game(mj.edition("classic", rounds=2), names, seed=1, first=0, start=start)
    play(game, "offer to=1 give=39 take=$1500", "accept")
    game.review(200)
    board = host.board(game)
    board.open("Review")
    tab = board.root.get_by_role("tabpanel")
    expect(tab.get_by_label("Table: Where did the game turn?")).to_be_visible()
    assert tab.evaluate(CUT_OFF) == []
    board.press(board.root.get_by_role("button", name="Puzzles"))
    tab.get_by_label("Player", exact=True).select_option("1")
    board.press(tab.get_by_text("Show the answers"))
    assert tab.evaluate(CUT_OFF) == []


def test_the_end_of_a_game_leads_to_its_review_except_for_a_young_player(host):
    game = at_table("junior", [mj.Bot(), "Ana"], cash=[30, 2], cards=False)
    play(game, 1, 6)
    board = host.board(game)
    board.press("Young player")
    expect(board.button("Play again")).to_be_visible()
    expect(board.button("Review the game")).to_have_count(0)
    board.press("Young player")
    board.button("Review the game").press("Enter")
    expect(board.root.get_by_role("tab", name="Review", selected=True)).to_be_focused()
    expect(board.button("Widen the panel")).to_be_in_viewport(ratio=1)
    board.press("Puzzles (0)")
    expect(board.root).to_contain_text("The review found no mistake by Ana")


def test_new_game_takes_a_box_a_house_rule_and_a_bots_setting_by_keys(host):
    game = mj.Game("classic", first=0)
    board = host.board(game)
    board.press("New game")
    board.root.get_by_role("radio", name="Classic", exact=True).press("ArrowRight")
    board.root.locator("summary", has_text="House rules").press("Enter")
    board.root.get_by_label("Free Parking jackpot").press("Space")
    board.root.get_by_text("More ways for Robot to play").press("Enter")
    board.root.get_by_role("slider", name="Cash kept back").press("ArrowRight")
    board.press("Start")
    expect(board.root.locator('[data-account="pot"]')).to_have_text("Pot £0")
    assert game._live.match.setup.seats[1].settings == (("reserve", 30),)
