from tests.browser.conftest import lab, notebook, open_notebook  # noqa: F401
