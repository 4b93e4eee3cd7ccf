"""Numbers as spreadsheets and people write them, and the few headings that are known."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_PLAIN = re.compile(r"[-+]?\d{1,18}(?:[.,]\d*)?(?:[eE][-+]?\d{1,2})?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[,.'\u2019 ]\d{3}){1,4}")
_NOTHING = {"", "-", "--", "\u2013", "\u2014", "na", "n/a", "#n/a", "nan", "null", "none"}
_DATE = re.compile(r"\d+[-/.]\w+[-/.]\d+|\d-[^\W\d]{3}\b|\d:\d\d|\d \w{3,9}\.? \d{4}|\d, \d{4}")

# A heading settles a tie between layouts that the numbers fit, or prompts a question. No more.
DIE = re.compile(r"(?i)(.+ )?(die|dice|dado|dé|würfel|d(?= ?\d)) ?\d?")
ROLL = re.compile(r"(?i)(roll|throw|trial|turn|go|attempt|result|outcome|wurf|tirada|lancer) ?\d*")
TOTAL = re.compile(r"(?i)total|sum|face|score|result|outcome|summe|suma|somme")
COUNT = re.compile(r"(?i)counts?|frequency|tally|times|observed|actual|anzahl|frecuencia|effectif")
NOT_ROLLED = re.compile(
    r"(?i)(our |my )?(expected|predict\w+|guess|estimate|simulation)|.*, simulated"
    r"|rank|votes|difference|example"
)
GROUP = re.compile(r"(?i)\b(group|team|table|pair|names?|student|pupil|gruppe|grupo|nombre|nom)\b")


@lru_cache(maxsize=4096)
def number(cell: str) -> float | None:
    text = unicodedata.normalize("NFKC", cell).strip("'=\" []").replace("\u2212", "-")
    if _PLAIN.fullmatch(text):
        return float(text.replace(",", "."))
    return float(re.sub(r"\D", "", text)) if _GROUPED.fullmatch(text) else None


def numbers(cells: Sequence[str]) -> list[float | None]:
    """A column at once, since only its neighbours tell whether 1,200 has a decimal comma."""
    written = [cell for cell in set(cells) if number(cell) is not None]
    has_thousands = all(cell.isdigit() or _GROUPED.fullmatch(cell) for cell in written)
    if has_thousands and not all(cell.endswith("000") for cell in written):
        cells = [re.sub(r"\D", "", cell) if _GROUPED.fullmatch(cell) else cell for cell in cells]
    return list(map(number, cells))


def is_blank(cell: str) -> bool:
    return cell.lower() in _NOTHING


def is_text(cell: str) -> bool:
    return not is_blank(cell) and number(cell) is None


def is_name(cell: str) -> bool:
    has_letters = any(map(str.isalpha, cell)) or not cell.isascii()
    return is_text(cell) and has_letters and not _DATE.search(cell)


def damage(cell: str) -> str | None:
    """What a spreadsheet has done to a cell that should hold a number."""
    if _DATE.search(cell):
        return "a date, which the spreadsheet may have made of what was typed"
    if re.match(r"=.*(\(|[A-Z]\$?\d|\d[-+*/]\d)", cell):
        return "a formula with no saved value, so open the file in a spreadsheet and save it again"
    return None
