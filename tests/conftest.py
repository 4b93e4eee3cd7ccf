import pytest

from tests.browser.lab import chromium

SLOWEST = {"install": 0, "browser": 1, "conformance": 2}


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


def pytest_collection_modifyitems(items):
    """The slowest folders go first, so that the two workers finish together."""
    items.sort(key=lambda item: SLOWEST.get(item.path.parent.name, len(SLOWEST)))
