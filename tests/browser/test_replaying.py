from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.board import Board, two_people
from tests.positions import JUNIOR_TOML

HOSTILE = "<img src=x onerror=hit=1></script><b>"


def test_a_note_a_mark_and_an_arrow_are_made_by_clicking_and_undone(host):
    game = two_people()
    board = host.board(game)
    board.press("Roll")
    board.press("Note")
    board.root.get_by_label("Note", exact=True).fill("A **fine** roll")
    board.press("lucky")
    board.press("Arrow")
    board.press(board.square(0))
    board.press(board.square(7))
    expect(board.root.locator(".mj-drawings polygon")).to_have_count(1)
    board.press("Done")
    expect(board.root.locator(".mj-written strong")).to_have_text("fine")
    assert game.annotations[1] == ("A **fine** roll", "lucky", "", "", (), ((0, 7),))
    board.press("Undo the last edit")
    expect(board.root.locator(".mj-drawings")).to_have_count(0)


def test_typing_is_kept_when_the_board_moves_on(host):
    game = two_people()
    board = host.board(game)
    board.press("Note")
    board.root.get_by_label("Note", exact=True).fill("Half a thought")
    game.roll()
    board.expect_depth(1)
    board.press("To the start")
    expect(board.root.locator(".mj-written")).to_have_text("Half a thought")


def test_keys_and_autoplay_step_through_the_game_up_to_a_question(host):
    game = two_people()
    board = host.board(game)
    game.advance(turns=6)
    game.goto(4)
    game.question("Who?")
    game.goto(0)
    board.sign.click()
    host.page.keyboard.press("ArrowRight")
    board.expect_depth(1)
    board.press("Replay from here")
    board.expect_depth(4)
    expect(board.button("Forward one move")).to_be_disabled()
    expect(board.root.locator('.mj-move-list [data-later="true"]')).to_have_count(0)
    board.root.get_by_label("Your guess").fill("Me")
    board.press("See what happened")
    expect(board.root.locator(".mj-written")).to_contain_text("You guessed: Me")
    board.expect_depth(game._live.match.cursor.line[-1].depth)


def test_enter_in_a_questions_box_presses_nothing_else_even_when_held(host):
    game = mj.Game(mj.edition(start_cash=8), [mj.Bot()] * 2, seed=1, first=0)
    board = host.board(game)
    game.advance()
    game.question("Why?")
    board.type("Your guess", "Luck")
    host.page.keyboard.down("Enter")
    expect(board.button("Watch again")).to_be_focused()
    host.page.keyboard.down("Enter")
    host.page.keyboard.up("Enter")
    assert game.guesses[game.node] == "Luck"


def test_a_what_if_is_compared_named_promoted_and_deleted(host):
    game = two_people()
    board = host.board(game)
    game.roll(2)
    game.advance(turns=5)
    game.goto(1)
    board.press("What if?")
    board.press("Rolled 6")
    board.press("Compare")
    expect(board.root.get_by_text("Who ends with what?")).to_be_visible()
    board.root.get_by_label("Name of this variation").fill("Six")
    board.press("Compare")
    expect(board.root.locator(".mj-aside")).to_have_text("Six")
    board.press("Promote")
    board.press(board.root.locator(".mj-variation"))
    board.press("Delete")
    assert list(game.variations.values()) == ["roll 6"]


def test_a_slip_at_a_real_table_is_corrected_turns_later(host):
    game = mj.Game(mj.edition(cards=False), 2, dice="table", first=0)
    board = host.board(game)
    for face in (2, 3, 4):
        board.press(f"Rolled {face}")
    board.press(board.root.get_by_role("button", name="Player 1 rolls 2"))
    board.press("Fix a slip")
    board.press(board.root.locator(".mj-task").get_by_role("button", name="Rolled 3"))
    expect(board.sign).to_contain_text("2 later moves kept")
    assert game.position.squares == (7, 3)


def test_a_roll_corrected_onto_chance_asks_for_the_card_and_carries_on(host):
    game = mj.Game("junior", ["Ana", "Ben"], dice="table", first=0)
    board = host.board(game)
    game.roll(2)
    game.roll(3)
    game.roll(6)
    game.goto(1)
    board.press("Fix a slip")
    board.press(board.root.locator(".mj-task").get_by_role("button", name="Rolled 1"))
    expect(board.root.locator(".mj-banner")).to_contain_text("Ana must now draw a card.")
    board.press(board.root.locator(".mj-card-list button", has_text="red").first)
    board.press(board.glowing.first)
    expect(board.sign).to_have_text("Corrected, with 2 later moves kept.")
    assert game.position.squares == (7, 3)


def test_a_bid_is_retyped_and_a_forgotten_house_is_added(host):
    start = {"owners": {1: 0, 3: 0}}
    game = mj.Game("classic", 2, dice="table", first=0, start=start)
    board = host.board(game)
    for move in ("roll 2 4", "decline", "bid 130", "pass", "roll 1 2"):
        game.play(move)
    game.goto(3)
    board.press("Fix a slip")
    board.type("Another bid", "120\n")
    expect(board.sign).to_contain_text("2 later moves kept")
    board.press("Fix a slip")
    board.press("Add a missed move before this")
    board.press("Deeds")
    board.root.get_by_label("Player", exact=True).select_option("Player 1")
    board.press(board.root.locator('[data-lot="3"]').get_by_role("button", name="Build"))
    board.press("Done")
    board.press("Carry on")
    assert game.position.cash == (1500 - 120 - 50 + 20, 1500 - 20)


