"""Lessons from top to bottom, with no cell edited."""

import re

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.dice_lab import DiceLab
from tests.browser.lesson import Lesson

NAME = "dd Zoë & <Ben>"  # outside a box, d d would delete the cell
FACES = "34 61 25 11 66 43 52 16 35 44 " * 3  # 18 sevens, 6 eights, 3 twos and 3 twelves
CODE = "Dice Goblins: 2D6-2F820-0NHTX-2WXP"  # of those faces
TYPED = "Total Chaos: 1 2 3 3 4 5 4 3 2 2 1\nLucky 7: 0 1 2 4 5 7 4 3 2 1 1"
SHEET = """Name;2;3;4;5;6;7;8;9;10;11;12
Kit & Chance;1;2;2;3;4;5;5;3;2;2;1
Mean Machines;2;0;3;4;3;6;4;4;3;0;1
Max;0;2;2;3;6;3;4;3;3;2;2
Total;3;4;7;10;13;14;13;10;8;4;4
"""
ANSWERS = ["4*(1/6)^2", "83 1/3%", "7 over 64"]  # to the questions that this name gets


@pytest.fixture
def pupil(notebook):
    """A lesson leaves a tab and a kernel behind, and the page is shared."""
    notebook.command("docmanager:save")  # or a reload would bring back another test's widgets
    yield notebook
    notebook.close_the_other_tabs()


def lab_in(lesson, number):
    return DiceLab(lesson.root.locator(".mj-lab:not(.mj-class)").nth(number))


def work_through_lesson_2(lesson):
    keys = lesson.page.keyboard
    lesson.run_all()
    expect(lesson.name.get_by_label("Your name")).to_be_focused()
    expect(lesson.name).to_be_in_viewport()
    assert "1/6" not in lesson.root.inner_text()
    keys.type(f"{NAME}\n")
    expect(lesson.name).to_contain_text(f"Hello, {NAME}.")

    lesson.type(lesson.card("Which total"), "12, as it is biggest\n")
    lab_in(lesson, 0).root.get_by_role("slider").last.focus()
    for key in ["PageUp", "PageUp", "ArrowLeft", "PageUp"]:
        keys.press(key)
    ours = lab_in(lesson, 1)
    ours.press("Real dice")
    ours.button("Rolled 1").focus()
    keys.type(FACES.replace(" ", ""))
    expect(ours.root.locator("output")).to_have_text("30 of 30 rolls")

    lab_in(lesson, 2).press("Roll 10,000")

    lab_in(lesson, 3).press("Reveal the exact answer")
    again = lab_in(lesson, 4)
    for pressed in ("6 and 6 make 12", "Clear: Event", "3 and 4 make 7", "4 and 3 make 7"):
        again.press(pressed)
    expect(again.root.locator(".mj-facts")).to_contain_text("2/36")
    lesson.type(lesson.card("Finish this"), "most ways")
    lesson.root.get_by_text("Then open this", exact=True).click()
    expect(lesson.root.get_by_role("cell", name="Ways")).to_be_visible()

    first, second, third = (lesson.card(f"Question {number}") for number in (1, 2, 3))
    for card, question in zip((first, second, third), mj.quiz("two-dice", NAME), strict=True):
        expect(card).to_contain_text(question.text)
    lesson.type(first, "1/11\n")
    expect(first).to_contain_text("Not yet. The totals are not equally likely.")
    lesson.type(first, f"{ANSWERS[0]}\n")
    second.get_by_role("button", name="Hint").click()
    expect(second).to_contain_text("Add up the ways")
    lesson.type(second, ANSWERS[1])
    second.get_by_role("button", name="Check").click()
    lesson.type(third, ANSWERS[2])
    keys.press("Enter")
    expect(lesson.name).to_contain_text("3 of 3 right")

    lab_in(lesson, 5).root.get_by_role("slider").last.press("PageUp")
    lab_in(lesson, 5).press("Roll 100")


def expect_the_work(lesson):
    expect(lesson.name.get_by_label("Your name")).to_have_value(NAME)
    expect(lesson.card("Which total")).to_contain_text("You predicted: 12, as it is biggest")
    for number, typed in enumerate(ANSWERS, 1):
        expect(lesson.card(f"Question {number}").get_by_role("textbox")).to_have_value(typed)
        expect(lesson.card(f"Question {number}")).to_contain_text("Right!")
    expect(lesson.card("Finish this").get_by_role("textbox")).to_have_value("most ways")
    rolls = ["30 of 30 rolls", "10,000 rolls", "100 rolls"]
    expect(lesson.root.locator(".mj-lab output")).to_have_text(rolls)
    compared = lab_in(lesson, 3)
    compared.press("Table")
    # The total, its count and share, the prediction and the exact chance.
    expect(compared.root.get_by_role("row").last).to_contain_text(
        re.compile(r"12\s*3\s*10\S*%\s*10\S*%\s*1/36")
    )
    compared.press("Table")


