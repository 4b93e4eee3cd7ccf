import pytest

from tests.browser.lab import Notebook, jupyterlab


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="module")
def open_notebook(browser, lab):
    notebook = Notebook(browser, lab)
    yield notebook
    notebook.close()


@pytest.fixture
def notebook(open_notebook):
    """Every test fails on a console error, or on a request that leaves this machine."""
    open_notebook.clear()
    yield open_notebook
    problems, open_notebook.problems = open_notebook.problems, []
    assert problems == []
