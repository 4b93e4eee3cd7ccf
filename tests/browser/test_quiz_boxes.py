"""What is typed is kept without leaving its box, and the press that follows it is obeyed."""

from playwright.sync_api import expect

import monojr_widget as mj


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
    expect(cell).to_contain_text("1 of 3 right")
    expect(question).not_to_contain_text("Right!")
    host.page.keyboard.press("Enter")
    expect(question).to_contain_text("Right!")
    expect(question.get_by_label("Your answer")).to_be_focused()
    expect(cell.get_by_role("listitem")).to_have_count(0)
