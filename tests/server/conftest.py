import pytest

from tests.server.devices import Device
from tests.server.echo import echoing


@pytest.fixture
def server(tmp_path):
    with echoing(tmp_path) as server:
        yield server


@pytest.fixture
def device(browser):
    """Makes a new one. The test fails on an error, or on a request to any other host."""
    made = []

    def make(**options):
        made.append(Device(browser, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [problem for each in made for problem in each.problems] == []