def test_jailing_a_player_in_the_editor_moves_the_pawn_and_moving_it_frees_them(host):
    board = host.board(mj.Game("classic", ["Ana", "Ben"]))
    board.file("Set up a position")
    board.press("Ana is in jail")
    expect(board.pawn(0)).to_have_attribute("data-on", "10")
    expect(board.sign).to_have_text("This position is legal.")
    board.press(board.square(5))
    expect(board.button("Ana is in jail")).to_have_attribute("aria-pressed", "false")


def test_a_position_is_set_up_by_clicking(host):
    game = mj.Game("classic", 2)
    board = host.board(game)
    board.file("Set up a position")
    for target in ("Owner", board.square(39), "Build", board.square(39)):
        board.press(target)
    expect(board.button("Play from here")).to_be_disabled()
    board.press("Owner")
    board.press(board.square(37))
    code = "first=0, start=dict(cash=[1500, 1500], squares=[0, 0], owners={37: 0, 39: 0}, "
    expect(board.root.get_by_label("Code for a notebook")).to_have_value(
        code + "buildings={39: 1})"
    )
    board.press("Play from here")
    assert game.position.buildings == {39: 1}


def hostile_game(folder):
    toml = JUNIOR_TOML.read_text(encoding="utf-8").replace("Penny Arcade", HOSTILE)
    (folder / "odd.toml").write_text(toml.replace('"Junior"', f'"{HOSTILE}"'), encoding="utf-8")
    game = mj.Game(folder / "odd.toml", [HOSTILE, "Ben"], seed=1, first=0)
    for face in (2, 2):
        game.roll(face)
    game.note(HOSTILE)
    game.question(HOSTILE)
    game.back()
    game.what_if("roll 3")
    game.name_variation(HOSTILE)
    game.note(HOSTILE)
    return game


def assert_all_is_text(board):
    for tab in ("Odds", "Money", "Moves"):
        board.open(tab)
        expect(board.root.page.locator('img[src="x"]')).to_have_count(0)
    expect(board.root.locator(".mj-written").first).to_have_text(HOSTILE)
    assert board.root.page.evaluate("window.hit") is None


def test_html_in_names_notes_and_editions_stays_text(host, tmp_path):
    hostile_game(tmp_path).save(tmp_path / "game.json")
    game = mj.load(tmp_path / "game.json")
    board = host.board(game)
    host.show(game.position, game.ledger(), game.odds("roll"), game.transcript())
    host.show(mj.chain(tmp_path / "odd.toml"))
    assert_all_is_text(board)


def test_an_exported_page_replays_with_no_python_and_no_request(offline, tmp_path):
    game = mj.Game(mj.edition(start_cash=8), ["Ana", "Ben"], seed=1, first=0)
    game.roll(2)
    game.note("A *cheap* start")
    game.roll(6)
    game.question("Who wins?")
    while game.moves():
        game.play(game.moves()[0])
    game.review(games=100)
    game.goto(1)
    game.what_if("roll 2")
    game.export_html(tmp_path / "game.html")

    board = Board(offline(tmp_path / "game.html").locator(".mj"))
    board.root.get_by_label("Animation speed").select_option("Instant")
    board.press("Next note")
    expect(board.root.locator(".mj-written em")).to_have_text("cheap")
    board.open("Odds")
    board.press(board.square(14))
    expect(board.root.locator(".mj-sum")).to_contain_text("= 1/72 ≈ 1.4%")
    board.open("Moves")
    board.press(board.root.locator(".mj-variation"))
    for name in ("Compare", "Print"):
        expect(board.button(name)).to_have_attribute(
            "title", "Answer the question in turn 2 first."
        )
    board.root.page.emulate_media(media="print")
    expect(board.root.page.locator(".mj-transcript")).to_be_hidden()
    board.root.page.emulate_media(media="screen")
    board.open("Review")
    expect(board.root.locator(".mj-hint")).to_contain_text("would give away")
    board.open("Moves")
    board.press("Back to the game")
    board.root.get_by_label("Your guess").fill("Ana")
    board.press("See what happened")
    board.press(board.root.locator(".mj-variation"))
    board.press("Compare")
    expect(board.root.get_by_text("Who ends with what?")).to_be_visible()
    board.press("Back to the game")
    board.press("To the latest move")
    board.open("Money")
    expect(board.root.get_by_text("Where did the money go?")).to_be_visible()
    board.press("Review the game")
    expect(board.root.get_by_text("Who was winning?")).to_be_visible()
    board.root.page.emulate_media(media="print")
    expect(board.root.page.locator(".mj-transcript")).to_be_visible()


def test_on_a_phone_an_exported_pages_note_is_in_sight_with_the_next_button(offline, tmp_path):
    game = mj.Game(seed=1, first=0)
    game.roll(2)
    game.note("A *cheap* start")
    game.export_html(tmp_path / "game.html")
    page = offline(tmp_path / "game.html")
    page.set_viewport_size({"width": 390, "height": 664})
    board = Board(page.locator(".mj"))
    board.root.get_by_label("Animation speed").select_option("Instant")
    board.press("Next")
    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_label("Note on this move")).to_have_text("A cheap start")
    for each in (page.get_by_label("Note on this move"), board.button("Next")):
        expect(each).to_be_in_viewport(ratio=1)


def test_html_stays_text_in_an_exported_page(offline, tmp_path):
    hostile_game(tmp_path).export_html(tmp_path / "game.html")
    board = Board(offline(tmp_path / "game.html").locator(".mj"))
    board.root.get_by_label("Animation speed").select_option("Instant")
    board.press("Next note")
    assert_all_is_text(board)
