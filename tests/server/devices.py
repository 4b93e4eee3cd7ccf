"""Pupils' devices in Chromium, over plain HTTP that is not a secure context."""

from tests.browser.guard import Guarded
from tests.browser.lab import PLAIN


class Device(Guarded):
    """A browser profile of its own. Check its `problems`."""

    def __init__(self, browser, **options):
        super().__init__(browser, PLAIN, **options)
        self.page = self.context.new_page()

    def visit(self, url, page=None):
        (page or self.page).goto(url.replace("127.0.0.1", PLAIN))

    def answer(self, label, text, page=None):
        page = page or self.page
        page.get_by_label(label).select_text()
        page.keyboard.type(text)
        page.keyboard.press("Enter")

    def join(self, url, name):
        self.visit(url)
        self.answer("What is your name?", name)
        self.page.get_by_role("button", name=f"Not {name}?").wait_for()
        return self.page

    def _hear(self, message):
        if "WebSocket connection to" not in message.text:  # it tries while the server is away
            super()._hear(message)
