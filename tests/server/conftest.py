import pytest

from tests.server.echo import echoing


@pytest.fixture
def server(tmp_path):
    with echoing(tmp_path) as server:
        yield server
