"""play.html and dice.html, which need no notebook. tests/worker has their Python."""

import gzip
import json
import re
from urllib.parse import urlencode

import openpyxl
import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.view.panels.simulate import SLOW
from monojr_widget.worker.packages import NOT_FETCHED
from monojr_widget.worker.page import RESUMED
from tests.browser.lab import PLAIN
from tests.positions import saved
from tests.site.served import board_on, fetched, megabytes, roll

ODD_NAME = "<b>Zoë</b> & 李 #1+"
DOWNLOADS = {
    "*-site-game.js": "This page could not start",
    "*-worker.js": "could not be downloaded",
    "*-pyodide.js": "could not be downloaded",
    "*-python.bin": "could not be downloaded",
}


def play(visit, link="", page=None):
    page = page or visit.page
    page.goto(f"{visit.address}play.html{link}")
    return board_on(page)


def record(board):
    return json.loads(board.download_file("Save this game"))


def wheels(visit):
    names = (url.rpartition("/")[2] for url in visit.asked if url.endswith(".whl"))
    return {name.partition("-")[0] for name in names}


def alert(page):
    page.get_by_role("alert").wait_for()
    return page.get_by_role("alert")


def forgive_the_failed_request(visit):
    visit.problems[:] = [each for each in visit.problems if "outside request" in each]


def test_the_first_roll_needs_under_13_mb_and_every_tab_works(visit, web_root):
    board = visit.open_the_game()
    roll(board)
    assert megabytes(fetched(visit.server, web_root)) < 13
    assert wheels(visit) == set()

    board.open("Odds")
    expect(board.root).to_contain_text("1/6")
    board.open("Simulate")
    board.press("+10K games")
    expect(board.root).to_contain_text("from 10,000 games")
    expect(board.root).not_to_contain_text(SLOW)
    assert wheels(visit) == {"numpy"}
    board.press("Landings")
    expect(board.root).to_contain_text("Endless game")
    board.open("Moves")
    board.press("Note")
    board.root.locator("textarea").first.press_sequentially("A *good* start")
    board.press("Done")
    expect(board.root.locator("em").first).to_have_text("good")
    assert board.download_file("Export as a web page").lower().startswith("<!doctype html>")
    board.open("Money")
    board.play_to_the_end()
    expect(board.root.locator(".mj-chart").first).to_be_visible()
    board.press("Review the game")
    board.root.get_by_text("Who was lucky?").first.wait_for()


def test_a_link_sets_the_game_and_its_names_stay_text(visit):
    link = {"edition": "park", "player": ODD_NAME, "bot": "Cat:builder", "salary": 7, "seed": 5}
    board = play(visit, f"?utm_source=mail#{urlencode(link)}")
    expect(board.root).to_contain_text(ODD_NAME)
    same = mj.Game(mj.edition("park", salary=7), [ODD_NAME, mj.Bot("Cat", "builder")], seed=5)
    assert record(board) == json.loads(saved(same))


@pytest.mark.parametrize("visit", ["127.0.0.1", PLAIN], indirect=True)
def test_new_game_copies_a_link_that_opens_that_game(visit):
    board = play(visit, "?seed=9&young=true")
    board.press("New game")
    board.type("Name of player 1", ODD_NAME)
    for fold in ("House rules and real dice", "Share this set-up"):
        board.root.get_by_text(fold).click()
    board.type("Cash to start", "0")
    board.press("Copy a link")
    expect(board.root.get_by_role("alert")).to_contain_text("Cash to start must be")
    board.type("Cash to start", "12")
    board.root.get_by_label("Everyone gets the same dice").check()
    board.press("Copy a link")
    expect(board.root.get_by_text("Copied")).to_be_visible()

    tab = visit.new_tab()
    tab.set_content("<input autofocus>")
    tab.locator("input").press("ControlOrMeta+v")
    tab.goto(tab.locator("input").input_value())
    shared = board_on(tab)
    expect(shared.root).to_have_attribute("data-young", "true")
    same = mj.Game(mj.edition("junior", start_cash=12), [ODD_NAME, mj.Bot()], seed=9)
    assert record(shared) == json.loads(saved(same))


@pytest.mark.parametrize("visit", [PLAIN], indirect=True)
def test_a_game_survives_a_reload_another_link_and_another_tab(visit):
    board = play(visit, "#players=2")
    for _ in range(3):
        roll(board)
    played = record(board)
    visit.page.reload()
    assert record(board_on(visit.page)) == played
    expect(board.root.get_by_label("Animation speed")).to_have_value("instant")

    visit.page.goto(f"{visit.address}play.html#players=3")
    visit.page.get_by_text("Player 3", exact=True).wait_for()
    roll(board)
    visit.page.go_back()
    visit.page.get_by_text(RESUMED).wait_for()
    assert record(board) == played

    second = play(visit, "#players=2", visit.new_tab())
    expect(alert(visit.page)).to_contain_text("open in another tab")
    second.press(second.root.locator(".mj-glow, .mj-answers button").first)
    further = record(second)
    assert further["nodes"][: len(played["nodes"])] == played["nodes"] != further["nodes"]
    visit.page.get_by_role("button", name="Bring it back here").click()
    assert record(board_on(visit.page)) == further

    visit.page.get_by_role("button", name="Start afresh").click()
    visit.page.get_by_role("button", name="Clear it").click()
    board.expect_depth(0)


