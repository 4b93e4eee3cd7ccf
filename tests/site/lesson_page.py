"""lesson.html, as a pupil drives it."""

from playwright.sync_api import expect


class LessonPage:
    """`page` is Playwright's."""

    def __init__(self, page, address, name):
        self.page, self.link = page, f"{address}lesson.html#name={name}"
        self.step = page.locator(".mj-lesson-step")
        self.steps = page.get_by_role("navigation", name="Steps")

    def open(self, pupil):
        self.page.goto(self.link)
        self.give_name(pupil)
        return self.wait()

    def give_name(self, pupil):
        expect(self.page.get_by_label("What is your name?")).to_be_focused(timeout=120_000)
        self.page.keyboard.type(pupil)
        self.page.keyboard.press("Enter")

    def wait(self):
        self.page.locator(".mj-lesson[aria-busy=false]").wait_for()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def next(self):
        self._turn(self.page.locator(".mj-lesson-turn").get_by_role("button", name="Next"))

    def back(self):
        self._turn(self.page.locator(".mj-lesson-turn").get_by_role("button", name="Back"))

    def go(self, title):
        self._turn(self.steps.get_by_title(title, exact=True).first)

    def hand_in(self):
        """Gives the download."""
        with self.page.expect_download() as download:
            self.button("Hand in").click()
        return download.value

    def _turn(self, button):
        before = self.step.get_attribute("aria-label")
        button.click()
        expect(self.step).not_to_have_attribute("aria-label", before, timeout=120_000)
        self.wait()
