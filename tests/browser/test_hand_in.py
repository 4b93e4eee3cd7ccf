"""The Hand in button saves all that was typed, even in the last instant."""

from pathlib import Path

from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.text import from_text
from tests.browser.axe import violations


def test_it_asks_for_a_name_and_saves_what_is_still_being_typed(host):
    quiz = mj.quiz([mj.Question("Heads?", "1/2"), mj.Question("Tails?", "1/2")], title="Coins")
    cell, keys = host.show(quiz, quiz.ask("Why?")), host.page.keyboard
    button = cell.get_by_role("button", name="Hand in")
    button.click()
    expect(cell.get_by_role("alert")).to_contain_text("Give your name first")
    expect(cell.get_by_label("Your name")).to_be_focused()
    keys.type("../王\n")
    first, second, why = cell.get_by_label("Your answer").all()
    first.click()
    keys.type("1/3\n")
    expect(cell).to_contain_text("Not yet.")
    second.click()
    keys.type("1/")
    why.click()
    keys.type("Two sides,\n  alike")
    with host.page.expect_download() as saving:
        button.dispatch_event("click")  # the box keeps the focus, so only a pause would send it
    assert saving.value.suggested_filename == "王 - Coins.txt"
    made = from_text(Path(saving.value.path()).read_text(encoding="utf-8"))
    assert [(each.typed, each.tries) for each in made.answers] == [("1/3", ("1/3",)), ("1/", ())]
    assert (made.name, made.written[0].typed) == ("../王", "Two sides,\n  alike")
    expect(cell).to_contain_text("王 - Coins.txt is in your downloads. Give that file")
    expect(cell).to_contain_text("It has 3 of 3 answers.")
    host.resize(420, 800)
    assert violations(cell) == []


def test_the_latest_work_is_copied_as_text_with_no_clipboard_api(host):
    host.page.evaluate("delete Navigator.prototype.clipboard")  # as on plain HTTP
    quiz = mj.quiz(["Why?"])
    cell, keys = host.show(quiz), host.page.keyboard
    cell.get_by_label("Your name").fill("Ana")
    cell.get_by_role("button", name="Hand in").click()
    copy, box = cell.get_by_role("button", name="Copy as text"), cell.get_by_label("Your answer")
    expect(copy).to_be_visible()
    box.fill("Later")
    copy.click()
    expect(cell).to_contain_text("Copied")
    assert violations(cell) == []
    box.select_text()
    keys.press("ControlOrMeta+v")
    made = from_text(box.input_value())
    assert (made.number, made.written[0].typed) == (2, "Later")
    cell.get_by_role("button", name="Close").click()
    expect(copy).to_have_count(0)
