import gc
import signal

import pytest
from hypothesis import settings

from monojr_widget.storage.folders import current_folder
from tests.browser.lab import chromium
from tests.server.devices import Device

# No test is timed, and each run tries the same examples.
settings.register_profile(
    "steady", deadline=None, derandomize=True, suppress_health_check=["too_slow"]
)
settings.load_profile("steady")

# A shell's background job starts with Ctrl-C ignored, and some tests interrupt themselves.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Modules and tests are never garbage, and looking through them is a tenth of a worker's time.
gc.set_threshold(20_000)

# A test's page lives for seconds and has no core to spare, so work for the long run is wasted.
V8 = [
    "--wasm-tiering-budget=1000000000",  # optimises only Pyodide's hottest code
    "--max-opt=1",  # and no JavaScript
    "--single-threaded-gc",
    "--min-semi-space-size=16",
]
SLOWEST = {"install": 0, "site": 1, "browser": 2, "server": 3, "lessons": 4, "conformance": 5}


@pytest.fixture(scope="session")
def browser():
    with chromium(f"--js-flags={' '.join(V8)}", "--disable-gpu", "--in-process-gpu") as browser:
        yield browser


@pytest.fixture
def device(browser):
    """Makes one, to join a room. The test fails on an error, or on a request to any other host."""
    made = []

    def make(**options):
        made.append(Device(browser, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [problem for each in made for problem in each.problems] == []


@pytest.fixture(autouse=True)
def a_kernel_of_its_own():
    """Start afresh reaches all that a kernel has autosaved, which must not be another test's."""
    current_folder().open.clear()


def pytest_collection_modifyitems(items):
    """The slowest folders go first, so that the two workers finish together."""

    def rank(item):
        folder = item.nodeid.removeprefix("tests/").partition("/")[0]
        return SLOWEST.get(folder, len(SLOWEST))

    items.sort(key=rank)


def pytest_collection_finish():
    gc.freeze()
