"""Rules that other browsers and hosts have, imposed on Chromium."""

from html import escape

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.board import Board, two_people

# Safari gives a pressed button or tick box no focus. On a Mac, what is around it takes the focus.
MAC = """(options) => addEventListener("mousedown", (event) => {
    const control = event.target.closest("button, [type=checkbox]");
    if (!control) return;
    event.preventDefault();
    control.parentElement.closest("[tabindex]").focus({ preventScroll: true });
}, options)"""

# On an iPad, the focus stays where it was.
IPAD = """() => addEventListener("mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
})"""

# iOS drops speech until some is started inside a tap. Sound starts, or restarts, only inside one.
SILENCE = """() => {
    const heard = (window.heard = { words: [], notes: 0 });
    const tapping = () => window.event?.type === "click";
    Object.assign(speechSynthesis, {
        getVoices: () => [{ localService: true, lang: "en-US" }],
        speak: ({ text }) => (tapping() || heard.words.length) && heard.words.push(text.trim()),
    });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    AudioContext.prototype.resume = async () => (heard.awake ||= tapping());
    OscillatorNode.prototype.start = () => heard.awake && heard.notes++;
    OscillatorNode.prototype.stop = () => {};
}"""


def test_on_a_mac_a_menus_items_work_and_it_closes_when_it_is_left(host):
    host.page.evaluate(MAC)
    board = host.board(mj.Game("classic", 2, seed=1, first=0))
    board.clock("5 min")
    expect(board.root.get_by_title("Clock")).not_to_have_text("Clock")
    assert "monojr-record" in board.download_file("Save this game")

    file, save = board.root.get_by_title("File", exact=True), board.button("Save this game")
    file.click()
    expect(save).to_be_visible()
    board.cash.first.click()
    expect(save).to_be_hidden()
    file.click()
    host.page.keyboard.press("Shift+Tab")
    expect(save).to_be_hidden()


def test_on_a_mac_keys_go_to_what_was_last_clicked_in_a_game(host):
    host.page.evaluate(MAC)
    board, keyboard = host.board(two_people()), host.page.keyboard
    board.press("Roll")
    keyboard.press("Enter")
    board.expect_depth(2)
    board.press("New game")
    board.root.get_by_text("House rules and real dice").click()
    rule = board.root.get_by_role("checkbox").first
    rule.set_checked(changed := not rule.is_checked())
    keyboard.press("Space")
    expect(rule).to_be_checked(checked=not changed)
    keyboard.press("Escape")
    expect(board.root.locator(".mj-form")).to_have_count(0)


def test_on_an_ipad_a_note_is_sent_when_a_button_is_tapped(host):
    host.page.evaluate(IPAD)
    game = two_people()
    board = host.board(game)
    board.press("Note")
    board.type("Note", "Lucky")
    board.press("Widen the panel")
    assert game.notes == {0: "Lucky"}


def young_board(host, game):
    board = host.board(game, "fast")
    for name in ("Young player", "Frog", "Duck"):
        board.press(name)
    return board


def test_on_an_ipad_the_sign_and_then_the_roll_are_read_aloud(host):
    host.page.evaluate(SILENCE)
    board = young_board(host, game := two_people())
    board.press("Read aloud")
    assert len(host.page.evaluate("heard.words")) == 1
    game.roll(2)
    expect(board.button("Hop 1")).to_be_visible()
    assert "rolls 2" in " ".join(host.page.evaluate("heard.words"))


def test_on_an_ipad_sounds_start_and_come_back_after_the_screen_slept(host):
    host.page.evaluate(SILENCE)
    board = young_board(host, game := two_people())
    board.press("Sounds")
    game.roll(3)
    expect(board.button("Hop 1")).to_be_visible()
    assert host.page.evaluate("heard.notes") > 0
    host.page.evaluate("Object.assign(heard, { awake: false, notes: 0 })")
    board.press("Hop 1")
    expect(board.button("Hop 2")).to_be_visible()
    assert host.page.evaluate("heard.notes") > 0


@pytest.fixture
def framed(offline, tmp_path):
    """A game in a frame as tall as VS Code's, on a screen 768 high."""
    mj.Game("junior", 2, seed=1).export_html(tmp_path / "game.html")
    game = escape((tmp_path / "game.html").read_text(encoding="utf-8"))
    frame = f'<iframe style="width: 1300px; height: 10768px; border: 0" srcdoc="{game}"></iframe>'
    (tmp_path / "host.html").write_text(f'<meta charset="utf-8">{frame}', encoding="utf-8")
    return Board(offline(tmp_path / "host.html").frame_locator("iframe").locator(".mj"))


def test_in_a_tall_frame_the_table_fits_the_screen_and_still_fills_a_full_one(framed):
    def height(part):
        return framed.root.locator(part).bounding_box()["height"]

    assert height(".mj-table") < 600
    framed.button("Widen the panel").click()
    expect(framed.root).to_have_attribute("data-widened", "true")
    assert height(".mj-table") < 600
    framed.button("Full screen").click()
    expect(framed.button("Leave full screen")).to_be_visible()
    assert 600 < height(".mj-table") < 768


def test_in_a_tall_frame_a_table_that_outgrows_the_screen_is_not_scrolled(framed):
    page = framed.root.page
    framed.cash.first.click()
    page.locator("iframe").evaluate("(frame) => { frame.style.width = '700px' }")
    expect(framed.root).to_have_attribute("data-layout", "stacked")
    framed.root.evaluate("() => new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
    assert framed.root.bounding_box()["height"] > 768
    assert page.evaluate("scrollY") == 0
