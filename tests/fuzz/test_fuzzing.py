import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_damaged_input_is_refused_in_plain_words_or_else_works(target):
    assert {TARGETS[target](seed) for seed in range(200)} == {"refused", "opened"}
