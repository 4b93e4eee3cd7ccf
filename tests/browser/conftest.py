import pytest

from tests.browser.lab import Notebook, jupyterlab


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def lab_page(browser, lab):
    notebook = Notebook(browser, lab)
    yield notebook
    notebook.close()


@pytest.fixture(scope="module")
def open_notebook(lab_page):
    """Loading JupyterLab is slow, so modules share the page. Each gets a kernel of its own."""
    yield lab_page
    lab_page.start_afresh()


@pytest.fixture
def notebook(open_notebook):
    """Every test fails on a console error, or on a request that leaves this machine."""
    open_notebook.clear()
    yield open_notebook
    problems, open_notebook.problems = open_notebook.problems, []
    assert problems == []


@pytest.fixture
def offline(browser):
    """Opens a file. The test fails on a console error, or on any other request."""
    context, problems = browser.new_context(viewport={"width": 1366, "height": 768}), []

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
