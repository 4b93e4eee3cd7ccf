"""The built site on a plain web server, and a pupil's first visit to it."""

import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

from tests.browser.board import Board
from tests.browser.guard import Guarded
from tests.browser.lab import Notebook

ROOT = Path(__file__).parents[2]
TEMPLATE = ROOT / "notebooks/teacher/template"
SUB_PATH = "maths/year-7"
NOTEBOOK = "The game in a notebook"
ICON = "/favicon.ico"  # the browser asks the server's root for this by itself
EMPTY_SCRIPT = {"content_type": "text/javascript", "body": ""}


def built(site):
    """An earlier build in that folder is used as it is, and another worker's is waited for."""
    command = [sys.executable, ROOT / "scripts/build-site", site, "--lessons", TEMPLATE]
    with FileLock(f"{site}.lock"):
        if not (site / "monojr-site.txt").exists():
            subprocess.run(command, check=True)
    return site


def fetched(server, root):
    files = {root / path[1:] for _, path, _ in server.requests}
    return [file for file in files if file.is_file()]


def megabytes(files):
    return sum(file.stat().st_size for file in files) / 1e6


def board_on(page):
    root = page.locator(".mj-host > .mj")
    root.wait_for()
    return Board(root)


class Handler(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        if self.path != ICON:
            self.server.requests.append((self.command, urlsplit(self.path).path, int(code)))

    def log_error(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):  # a page may be left while it loads
            super().handle()


@contextmanager
def serve(root, handler=Handler):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=root))
    server.requests = []
    # It looks for a shutdown this often.
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


class Visit(Notebook):
    """With an empty cache. `asked` has every request, from the page and from its workers."""

    patience = 120

    def __init__(self, browser, address):
        Guarded.__init__(self, browser, urlsplit(address).hostname)
        self.asked, self.address = [], address
        self.context.on("request", lambda request: self.asked.append(request.url))
        # Files that are kept for use offline could not be held back, or counted.
        self.context.route("**/*-register.js", lambda route: route.fulfill(**EMPTY_SCRIPT))
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.set_default_timeout(self.patience * 1000)
        return page

    def _hear(self, message):
        if urlsplit(message.location["url"]).path != ICON:
            super()._hear(message)

    def follow(self, title):
        self.page.goto(self.address)
        self.page.get_by_role("link", name=title).click()

    def choose(self, title):
        self.follow(title)
        self.wait_for_kernel()

    def open_the_game(self):
        self.follow("Play the game")
        return board_on(self.page)

    def open_the_game_in_a_notebook(self):
        self.choose(NOTEBOOK)
        self.page.locator(".jp-CodeCell .cm-content").first.click()
        self.page.keyboard.press("Shift+Enter")
        return board_on(self.page)

    def run_all(self):
        """Returns the errors, and how many code cells did not run."""
        self.command("notebook:run-all-cells")
        cells = self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
        code = [cell for cell in cells if cell["cell_type"] == "code" and cell["source"]]
        outputs = [output for cell in code for output in cell["outputs"]]
        errors = [each["evalue"] for each in outputs if each["output_type"] == "error"]
        return errors, sum(cell["execution_count"] is None for cell in code)

    def close(self):
        self.context.close()


@contextmanager
def watched_visit(browser, root, host="127.0.0.1"):
    """It fails on an error, or on any request but for a file of the site."""
    with serve(root) as server:
        origin = f"http://{host}:{server.server_port}"
        visit = Visit(browser, f"{origin}/{SUB_PATH}/")
        visit.server = server
        yield visit
        cookies = visit.context.cookies()
        visit.close()
    assert cookies == []
    assert visit.problems == [], visit.problems
    watched = any(url.endswith((".wasm", "-wasm.bin")) for url in visit.asked)
    assert watched, "Python's worker was not watched."
    # The service worker answers its own heartbeat, so the server's log has none.
    own = (visit.address, "blob:", "data:", origin + ICON, f"{origin}/api/service-worker-heartbeat")
    assert [url for url in visit.asked if not url.startswith(own)] == []
    assert [each for each in server.requests if each[0] != "GET" or each[2] >= 400] == []


def roll(board):
    board.root.get_by_label("Animation speed").select_option("Instant")
    board.settle()
    board.press(board.root.locator(".mj-big"))
