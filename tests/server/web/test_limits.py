import re
from pathlib import Path

from monojr_widget.presenters.guests import MOST_CHARACTERS, MOST_VALUES
from monojr_widget.server import limits

MANUAL = Path(__file__).parents[3] / "docs/live.md"
UNITS = {"kB": 1_000, "MB": 1_000_000, "": 1}
IN_ITS_ORDER = """
    MOST_PEOPLE LONGEST_NAME MOST_SOCKETS MOST_SOCKETS_ON_WINDOWS HELLO_SECONDS MESSAGE_BYTES
    TEACHER_MESSAGE_BYTES UNSENT_BYTES MOST_CHARACTERS MOST_VALUES MESSAGES_AT_ONCE
    MESSAGES_A_SECOND MOST_UNANSWERED CODES_AT_ONCE CODES_A_SECOND MOST_WORK_BYTES
    OPENING_SECONDS ACTION_SECONDS
"""


def test_the_manual_states_every_limit_as_it_is():
    section = MANUAL.read_text(encoding="utf-8").partition("## Limits")[2]
    table = "".join(re.findall(r"^\|.*", section, re.MULTILINE))
    stated = [
        int(digits.replace(",", "")) * UNITS[unit]
        for digits, unit in re.findall(r"(\d[\d,]*) (kB|MB|)", table)
    ]
    real = {name: value for name, value in vars(limits).items() if name.isupper()}
    real |= {"MOST_CHARACTERS": MOST_CHARACTERS, "MOST_VALUES": MOST_VALUES}
    assert dict(zip(IN_ITS_ORDER.split(), stated, strict=True)) == real
