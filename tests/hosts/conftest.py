from tests.browser.conftest import lab, lab_page, notebook, open_notebook  # noqa: F401
