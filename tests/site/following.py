"""A pupil who does what a lesson's page says, by keyboard, and a teacher who reads the result."""

import re

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.site.lesson_page import LessonPage

PATIENCE = 120_000
BUSY = '[aria-busy="true"], [data-state="busy"], .mj-work-wait'
BOLD = ".mj-prose strong:not(details *):visible"


class Pupil(LessonPage):
    """Outside its folds, a step's bold words are controls. It is not left until each is pressed."""

    def __init__(self, visit, lesson, name):
        super().__init__(visit.page, visit.address, lesson)
        self.visit, self.name, self.keys, self.pressed = visit, name, visit.page.keyboard, set()
        self.typed = []  # all that the teacher should find
        self.open(name)
        self.pressed.add(self.step.locator(BOLD).inner_text())  # the lesson's question

    @property
    def board(self):
        return Board(self.step.locator('[data-kind="game"] > .mj'))

    def turn_to(self, title):
        self.leave()
        self.next()
        expect(self.step.get_by_role("heading").first).to_have_text(title)

    def finish(self):
        """Hands in from the last step, and returns the file."""
        self.press("Hand in")
        self.leave()
        expect(self.button("Next")).to_have_count(0)
        return self.file

    def leave(self):
        assert set(self.step.locator(BOLD).all_inner_texts()) <= self.pressed
        expect(self.step.locator("details:not([open]):is(.mj-prose *)")).to_have_count(0)
        expect(self.page.locator("[role=alert]:not(:empty)")).to_have_count(0)
        self.pressed.clear()

    def press(self, *names, inside=None):
        for name in names:
            if name == "Hand in":
                with self.page.expect_download() as download:
                    self.enter(self.button(name))
                self.file = download.value
                self.enter(self.button("Close"))
            else:
                saying = re.compile(rf"^\s*{re.escape(name)}\s*$")
                self.enter((inside or self.step).locator("button, summary", has_text=saying).first)
            self.pressed.add(name)

    def enter(self, control):
        expect(control).to_be_visible(timeout=PATIENCE)
        control.press("Enter")
        self.settle()

    def settle(self):
        expect(self.page.locator(BUSY)).to_have_count(0, timeout=PATIENCE)

    def card(self, start):
        return self.step.locator(f'.mj-work > section[aria-label^="{start}"]')

    def put(self, card, words):
        """Chooses it if it is offered, and otherwise types it."""
        if card.get_by_role("group").count():
            self.press(words, inside=card)
        else:
            self.type(card.get_by_role("textbox"), words)
        self.typed.append(words)

    def type(self, box, words):
        box.press("ControlOrMeta+a")
        self.keys.type(words)

    def predict(self, question, words):
        self.put(card := self.card(question), words)
        if card.get_by_role("textbox").count():
            self.press("Keep", inside=card)
        expect(card).to_contain_text(f"You predicted: {words}")

    def write(self, question, words):
        """It is left in its box, with no button pressed."""
        self.put(self.card(question), words)

    def answer(self, title, *tries):
        for words in tries:
            self.put(self.card(title), words)
            self.press("Check", inside=self.card(title))

    def try_it(self, *buttons):
        """Returns the last result."""
        results = self.step.get_by_role("log").get_by_role("listitem")
        for button in buttons:
            before = results.count()
            self.press(button)
            expect(results).to_have_count(before + 1, timeout=PATIENCE)
        return results.first

    def draw(self, total, percent):
        bar = self.step.get_by_role("slider", name=f"Prediction for {total}", exact=True)
        for _ in range(percent // 5):
            bar.press("PageUp")
        expect(bar).to_have_attribute("aria-valuenow", str(percent))

    def tap(self, faces):
        self.button("Rolled 1").focus()
        self.keys.type(faces.replace(" ", ""))
        self.settle()

    def play(self, moves, speed="Instant"):
        board = self.board
        board.root.get_by_label("Animation speed").select_option(speed)
        self.pressed.add(speed)
        for _ in range(moves):
            self.enter(board.root.locator(".mj-big, .mj-glow, .mj-answers button").first)
        assert int(board.root.get_attribute("data-depth")) >= moves


class Teacher:
    """At class.html, with one pupil's hand-in."""

    def __init__(self, visit, pupil):
        self.page, self.pupil, file = visit.page, pupil, pupil.finish()
        self.page.goto(f"{visit.address}class.html")
        self.view = self.page.locator(".mj-class")
        with self.page.expect_file_chooser() as chooser:
            self.press("Choose files")
        data = file.path().read_bytes()
        chooser.value.set_files(
            {"name": file.suggested_filename, "mimeType": "text/plain", "buffer": data}
        )
        expect(self.view.locator("tbody th")).to_have_text([pupil.name], timeout=PATIENCE)

    def press(self, name):
        self.view.get_by_role("button", name=name, exact=True).press("Enter")
        expect(self.view).to_have_attribute("aria-busy", "false", timeout=PATIENCE)

    def expect_row(self, *marks):
        """And, behind the pupil's name, all that she typed."""
        expect(self.view.locator("tbody td svg title")).to_have_text(list(marks))
        self.press(self.pupil.name)
        shown = self.view.locator(".mj-class-card bdi:first-child").all_inner_texts()
        assert sorted(shown) == sorted(self.pupil.typed)

    def pooled(self, sample=None):
        """{total: count}, of the sample whose name starts so, or else of the one that opens."""
        self.press("Rolls")
        if sample:
            choice = self.view.get_by_label("Which rolls")
            choice.select_option(choice.locator("option", has_text=sample).get_attribute("value"))
            expect(self.view).to_have_attribute("aria-busy", "false")
        table = self.view.get_by_role("button", name="Table", exact=True)
        if table.get_attribute("aria-pressed") != "true":
            table.press("Enter")
        expect(self.view.get_by_role("table")).to_be_visible()
        rows = [row.split("\t") for row in self.view.locator("tbody tr").all_inner_texts()]
        counts = {int(total): int(count.replace(",", "")) for total, count, *_ in rows}
        return {total: count for total, count in counts.items() if count}
