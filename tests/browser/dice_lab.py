"""One view of a dice lab, as a pupil meets it."""

import csv

from playwright.sync_api import expect

from tests.browser.board import Board

SCREEN = 600  # what JupyterLab leaves of a screen 768 high, below a cell of one line


class DiceLab(Board):
    def settle(self):
        expect(self.root).to_have_attribute("aria-busy", "false")

    def paste(self, text):
        self.root.get_by_label("The class's rolls").fill(text)
        self.press("Add to the class")

    def rows(self, title):
        return list(csv.reader(self.download(f"CSV: {title}").splitlines()))

    def expect_to_fit(self):
        assert self.root.bounding_box()["height"] <= SCREEN
        assert self.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
