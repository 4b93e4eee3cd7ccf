import pytest

from tests.browser.bare import bare_page
from tests.browser.guard import LAPTOP, Guarded
from tests.browser.lab import Notebook, jupyterlab


@pytest.fixture(scope="session")
def profile(browser):
    profile = Guarded(browser)
    yield profile
    profile.context.close()


@pytest.fixture
def host(profile):
    """A new bare page. The test fails on an error, or on a request that leaves this machine."""
    with bare_page(profile.context) as host:
        yield host
    problems, profile.problems = profile.problems, []
    assert problems == []


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def lab_page(browser, lab):
    notebook = Notebook(browser, lab)
    yield notebook
    notebook.close()


@pytest.fixture
def notebook(lab_page):
    """Every test fails on a console error, or on a request that leaves this machine."""
    lab_page.clear()
    yield lab_page
    problems, lab_page.problems = lab_page.problems, []
    assert problems == []


@pytest.fixture
def offline(browser):
    """Opens a file. The test fails on a console error, or on any other request."""
    context, problems = browser.new_context(viewport=LAPTOP), []

    def open_file(path):
        page = context.new_page()
        page.on("request", lambda sent: sent.url == path.as_uri() or problems.append(sent.url))
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on("pageerror", problems.append)
        page.goto(path.as_uri())
        return page

    yield open_file
    context.close()
    assert problems == []
