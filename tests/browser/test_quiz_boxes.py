"""What is typed is kept without leaving its box, and the press that follows it is obeyed."""

import re

from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations
from tests.browser.lesson import Cards
from tests.lessons.running import run_all


def cards(quiz):
    guess = quiz.predict("How many?")
    return guess, quiz[1], guess.experiment({"Go": lambda: "Gone"})


def type_in(box, keys):
    box.click()
    box.page.keyboard.type(keys)


def test_the_first_press_after_typing_is_obeyed_though_a_mark_moves_the_button(host):
    host.resize(358, 900)  # so that lines wrap
    cell = host.show(*cards(mj.quiz("two-dice")))
    for presses, (label, keys) in enumerate(
        [("Your prediction", "Ten"), ("Your answer", "1/11 and so on, I think")], 1
    ):
        type_in(cell.get_by_label(label), keys)
        cell.get_by_role("button", name="Go").click(position={"x": 9, "y": 3}, delay=400)
        expect(cell.get_by_role("listitem")).to_have_count(presses)


def test_a_pause_keeps_an_answer_and_only_enter_marks_it(host):
    quiz = mj.quiz("two-dice")
    cell = host.show(*cards(quiz), quiz)
    question = cell.get_by_role("region", name="Question 1").first
    type_in(question.get_by_label("Your answer"), "1/9")
    expect(cell).to_contain_text("This is kept. Press Check")
    expect(cell).to_contain_text("0 of 3 right")
    expect(cell).not_to_contain_text("Right!")
    host.page.keyboard.press("Enter")
    expect(cell).to_contain_text("1 of 3 right")
    expect(question).to_contain_text("Right!")
    expect(question.get_by_label("Your answer")).to_be_focused()
    expect(cell.get_by_role("listitem")).to_have_count(0)


def test_in_lesson_5_results_wait_for_the_prediction_and_are_not_rolled_again(
    host, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    lesson = Cards(host.show(*run_all("5-is-going-first-fair")))
    games, last = lesson.card("20 games"), lesson.card("Question 3")
    games.get_by_role("button", name="20 games").press("Enter")
    expect(lesson.root.get_by_role("alert")).to_contain_text("Make your prediction first")
    lesson.type(lesson.card("Out of 100"), "50\n")
    games.get_by_role("button", name="20 games").click()
    expect(games.get_by_role("log")).to_have_text(re.compile("^In 20 games, First won"))
    result = games.get_by_role("log").inner_text()
    last.get_by_role("button", name="no").press("Space")
    last.get_by_role("button", name="Check").press("Enter")
    expect(last).to_contain_text("Right!")

    lesson = Cards(host.show(*run_all("5-is-going-first-fair")))
    games, last = lesson.card("20 games"), lesson.card("Question 3")
    expect(games.get_by_role("log")).to_have_text(result)
    expect(last.get_by_role("button", name="no")).to_have_attribute("aria-pressed", "true")
    host.resize(420, 800)
    for card in (lesson.name, lesson.card("How many games"), games, last):
        card.scroll_into_view_if_needed()
        assert violations(card) == []
        assert card.evaluate("(card) => card.scrollWidth <= card.clientWidth")