def test_the_lab_survives_a_reload_and_pools_a_workbook(visit, tmp_path):
    page, book = visit.page, openpyxl.Workbook()
    visit.follow("Open the dice lab")
    page.get_by_role("button", name="Roll 10,000").click()
    code = page.locator(".mj-hand-in code").text_content()
    assert wheels(visit) == set()
    page.reload()
    assert page.locator(".mj-hand-in code").text_content() == code

    for row in [("die 1", "die 2"), (1, 2), (3, 4), (6, 1)]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    page.get_by_role("button", name="Class", exact=True).click()
    page.locator("input[type=file]").set_input_files(tmp_path / "class.xlsx")
    page.get_by_text("3 rolls").first.wait_for()
    assert "openpyxl" in wheels(visit)
    page.reload()
    page.get_by_role("button", name="Class", exact=True).click()
    expect(page.get_by_text("3 rolls").first).to_be_visible()


def test_a_bad_link_says_what_is_wrong_and_leads_on(visit):
    visit.page.goto(f"{visit.address}dice.html?sides=<i>six</i>")
    expect(alert(visit.page)).to_contain_text("from 2 to 100, not '<i>six</i>'")
    visit.page.get_by_role("link", name="Open the usual dice lab").click()
    visit.page.get_by_role("heading", name="Two fair dice").wait_for()


def test_a_failed_start_says_why_and_a_reload_shows_its_progress_and_gets_there(visit):
    page = visit.page
    for file, said in DOWNLOADS.items():
        with visit.context.route(f"**/{file}", lambda route: route.abort()):
            visit.follow("Play the game")
            page.get_by_role("heading", name=said).wait_for()
    with visit.context.route(
        "**/*-wasm.bin", lambda route: route.fulfill(body=gzip.compress(b"?"))
    ):
        page.reload()
        expect(alert(page)).to_contain_text("could not start")
        expect(alert(page)).to_contain_text("CompileError")
    forgive_the_failed_request(visit)

    held = []
    visit.context.route("**/*-packages.bin", lambda route: held.append(route))
    page.reload()
    while not held:  # it is asked for last, and Playwright hears of it only during a call
        page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.get_by_role("main")).to_contain_text(re.compile(r"Downloading: [7-9]\d%"))
    held[0].continue_()
    board_on(page).expect_depth(0)


def test_a_missing_package_stops_only_what_needs_it_and_a_far_horizon_is_estimated(visit):
    board = play(visit, "#edition=classic&players=2&seed=1")
    visit.context.route("**/numpy-*", lambda route: route.abort())
    board.open("Simulate")
    board.button("+10 games").click()
    expect(board.sign).to_have_text(NOT_FETCHED)
    visit.context.unroute("**/numpy-*")
    board.press("+100 games")
    expect(board.root).to_contain_text("95% intervals")
    forgive_the_failed_request(visit)
    board.open("Odds")
    board.root.get_by_label("How many turns ahead").select_option("20 turns")
    expect(board.root.locator('[data-heat="24"]')).to_contain_text("≈")


def test_the_lab_goes_on_when_a_package_does_not_arrive(visit):
    page = visit.page
    page.goto(f"{visit.address}dice.html#count=1&mystery=7")
    page.get_by_role("button", name="Roll 100", exact=True).click()
    visit.context.route("**/numpy-*", lambda route: route.abort())
    (ask := page.get_by_role("button", name="Is it fair?")).click()
    expect(alert(page)).to_contain_text(NOT_FETCHED)
    page.get_by_role("button", name="Roll 100", exact=True).click()
    expect(page.get_by_text("200 rolls").first).to_be_visible()
    visit.context.unroute("**/numpy-*")
    ask.click()
    expect(page.locator(".mj-verdict")).to_contain_text("In 200 rolls")
    forgive_the_failed_request(visit)


def test_saving_goes_on_after_the_browser_cuts_its_connection(visit):
    def watched(route):
        watch = """const opened = [], open = indexedDB.open.bind(indexedDB);
            indexedDB.open = (...given) => opened[opened.push(open(...given)) - 1];
            self.cut = () => opened.map((request) => request.result.close()).length;"""
        body = f"{{{watch}}}{route.fetch().text()}"
        route.fulfill(content_type="text/javascript", body=body)

    visit.context.route("**/*-worker.js", watched)
    board = play(visit, "#players=2")
    roll(board)
    assert visit.page.workers[0].evaluate("cut()")
    roll(board)
    played = record(board)
    visit.page.reload()
    assert record(board_on(visit.page)) == played


def test_earlier_games_young_mode_and_the_clock_outlive_the_tab(visit):
    board = play(visit, "#players=2")
    roll(board)
    first, bar = record(board), visit.page.get_by_role("banner")
    for names, depth in [(["Start afresh", "Clear it"], 0), (["Undo"], 1)]:
        for name in names:
            bar.get_by_role("button", name=name).click()
        board.expect_depth(depth)
    bar.get_by_role("button", name="Start afresh").click()
    bar.get_by_role("button", name="Clear it").click()
    board.expect_depth(0)
    roll(board)
    board.press("Young player")
    board.press("New game")
    board.root.get_by_label("Classic", exact=True).check()
    board.press("Start")
    board.clock("15 min")
    expect(board.root.get_by_title("Clock")).to_have_text(re.compile(r"1[45]:"))

    board = play(visit, "#players=2", visit.new_tab())
    expect(board.root.get_by_title("Clock")).to_have_text(re.compile(r"1[2-5]:"))
    board.press("New game")
    board.root.get_by_title("Earlier games").click()
    board.root.locator(".mj-form .mj-menu button").last.click()
    expect(board.root).to_have_attribute("data-young", "true")
    board.press("Young player")
    assert record(board) == first


def test_a_browser_that_stores_nothing_still_plays_and_warns(visit):
    def without_storage(route):
        refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
        route.fulfill(content_type="text/javascript", body=refuse + route.fetch().text())

    visit.context.route("**/*-worker.js", without_storage)
    board = play(visit, "#players=2")
    roll(board)
    board.expect_depth(1)
    expect(visit.page.get_by_role("banner")).to_contain_text("a reload would lose it")
