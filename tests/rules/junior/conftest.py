from functools import partial

import pytest

from tests.positions import EDITIONS, at_table


@pytest.fixture(params=EDITIONS)
def start(request):
    """`at_table`, once for each edition."""
    return partial(at_table, request.param)
