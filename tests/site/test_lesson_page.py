"""lesson.html, for pupils who take turns at one device."""

import re

import pytest
from playwright.sync_api import expect

from monojr_widget.classroom.hand_ins.text import from_text
from tests.browser.axe import violations
from tests.site.lesson_page import LessonPage
from tests.site.test_pages import PLAIN


def handed_in(lesson):
    return from_text(lesson.hand_in().path().read_text(encoding="utf-8"))


@pytest.mark.parametrize("visit", [PLAIN], indirect=True)
def test_each_pupil_has_their_own_work_and_none_is_lost(visit):
    page = visit.page
    lesson = LessonPage(page, visit.address, "two-dice").open("Aan")
    box = page.get_by_label("Your prediction", exact=True).first
    lesson.button("Fix my name").click()
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    lesson.next()
    expect(lesson.step).to_be_focused()
    box.press_sequentially("seven")
    lesson.steps.get_by_title("Simulate").dispatch_event("click")  # as on an iPad, with no blur
    expect(lesson.steps.get_by_label("2. Predict, done")).to_be_visible()
    page.reload()
    expect(lesson.wait().step).to_have_attribute("aria-label", re.compile("Simulate"))
    ana = handed_in(lesson)
    assert (ana.name, ana.predictions[0].typed) == ("Ana", "seven")
    assert violations(page.locator("#page")) == []

    lesson.button("Next pupil").click()
    expect(page.get_by_label("What is your name?")).to_have_value("", timeout=120_000)
    expect(page.locator("#page")).not_to_contain_text("Ana")
    lesson.give_name(" ANA")
    assert violations(page.locator("#page")) == []
    lesson.button("No, I am another Ana").click()
    lesson.wait().next()
    expect(box).to_have_value("")
    box.press_sequentially("two")
    other = handed_in(lesson)
    assert (other.predictions[0].typed, other.id == ana.id) == ("two", False)

    second = LessonPage(visit.new_tab(), visit.address, "two-dice")
    second.page.goto(second.link)
    second.give_name("ana")
    second.button("Yes, carry on").first.click()
    assert handed_in(second.wait()).id == other.id
    expect(page.get_by_role("heading")).to_have_text("This lesson is open in another tab")
    page.close()

    second.page.get_by_role("link", name="All lessons").click()
    second.page.go_back()
    second.give_name("Ana")
    second.button("Yes, carry on").last.click()
    assert handed_in(second.wait()).predictions == ana.predictions
    assert [url for url in visit.asked if "numpy" in url] == []


def test_a_laptop_shows_a_board_with_its_words_and_asks_who_is_there_after_a_break(visit):
    page = visit.page
    page.set_viewport_size({"width": 1366, "height": 768})
    lesson = LessonPage(page, visit.address, "luck-or-skill").open("Ana")
    lesson.go("Play")
    for part in (".mj-prose", ".mj-table", "[data-kind=quiz]", ".mj-lesson-turn"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    box = page.get_by_label("Your prediction", exact=True)
    box.press_sequentially("turn 14")
    page.evaluate("const now = Date.now; Date.now = () => now() + 21 * 60_000; 0")
    lesson.give_name("Ana")
    lesson.button("Yes, carry on").click()
    expect(box).to_have_value("turn 14", timeout=120_000)


def test_a_phone_keeps_hand_in_in_sight_and_a_link_that_opens_no_page_leads_on(visit):
    page = visit.page
    page.set_viewport_size({"width": 360, "height": 640})
    for name, said in [("", "Which lesson?"), ("../play", "That lesson is not here")]:
        page.goto(f"{visit.address}lesson.html#name={name}")
        expect(page.get_by_role("heading")).to_have_text(said)
    page.get_by_role("link", name="Luck or skill").click()
    lesson = LessonPage(page, visit.address, "luck-or-skill")
    lesson.give_name("Bartholomew Fitzgerald-Montgomery")
    lesson.wait().go("Play")
    lesson.step.locator(".mj-big").wait_for()
    expect(lesson.step.get_by_role("heading", name="Play")).to_be_in_viewport()
    lesson.step.locator(".mj-big").click()
    page.get_by_role("link", name="Print a worksheet").scroll_into_view_if_needed()
    expect(lesson.button("Hand in")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    lesson.next()
    assert page.evaluate("scrollY") == 0
    lesson.step.get_by_role("tab", name="Simulate").click()
    expect(lesson.steps.get_by_label("Simulate, done")).to_be_visible()

    page.goto(f"{visit.address}lesson.html#name=markov-chain")
    notebook = "lab/index.html?path=lessons%2F6-markov-chain.ipynb"
    expect(page.get_by_role("link", name="Open the notebook")).to_have_attribute("href", notebook)
