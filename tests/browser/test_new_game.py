"""New game offers few choices at first, and folds the rest away."""

from playwright.sync_api import expect

import monojr_widget as mj

FOLD = "House rules and real dice"


def form_of(host, game):
    board = host.board(game)
    board.press("New game")
    return board


def test_a_short_game_of_frog_and_duck_needs_no_typing(host):
    board = form_of(host, game := mj.Game())
    expect(board.root.get_by_label("Cash to start")).to_be_hidden()
    board.root.get_by_label("Who plays seat 2").select_option("Person")
    for seat, pawn in ((1, "Frog"), (2, "Duck")):
        board.press(f"Change the piece of player {seat}")
        board.press(pawn)
    board.press("Short game")
    length = board.root.locator(".mj-length")
    expect(length).to_contain_text("after round 10. That is up to 7 minutes")
    board.root.get_by_role("radio", name="Classic", exact=True).check()
    expect(length).to_contain_text("after round 20. That is up to 14 minutes")
    expect(board.root.locator("mark")).to_have_count(0)
    board.press("Start")
    expect(board.root.locator(".mj-name")).to_have_text(["Frog", "Duck"])
    assert game._live.match.setup.edition.board.rounds == 20


def test_a_level_is_the_first_choice_and_the_rest_unfolds_for_a_seat_that_uses_it(host):
    players = ["Ana", mj.Bot("Cat"), mj.Bot("Bo", "builder")]
    board = form_of(host, mj.Game("classic", players, first=0))
    cat, bo = board.root.locator(".mj-bot").all()
    expect(cat.locator("[aria-pressed=true]")).to_have_text("Normal")
    expect(cat.get_by_role("slider")).to_have_count(0)
    expect(bo.get_by_role("button", name="Builder", pressed=True)).to_be_visible()
    cat.get_by_role("button", name="Easy").press("Enter")
    board.root.get_by_role("radio", name="Junior", exact=True).check()
    board.press("Start")
    expect(board.root.locator(".mj-bot-level")).to_have_text(["Easy bot", "Normal bot"])


def test_the_fold_names_a_changed_rule_and_a_round_limit_comes_before_short(host):
    board = form_of(host, mj.Game(mj.edition(rounds=30, pot=True, short=True)))
    expect(board.root.locator("mark")).to_have_text("Changed: Fees go into a pot, Round limit")
    expect(board.root.locator(".mj-length")).to_contain_text("after round 30")
    expect(board.button("Short game")).to_be_disabled()
    board.root.get_by_text(FOLD).click()
    board.press("Back to the usual rules")
    expect(board.root.locator("mark")).to_have_count(0)
    expect(board.button("Short game")).to_have_attribute("aria-pressed", "true")


def test_the_fold_opens_on_a_mistake_that_the_browser_or_python_finds_in_it(host):
    board = form_of(host, mj.Game(mj.edition(weights=[1, 1, 1, 1, 1, 3])))
    sides = board.root.get_by_label("Sides on a die")
    for typed in ("0", "8"):
        board.root.get_by_text(FOLD).click()
        board.type("Sides on a die", typed)
        board.root.get_by_text(FOLD).click()
        expect(sides).to_be_hidden()
        board.press("Start")
        expect(sides).to_be_visible()
        board.root.get_by_text(FOLD).click()
    # Folded again, and refused again.
    board.press("Start")
    expect(sides).to_be_visible()
    expect(board.root.get_by_role("alert")).to_contain_text("8 sides")
