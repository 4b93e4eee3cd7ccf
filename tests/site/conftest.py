"""The site is built once, or taken from the folder that MONOJR_SITE names."""

import os
from pathlib import Path

import pytest

from tests.site.served import SUB_PATH, built, watched_visit


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built(Path(os.environ.get("MONOJR_SITE") or tmp_path_factory.mktemp("site")).resolve())


@pytest.fixture(scope="session")
def web_root(site, tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    (root / SUB_PATH).parent.mkdir(parents=True)
    (root / SUB_PATH).symlink_to(site)
    return root


@pytest.fixture
def visit(browser, web_root, request):
    with watched_visit(browser, web_root, getattr(request, "param", "127.0.0.1")) as visit:
        yield visit
