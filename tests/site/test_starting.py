"""What play.html shows while Python starts."""

import pytest
from playwright.sync_api import expect

from tests.browser.guard import LAPTOP
from tests.site.served import board_on

PHONE = {"width": 420, "height": 800}


@pytest.mark.parametrize(
    ("link", "screen"),
    [("", LAPTOP), ("#edition=classic&players=6", PHONE)],
)
def test_the_links_board_is_shown_empty_and_where_it_will_stay(visit, link, screen):
    page, held = visit.page, []
    page.set_viewport_size(screen)
    visit.context.route("**/*-packages.bin", lambda route: held.append(route))
    with visit.context.expect_event("request", lambda each: each.url.endswith("-packages.bin")):
        page.goto(f"{visit.address}play.html{link}")
    waiting = page.locator(".mj-board")
    expect(waiting.get_by_role("heading")).to_have_text("Opening the game")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator(".mj-ring > :visible")).to_have_count(1)  # the squares, and no pawn
    expect(page.locator(".mj-cash:visible")).to_have_count(0)
    squares = page.locator(".mj-ring > :first-child")
    place, printed = waiting.bounding_box(), squares.text_content()

    held[0].continue_()
    board_on(page).expect_depth(0)
    assert waiting.bounding_box() == pytest.approx(place, abs=1)
    assert squares.text_content() == printed
