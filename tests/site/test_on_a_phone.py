"""play.html itself, with its bar. tests/browser/test_phone.py has each moment of a game."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from monojr_widget.worker.page import RESUMED
from tests.browser.lab import PLAIN
from tests.browser.phone import NAMES, faults
from tests.site.served import board_on, roll


@pytest.mark.parametrize("visit", [PLAIN], indirect=True)
def test_eight_players_fit_under_the_bar_even_while_it_has_a_notice(visit):
    link = urlencode([("edition", "park"), ("seed", 1), *(("player", name) for name in NAMES)])
    visit.page.goto(f"{visit.address}play.html#{link}")
    roll(board := board_on(visit.page))
    assert faults(board) == {}
    visit.page.reload()
    visit.page.get_by_text(RESUMED).wait_for()
    assert faults(board) == {}
    expect(visit.page.locator(".mj-site-bar")).to_be_in_viewport(ratio=1)
    expect(board.button("New game")).not_to_be_in_viewport()
    visit.page.get_by_role("button", name="New game, and more").click()
    expect(board.button("New game")).to_be_in_viewport()
