"""The site with its server stopped, and as a new build takes its place."""

import os
import re
import shutil
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.lite.offline import make_offline
from tests.browser.guard import LAPTOP
from tests.browser.lab import PLAIN
from tests.site.lesson_page import LessonPage
from tests.site.served import SUB_PATH, Visit, board_on, roll, serve

READY, NEWER = "Ready to use offline.", "There is a newer version of this site."
CACHED = """async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
STAMP = re.compile(r"<script [^>]*data-build[^>]*></script>")
LOOK_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"


class Pupil(Visit):
    """Playwright turns the cache off wherever there is a route, so this visit has none."""

    def __init__(self, context, address):
        self.context, self.address, self.problems = context, address, []
        context.on("weberror", lambda each: self.problems.append(each.error))
        self.page = self.new_tab()

    def open(self, path, page=None):
        page = page or self.page
        page.goto(self.address + path)
        return page

    def wait_until_kept(self, page=None):
        expect((page or self.page).get_by_text(READY).first).to_be_attached(timeout=120_000)


@contextmanager
def visiting(browser, root, host="127.0.0.1"):
    with serve(root) as server, browser.new_context(viewport=LAPTOP) as context:
        pupil = Pupil(context, f"http://{host}:{server.server_port}/{SUB_PATH}/")
        pupil.server = server
        yield pupil
        assert pupil.problems == []


def stop(pupil):
    """Playwright's own switch leaves workers online. The browser's cache must not help either."""
    pupil.server.shutdown()
    pupil.server.server_close()
    pupil.context.new_cdp_session(pupil.page).send("Network.clearBrowserCache")


def simulate(board):
    board.open("Simulate")
    board.press("+100 games")
    expect(board.root).to_contain_text("from 100 games")


@pytest.fixture
def copy(site, tmp_path):
    """A site that a test may change, under `tmp_path`."""
    return Path(shutil.copytree(site, tmp_path / SUB_PATH))


def publish_another(site):
    """Its game has another title, and NumPy another version. The old ones are gone."""
    numpy = next(site.glob("static/pyodide/numpy-*"))
    newer = numpy.rename(numpy.with_name(numpy.name.replace("numpy-", "numpy-9")))
    for file in [*site.glob("*.html"), site / "static/pyodide/pyodide-lock.json"]:
        text = STAMP.sub("", file.read_text(encoding="utf-8")).replace(numpy.name, newer.name)
        file.write_text(text.replace("<title>", "<title>New: "), encoding="utf-8")
    make_offline(site)
    later = (site / "offline.js").stat().st_mtime + 60  # this server compares whole seconds
    os.utime(site / "offline.js", (later, later))
    return numpy.name


def test_after_one_visit_every_page_works_with_the_server_stopped(browser, web_root, site):
    with visiting(browser, web_root) as pupil:
        page = pupil.open("play.html")
        roll(board_on(page))
        pupil.wait_until_kept()
        sent = Counter(path for _, path, status in pupil.server.requests if status == 200)
        assert {count for path, count in sent.items() if path.endswith((".bin", ".whl"))} == {1}
        stop(pupil)

        pupil.open("games.html")
        expect(page.get_by_role("main").get_by_role("listitem")).to_have_count(1)
        simulate(board_on(pupil.open("play.html?edition=classic&players=2#seed=1")))
        pupil.open("dice.html#count=1&mystery=7")
        page.get_by_role("button", name="Roll 100", exact=True).click()
        page.get_by_role("button", name="Is it fair?").click()
        expect(page.locator(".mj-verdict")).to_contain_text("In 100 rolls")
        lesson = LessonPage(page, pupil.address, "two-dice")
        lesson.open("Ana")
        lesson.next()
        pupil.open("class.html")
        page.locator("input[type=file]").first.wait_for(state="attached")
        for path in ("worksheets/two-dice.html", "tally-sheet.html", "teachers.html", "?from=mail"):
            expect(pupil.open(path).get_by_role("heading").first).to_be_visible()
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
        pupil.open("lab/index.html?path=play.ipynb")
        expect(page.get_by_role("heading")).to_have_text("Notebooks need a connection")
        page.get_by_role("link", name="All lessons").click()
        pupil.wait_until_kept()


def test_an_open_game_keeps_its_own_build_and_is_told_of_the_next(browser, copy, tmp_path):
    with visiting(browser, tmp_path) as pupil:
        page = pupil.open("play.html#players=2")
        roll(board := board_on(page))
        pupil.wait_until_kept()
        old_numpy = publish_another(copy)
        page.evaluate(LOOK_AGAIN)
        page.set_viewport_size({"width": 360, "height": 640})
        note = page.get_by_text(NEWER).bounding_box()
        assert note["y"] + note["height"] <= board.root.locator(".mj-players").bounding_box()["y"]
        other = pupil.open("", pupil.new_tab())
        pupil.wait_until_kept(other)
        assert (other.title()[:4], page.title()) == ("New:", "Let's play")
        other.close()
        stop(pupil)
        simulate(board)

        page.get_by_role("button", name="Reload").click()
        expect(page).to_have_title("New: Let's play")
        board_on(page).expect_depth(1)
        pupil.open("")
        pupil.wait_until_kept()
        assert [url for url in page.evaluate(CACHED) if url.endswith(old_numpy)] == []


def test_a_half_uploaded_build_is_not_kept(browser, copy, tmp_path):
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((done) => { installing.onstatechange = done });
        return installing.state;
    }"""
    with visiting(browser, tmp_path) as pupil:
        page = pupil.open("")
        pupil.wait_until_kept()
        old = (copy / "play.html").read_bytes()
        publish_another(copy)
        (copy / "play.html").write_bytes(old)
        assert page.evaluate(update) == "redundant"
        assert not pupil.open("").title().startswith("New:")


