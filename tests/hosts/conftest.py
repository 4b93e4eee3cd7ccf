from tests.browser.conftest import lab, lab_page, notebook  # noqa: F401
from tests.site.conftest import site, visit, web_root  # noqa: F401
