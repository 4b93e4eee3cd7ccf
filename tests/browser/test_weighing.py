import pytest
from playwright.sync_api import expect

from monojr_widget.view.panels import weighing
from tests.browser.axe import violations
from tests.trading import held, start

ANAS = (1, 3, 5, 6, 8, 12, 15, 16, 18, 21, 26, 27, 31, 32)
BENS = (9, 11, 13, 14, 19, 23, 24, 25, 28, 29, 34, 35, 37, 39)
IN_SIGHT = """(rows) => rows.filter((row) => {
    const { x, y, width, height } = row.getBoundingClientRect();
    return row.contains(document.elementFromPoint(x + width / 2, y + height - 3));
}).length"""
# After each change to a page with figures: the offer's cash, and the verdict.
WATCH = """(root) => {
    window.seen = new Set();
    new MutationObserver(() => root.querySelector(".mj-weighing table") && seen.add(
        `${root.querySelector(".mj-amount")?.value} ${root.querySelector(".mj-advice").textContent}`
    )).observe(root, { childList: true, subtree: true, characterData: true, attributes: true });
}"""


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(weighing, "FOR_THE_CHANCES", 0)
    monkeypatch.setattr(weighing, "FOR_THE_SUM", 0)


def last_round():
    """Nobody can reach Ben's Boardwalk, and most assets win. So it is worth its price."""
    return start(
        ["Ana", "Ben"], owners={39: 1}, cash=[1400, 1000], rounds=1, cards=False, auctions=False
    )


def deed(board, name):
    return board.root.locator(".mj-picks").get_by_role("button", name=name)


def test_fourteen_deeds_a_side_are_all_in_sight_with_the_groups_that_change(host):
    board = host.board(start(["Ana", "Ben"], owners=held(ANAS, BENS)))
    board.press("Trade")
    host.page.keyboard.press("Tab")
    expect(board.root.get_by_label("Player", exact=True)).to_be_focused()
    board.press(deed(board, "New York"))
    board.press(deed(board, "Boardwalk"))
    expect(board.root.locator(".mj-summary b")).to_have_text(
        ["Ana gets all the orange lots.", "Ben no longer has all the dark blue lots."]
    )
    expect(deed(board, "Tennessee")).to_contain_text("price $180rent $28mortgage $90")
    assert board.root.locator(".mj-pick").evaluate_all(IN_SIGHT) == 28


def test_the_figures_follow_the_offer_and_whoever_is_asked_can_weigh_it_too(host):
    game = last_round()
    board = host.board(game)
    verdict = board.root.locator(".mj-advice")
    board.press("Trade")
    board.press("Weigh it")
    expect(verdict).to_have_text("Only an offer that can be sent can be weighed.")
    board.root.evaluate(WATCH)
    board.press(deed(board, "Boardwalk"))
    expect(verdict).to_have_text("The trade favours Ana.")
    board.root.get_by_label("Cash from Ana").fill("900")
    expect(verdict).to_have_text("The trade favours Ben.")
    seen = host.page.evaluate("[...seen]")
    assert seen == [" The trade favours Ana.", "900 The trade favours Ben."]
    board.press("Use this sum")
    expect(verdict).to_contain_text("too close to call")
    assert violations(board.root) == []

    board.type("Cash from Ana", "900")
    for name in ("Send offer", "Look closer, and weigh it", "Weigh it"):
        board.press(name)
    expect(verdict).to_have_text("The trade favours Ben.")
    expect(board.root.locator('[data-given="true"]')).to_contain_text("Boardwalk")
    assert violations(board.root) == []
    board.press(board.root.locator(".mj-dialog").get_by_role("button", name="Accept"))
    expect(board.root.locator(".mj-dialog")).to_have_count(0)
    assert game.position.cash == (500, 1900)


def test_a_learner_who_predicts_first_guesses_before_any_figure(host):
    game = last_round()
    game.widget.predict_first = True
    game.play("offer to=1 take=39")
    board = host.board(game)
    board.press("Look closer, and weigh it")
    board.press("Weigh it")
    figures = board.root.locator(".mj-weighing")
    expect(figures).to_have_text("Guess first. Whom does this trade favour?AnaBen")
    board.press(figures.get_by_role("button", name="Ben"))
    expect(figures).to_contain_text("Not as you guessed. The trade favours Ana.")
    game.play("reject")
    expect(board.root.locator(".mj-dialog")).to_have_count(0)


@pytest.mark.parametrize("button", ["Weigh it", "Send offer"])
def test_a_press_that_waits_for_an_answer_says_so_while_python_is_silent(host, monkeypatch, button):
    game, unheard = last_round(), []
    board = host.board(game)
    board.press("Trade")
    board.press(deed(board, "Boardwalk"))
    with monkeypatch.context() as patch:
        patch.setattr(game.widget.comm, "handle_msg", unheard.append)
        board.type("Cash from Ana", "9")
        board.button(button).click()
        alert = board.root.get_by_role("alert").filter(has_text="Waiting for Python")
        expect(alert).to_be_in_viewport()
        alert.click(trial=True)  # the dialog does not cover it
    for message in unheard:
        game.widget.comm.handle_msg(message)
    expect(alert).to_have_count(0)