def pool_six_groups(lesson):
    """A code, two typed tallies, and a sheet of three groups with a row of sums."""
    lesson.run_all()
    lab = lab_in(lesson, 0)
    lab.press("Class")
    lab.type("The class's rolls", f"{CODE}\n{TYPED}")
    lab.press("Add to the class")
    lab.press("Counts")
    sheet = {"name": "tallies.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    lab.root.locator('[type="file"]').set_input_files(sheet)
    expect(lab.root.locator(".mj-reading")).to_have_text("180 rolls from 6 groups")
    lab.press("See the charts")
    assert lab.rows("How much do the groups differ?")[0][1:] == [
        *("Dice Goblins", "Total Chaos", "Lucky 7", "Kit & Chance", "Mean Machines", "Max")
    ]
    lab.press("Whole class")
    pooled = [int(row[1]) for row in lab.rows("What did the whole class roll?")[1:]]
    assert pooled == [7, 7, 12, 17, 22, 44, 27, 16, 12, 7, 9]  # added up by hand


def test_lesson_2_needs_only_run_all_outlives_a_restart_and_pools_to_the_hand_sum(pupil):
    lesson = Lesson(pupil, "lessons/2-two-dice.ipynb")
    sources = lesson.sources
    work_through_lesson_2(lesson)
    expect_the_work(lesson)
    lesson.run_all()
    expect_the_work(lesson)
    lesson.reload()
    expect_the_work(lesson)
    pupil.restart()
    lesson.run_all()
    expect_the_work(lesson)
    assert lesson.sources == sources

    lesson.name.get_by_role("button", name="Start afresh").click()
    lesson.name.get_by_role("button", name="Clear it").click()
    expect(lesson.root.locator(".mj-lab output")).to_have_text(
        ["0 of 30 rolls", "0 rolls", "0 rolls"]
    )
    expect(lesson.card("Question 1")).to_contain_text(mj.quiz("two-dice")[1].text)
    for box in lesson.root.locator(".mj-work input").all():
        expect(box).to_have_value("")
    lesson.name.get_by_role("button", name="Undo").click()
    expect_the_work(lesson)
    with lesson.page.expect_download() as download:
        lesson.name.get_by_role("button", name="Hand in").click()
    handed_in = download.value.path()

    teacher = Lesson(pupil, "teacher/pool-the-class.ipynb")
    pool_six_groups(teacher)
    view = teacher.root.locator(".mj-class")
    view.locator('[type="file"]').first.set_input_files(handed_in)
    expect(view.locator("tbody th")).to_have_text([NAME])
    marks = ["Right after tries", "Right", "Right", "Written"]
    expect(view.locator("tbody svg title")).to_have_text(marks)


def test_what_is_typed_after_a_restart_is_there_at_run_all_but_not_for_the_next_pupil(pupil):
    lesson = Lesson(pupil, "lessons/1-likely-and-unlikely.ipynb")
    lesson.run_all()
    lesson.type(lesson.name, "Ana\n")
    expect(lesson.name).to_contain_text("Ana")
    question = lesson.card("Question 1")
    pupil.restart()
    lesson.type(question, "1/7")
    lesson.run_all()
    expect(question.get_by_role("textbox")).to_have_value("1/7")

    lesson.name.get_by_role("button", name="Start afresh").click()
    lesson.name.get_by_role("button", name="Clear it").click()
    expect(question.get_by_role("textbox")).to_have_value("")


def test_what_is_pasted_in_a_lab_outlives_its_view_but_not_its_pupil(host, tmp_path):
    quiz = mj.quiz("two-dice", autosave=tmp_path / "answers.json")
    dice = mj.dice(autosave=tmp_path / "rolls.json")
    first = host.lab(dice)
    first.press("Class")
    first.type("The class's rolls", "1 2 3")
    lab = host.lab(dice)
    lab.press("Class")
    paste = lab.root.locator("textarea")
    expect(paste).to_have_value("1 2 3")
    host.page.get_by_text("Something else to focus").focus()
    quiz.start_afresh()
    expect(lab.root.locator(".mj-bench")).to_have_attribute("data-view", "experiment")
    expect(paste).to_have_value("")
