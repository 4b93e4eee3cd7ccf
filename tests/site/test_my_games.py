"""Share this game, and games.html. tests/worker has their Python."""

import random

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.play.records.links import MANGLED, TOO_LONG
from monojr_widget.worker.game import SHARED
from tests.browser.axe import violations
from tests.browser.lab import PLAIN
from tests.site.served import SUB_PATH, board_on, roll
from tests.site.stored import store
from tests.site.test_pages import ODD_NAME, alert, play, record
from tests.worker.test_my_games import BUILDS, OLD_GAMES, stored_by

pytestmark = pytest.mark.parametrize("visit", [PLAIN], indirect=True)


def press(scope, *names):
    for name in names:
        scope.get_by_role("button", name=name, exact=True).click()


def test_a_shared_game_opens_as_a_copy_and_one_too_long_is_saved(visit, tmp_path):
    page, game = visit.page, mj.Game("junior", [ODD_NAME, "Ben"], seed=4)
    game.roll()
    game.note("![A picture](http://127.0.0.1:9/x.png)")
    sender = play(visit, f"#{game.link(visit.address).partition('#')[2]}")
    sent = record(sender)
    sender.file("Share this game")
    press(page, "Copy the link")
    expect(page.get_by_text("Copied")).to_be_visible()
    assert violations(page.get_by_role("dialog")) == []
    page.keyboard.press("Escape")

    tab = visit.new_tab()
    tab.set_content("<input autofocus>")
    tab.locator("input").press("ControlOrMeta+v")
    link = tab.locator("input").input_value()
    tab.goto(f"{link}).")
    copy = board_on(tab)
    expect(tab.get_by_role("banner")).to_contain_text(SHARED)
    assert record(copy) == sent
    roll(copy)
    for names, depth in [(["Start afresh", "Clear it"], 1), (["Undo"], 2)]:
        press(tab.get_by_role("banner"), *names)
        copy.expect_depth(depth)
    assert record(sender) == sent
    tab.goto(link[:-100])
    expect(alert(tab)).to_contain_text(MANGLED)

    for number in range(3):
        game.note(random.Random(number).randbytes(10_000).hex())
        game.advance(turns=1)
    game.save(tmp_path / "long.json")
    sender.root.locator("input[type=file]").set_input_files(tmp_path / "long.json")
    sender.expect_depth(game.node)
    sender.file("Share this game")
    expect(page.get_by_role("dialog")).to_contain_text(TOO_LONG)
    assert sender.download("Save this game") == (tmp_path / "long.json").read_text("utf-8")


def test_old_games_are_listed_reopened_and_deleted_while_open_in_another_tab(visit):
    page = visit.page
    page.goto(visit.address)
    store(page, f"/{SUB_PATH}/", stored_by(BUILDS[0]))
    for other_site in ("/maths/", f"/{SUB_PATH}/game-club/"):
        store(page, other_site, stored_by(BUILDS[1]))
    page.goto(f"{visit.address}games.html")
    rows = page.get_by_role("listitem")
    expect(rows.locator("p")).to_have_text([about for _, about in OLD_GAMES])

    tab = visit.new_tab()
    tab.goto(visit.address + rows.last.get_by_role("link").get_attribute("href"))
    board = board_on(tab)
    board.expect_depth(35)
    expect(tab).to_have_url(tab.url.partition("&")[0])

    won = rows.filter(has_text="Ana won")
    press(won, "Delete", "Keep it", "Delete", "Delete it")
    expect(won.get_by_role("button", name="Undo")).to_be_focused()
    expect(alert(tab)).to_contain_text("A game was deleted")
    assert violations(page.get_by_role("main")) == []
    page.keyboard.press("Enter")
    press(won, "Delete", "Delete it")
    expect(won).to_contain_text("Deleted.")

    page.reload()
    page.get_by_text("Deleted games (1)").click()
    expect(rows.get_by_role("link")).to_have_count(2)
    press(page, "Bring back")
    expect(rows.get_by_role("link")).to_have_count(3)
    press(tab, "Carry on")
    board_on(tab).expect_depth(35)


def test_a_page_that_back_wakes_up_carries_on_from_what_was_done_meanwhile(visit):
    """Playwright has no back-forward cache, so this sends the event that a browser would."""
    page = visit.page
    page.goto(f"{visit.address}play.html#players=2")
    roll(board_on(page))
    tab = visit.new_tab()
    tab.goto(page.url)
    roll(later := board_on(tab))
    later.expect_depth(2)
    with page.expect_event("load"):
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    board_on(page).expect_depth(2)
