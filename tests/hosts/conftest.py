from tests.browser.conftest import lab, lab_page, notebook  # noqa: F401
