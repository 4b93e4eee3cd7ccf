import re

import pytest

from tests.translator.running import imported
from tests.translator.test_constructs import Data
from translator.program import MOST_COPIED, Program

LONG = MOST_COPIED // 4  # lines


@pytest.mark.parametrize(
    ("lines", "calls", "how"), [(LONG, 1, "INLINE"), (1, 8, "INLINE"), (LONG, 8, "static")]
)
def test_only_a_long_function_with_many_callers_is_left_out_of_line(tmp_path, lines, calls, how):
    helper = ["def helper(data):", *["    data.numbers[0] += 1"] * lines]
    entry = ["def entry(data):", *["    helper(data)"] * calls]
    module = imported(tmp_path / "inlined.py", "\n".join([*helper, *entry, ""]))
    program = Program(module.entry, {"data": Data})
    assert re.findall(r"#define HOW_\w*helper\w* (\w+)", program.source) == [how]
