"""A whole lesson: three pupils on plain HTTP, by keyboard, and their teacher's screen."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations
from tests.server import client
from tests.site import following

RIGHT, AT_LAST, WRONG, NOT_YET = "Right", "Right after tries", "Wrong", "Not yet"


class Pupil(following.Pupil):
    def open(self, name):
        self.visit.join(self.visit.address, name)
        self.wait()

    def arrive(self, title):
        """Her teacher has moved her."""
        expect(self.step.get_by_role("heading").first).to_have_text(title)
        self.pressed.clear()


class Teacher(following.Teacher):
    def __init__(self, view):
        self.view, self.page = view, view.page

    def row(self, name):
        return self.view.locator(".mj-class-grid tbody tr", has_text=name)

    def expect_marks(self, name, *marks):
        expect(self.row(name).locator("td svg title")).to_have_text(list(marks))

    def hold(self, first, last):
        self.press("Hold to steps…")
        self.view.get_by_label("From step").select_option(index=first - 1)
        self.view.get_by_label("To step").select_option(index=last - 1)
        self.press("Hold them there")


@pytest.fixture
def room(host, tmp_path):
    with mj.host("two-dice", folder=tmp_path, port=0) as room:
        yield room


def test_a_whole_lesson(host, room, device):
    def join(name):
        visit = device()
        visit.address = room.url
        return Pupil(visit, "two-dice", name)

    teacher = Teacher(host.show(room).locator(".mj-class"))
    expect(teacher.view).to_contain_text("Nobody has joined yet.")
    teacher.hold(1, 2)
    pupils = ana, ben, cy = [join(name) for name in ("Ana", "Ben", "Cy & <Di>")]
    assert ana.page.evaluate("!isSecureContext")
    expect(teacher.view.locator("h2")).to_have_text("Two dice 3 pupils, 3 connected")
    expect(ana.page.get_by_text("Your teacher has your work")).to_be_visible()
    expect(ana.button("Hand in").or_(ana.button("Fix my name"))).to_have_count(0)

    teacher.press("Predictions")
    for pupil, total in zip(pupils, (7, 7, 12), strict=True):
        pupil.turn_to("Predict")
        pupil.predict("Which total", str(total))
        pupil.draw(total, 20)
    expect(teacher.view.locator(".mj-class-answers li")).to_have_text(
        ["7 Ana, Ben2", "12 Cy & <Di>1"]
    )
    expect(teacher.view).to_contain_text("3 pupils drew.")
    ana.button("Next").press("Enter")
    expect(ana.page.locator(".mj-lesson-bar").get_by_role("alert")).to_have_text(
        "Your teacher is keeping the class on steps 1 to 2."
    )

    teacher.press("Open the next")
    for pupil, faces in zip(pupils, ("34 61 11", "25 66", "43"), strict=True):
        expect(pupil.button("Next")).to_be_enabled()
        pupil.turn_to("Play")
        pupil.press("Real dice")
        pupil.tap(faces)
    teacher.press("Rolls")
    expect(teacher.view).to_contain_text("6 rolls from 3 pupils")
    teacher.press("Show on their screens")
    chart = ben.page.get_by_label("The class's chart")
    expect(chart).to_contain_text("6 rolls from 3 pupils")
    expect(chart).to_be_in_viewport(ratio=1)
    cy.tap("44")
    for shown in (chart, teacher.view.locator(".mj-class-pools")):
        expect(shown).to_contain_text("7 rolls from 3 pupils")
    assert teacher.pooled() == {2: 1, 7: 4, 8: 1, 12: 1}
    assert violations(teacher.view) == []
    teacher.press("Take it away")
    expect(chart).to_have_count(0)

    teacher.press("Let go")
    for pupil in (ben, cy):
        expect(pupil.button("Next")).to_be_enabled()
    expect(ana.button("Next")).to_be_enabled()
    ana.press("Computer", "Roll 10")
    ana.turn_to("Simulate")
    ana.press("Roll 10,000")
    ana.turn_to("Compare")
    ana.press("Reveal the exact answer")
    ana.turn_to("Count the ways")
    ana.enter(ana.button("1 and 6 make 7"))
    expect(teacher.view.get_by_label("Which rolls")).to_contain_text("Many rolls")
    assert sum(teacher.pooled("Many rolls").values()) == 10_000

    teacher.press("Pupils")
    expect(teacher.view.locator("td .mj-class-step")).to_have_text(["6", "3", "3"])
    teacher.hold(7, 7)
    for pupil in pupils:
        pupil.arrive("Explain")
    # With the clock stopped, no break in her typing sends the text.
    ana.page.clock.install(time=0)
    ana.page.clock.pause_at(1_000)
    ana.write("Finish this", "It has the")
    teacher.press("Pause everyone")
    expect(ana.page.locator(":focus")).to_have_text("Your teacher has paused the class.")
    teacher.expect_marks("Ana", NOT_YET, NOT_YET, NOT_YET, "Written")
    ana.keys.type("nothing")
    teacher.press("Carry on")
    expect(ana.step.get_by_role("textbox")).to_be_focused()
    ana.keys.type(" most ways")
    teacher.press("Move them on")
    for pupil in pupils:
        pupil.arrive("Check yourself")
    ana.page.clock.resume()

    ana.answer("Question 1", "1/11", "1/9")
    ben.answer("Question 1", "1/11", "1/2", "1/7")
    cy.put(cy.card("Question 1"), "1/")
    teacher.expect_marks("Cy", "Typed, not checked", NOT_YET, NOT_YET, NOT_YET)
    teacher.expect_marks("Ben", WRONG, NOT_YET, NOT_YET, NOT_YET)
    expect(teacher.view.locator(".mj-class-stuck")).to_have_text("Stuck after three tries: Ben")
    teacher.press("Move them on")
    ana.arrive("Exit question")
    expect(ana.step.get_by_text("Hand in")).to_be_hidden()
    ana.answer("Question 3", "11/144")
    teacher.expect_marks("Ana", AT_LAST, NOT_YET, RIGHT, "Written")
    assert room.work.marks()[3].typed == "It has the most ways"
    assert violations(teacher.view) == violations(ana.page.locator("#page")) == []

    teacher.press("Ben")
    teacher.press("Rename")
    host.page.keyboard.type("Benjamin\n")
    expect(ben.page.get_by_role("button", name="Not Benjamin?")).to_be_visible()
    teacher.press("Remove")
    expect(ben.step).to_have_count(0)
    teacher.view.get_by_text("1 pupil removed").press("Enter")
    teacher.press("Bring back Benjamin")
    teacher.expect_marks("Benjamin", WRONG, NOT_YET, NOT_YET, NOT_YET)
    cy.page.close()
    expect(teacher.row("Cy")).to_contain_text("not connected")
    teacher.press("Hide names")
    expect(host.page.locator("body")).not_to_contain_text(re.compile("Ana|Benjamin|Cy"))


def test_newcomers_leave_her_focus_and_her_typing_alone(host, room):
    view = host.show(room).locator(".mj-class")
    devices = [client.join(room.url, f"Pupil {n}") for n in range(10)]
    last = view.get_by_role("button", name="Pupil 9", exact=True)
    last.focus()
    devices.append(client.join(room.url, "Ana"))
    expect(view.locator(".mj-class-grid table")).to_have_count(2)
    expect(last).to_be_focused()

    last.press("Enter")
    view.get_by_role("button", name="Rename").press("Enter")
    host.page.keyboard.type("Zo")
    devices[9].act("lesson", "go", 1)
    expect(view).to_contain_text("Step 2: Predict")
    host.page.keyboard.type("e\n")
    expect(view.locator(".mj-class-pupil h3")).to_have_text("Zoe")
    expect(view.get_by_role("button", name="Rename")).to_be_focused()
    for each in devices:
        each.close()


def test_a_bot_waits_for_the_pause_to_end(device, tmp_path):
    lesson = tmp_path / "bots.ipynb"
    game = 'mj.Game("junior", ["Me", mj.Bot("Cat")], seed=1, first=1, autosave="game.json")'
    source = f"import monojr_widget as mj\n{game}"
    nbformat.write(new_notebook(cells=[new_code_cell(source)]), lesson)
    with mj.host(lesson, folder=tmp_path / "7B", port=0) as room:
        room.pause()
        visit, sent = device(), []
        visit.page.clock.install()
        visit.page.on("websocket", lambda line: line.on("framesent", lambda it: sent.append(it)))
        board = visit.join(room.url, "Ana").locator('[data-kind="game"] > .mj')
        expect(board).to_have_attribute("data-depth", "0")
        visit.page.clock.run_for(2_000)
        assert not any('"bot"' in each for each in sent)
        room.pause(False)
        expect(board).not_to_have_attribute("data-depth", "0")
        assert any('"bot"' in each for each in sent)


def test_a_pupil_gets_back_to_her_earlier_game(device, tmp_path):
    lesson = tmp_path / "short.ipynb"
    rules = 'mj.edition("junior", start_cash=1)'
    game = f'mj.Game({rules}, 2, dice="table", first=0, autosave="game.json")'
    source = f"import monojr_widget as mj\n{game}"
    nbformat.write(new_notebook(cells=[new_code_cell(source)]), lesson)
    with mj.host(lesson, folder=tmp_path / "7B", port=0) as room:
        page = device(reduced_motion="reduce").join(room.url, "Ana")
        board = page.locator('[data-kind="game"] > .mj')
        page.get_by_role("button", name="Rolled 2").click()
        page.get_by_role("button", name="Play again").click()
        expect(board).to_have_attribute("data-depth", "0")
        page.get_by_text("Earlier games").click()
        page.get_by_role("button", name="Junior · 1 move").click()
        expect(board).to_have_attribute("data-depth", "1")
        expect(page.get_by_text("That was the last step")).to_be_hidden()
