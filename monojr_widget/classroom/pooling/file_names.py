"""What a file's name says about whose rolls it holds."""

import re
from pathlib import PurePosixPath

# The lab's downloads are named after the pupil, the lab's tag and the chart. The first release's
# have only the chart.
_DOWNLOAD = re.compile(
    r"(?:(?:(?P<pupil>.+)-)?(?P<tag>[0-9a-f]{6})-)?"
    r"(?:how-often-does-each|how-much-do-the-groups|what-did-the-whole-class)-"
)


def download_tag(name: str) -> str | None:
    found = _DOWNLOAD.match(name)
    return found["tag"] if found else None


def origin(name: str) -> str:
    """What two downloads of one file share. A browser calls the second a.csv "a (1).csv"."""
    return download_tag(name) or re.sub(r"( ?\(\d+\))+(?=\.\w+$)", "", name)


def group_name(name: str, number: int) -> str:
    """For the rolls of the class's `number`th file, if nothing in it says whose they are."""
    if not (found := _DOWNLOAD.match(name)):
        return PurePosixPath(name).stem
    return found["pupil"].replace("-", " ") if found["pupil"] else f"File {found['tag'] or number}"