def test_a_notebook_gets_the_servers_packages_and_not_those_of_a_cache(browser, copy, tmp_path):
    read = "async (path) => (await fetch(path)).text()"
    lock = "static/pyodide/pyodide-lock.json"
    os.utime(copy / lock, (1e9, 1e9))  # the older a file, the longer a browser trusts its copy
    with visiting(browser, tmp_path) as pupil:
        page = pupil.open("")
        pupil.wait_until_kept()
        assert "monojr-widget" in page.evaluate(read, lock)
        (copy / lock).write_text("another build's", encoding="utf-8")
        assert page.evaluate(read, lock) == "another build's"


def test_notebooks_keep_their_files_as_our_worker_takes_over(browser, copy, tmp_path):
    """It begins as in a browser that has only ever had JupyterLite's own worker."""
    (tmp_path / "other").symlink_to(copy)
    with visiting(browser, tmp_path) as pupil:
        other = pupil.new_tab()
        other.goto(pupil.address.replace(SUB_PATH, "other"))
        pupil.wait_until_kept(other)
        hidden = (copy / "offline.js").rename(tmp_path / "offline.js")
        pupil.open("lab/index.html?path=play.ipynb")
        pupil.wait_for_kernel()
        pupil.run("from pathlib import Path; Path('before.txt').write_text('1')")
        hidden.rename(copy / "offline.js")
        pupil.wait_until_kept(pupil.open("", pupil.new_tab()))
        pupil.page.bring_to_front()
        pupil.run("Path('after.txt').write_text('2')")
        pupil.reload()
        assert pupil.value("open('before.txt').read() + open('after.txt').read()") == "12"

        stop(pupil)
        for page in (other, pupil.page):
            page.goto(page.url.partition("lab/")[0])
            pupil.wait_until_kept(page)


def test_a_home_screen_gets_our_icons_and_the_link_that_was_added(browser, web_root):
    with visiting(browser, web_root, PLAIN) as pupil:
        page = pupil.open("lesson.html#name=two-dice")
        app = pupil.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (app["errors"], app["manifest"]["startUrl"]) == ([], page.url)
        apple = page.locator("link[rel=apple-touch-icon]").evaluate("(link) => link.href")
        size = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
        icons = [apple, *(icon["url"] for icon in app["manifest"]["icons"])]
        assert {page.evaluate(size, icon) for icon in icons} == {192, 512}
