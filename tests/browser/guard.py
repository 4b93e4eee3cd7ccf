"""What must never happen on a page: an error, or a request that leaves this machine."""

import re

LAPTOP = {"width": 1366, "height": 768}


class Guarded:
    """A browser profile of its own. A request to any other host is stopped, and is a problem."""

    def __init__(self, browser, host="127.0.0.1", **options):
        self.problems = []
        self.context = browser.new_context(**{"viewport": LAPTOP, **options})
        # Playwright matches a pattern by itself. With a function, each request waits for Python.
        elsewhere = re.compile(rf"^(?!\w+://{re.escape(host)}(:\d+)?/)")
        self.context.route(elsewhere, self._refuse)
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda each: self.problems.append(f"page error: {each.error}"))

    def _refuse(self, route):
        self.problems.append(f"outside request: {route.request.url}")
        route.abort()

    def _hear(self, message):
        if message.type == "error":
            self.problems.append(f"console error: {message.text} {message.location['url']}")
