"""From a file's bytes to its text, or to a workbook's rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from ...core.errors import DataError, quote
from .rows import MOST_CELLS, TOO_MANY, Row, tidy

MOST_UNZIPPED = 50_000_000


def file_text(raw: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and its encoding if that is in doubt. A wrong one spoils only names."""
    from charset_normalizer import from_bytes  # a page fetches it only now

    if encoding is not None:
        try:
            return raw.decode(encoding), ""
        except (LookupError, ValueError) as error:
            raise DataError(f"encoding={quote(encoding)} does not fit: {error}.") from None
    found = from_bytes(raw).best()
    if found is None or "\0" in str(found).rstrip("\0"):
        raise DataError("This is not text or a workbook. Save it as CSV or .xlsx.")
    return str(found), "" if found.encoding.startswith(("utf", "ascii")) else found.encoding


def workbook_rows(raw: bytes) -> dict[str, list[Row]]:
    """Each visible sheet. A formula counts as the value that was saved with it, if any was."""
    from openpyxl import load_workbook  # it is slow to import, and a page fetches it only now

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).filelist)
            > MOST_UNZIPPED
        ):
            raise DataError(TOO_MANY)
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            typed = load_workbook(io.BytesIO(raw), read_only=True)
            saved = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            shown = [sheet.title for sheet in typed.worksheets if sheet.sheet_state == "visible"]
            return {name: tidy(enumerate(_cells(typed[name], saved[name]), 1)) for name in shown}
    except DataError:
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise DataError("This is not a workbook that opens. Save it as .xlsx or CSV.") from error


def _cells(typed: Any, saved: Any) -> Iterator[list[str]]:
    typed.reset_dimensions(), saved.reset_dimensions()  # some programs state them wrongly
    cells = 0
    for formulas, values in zip(typed.values, saved.rows, strict=True):
        if (cells := cells + len(values)) > MOST_CELLS:
            raise DataError(TOO_MANY)
        yield list(map(_text, formulas, values))


def _text(formula: Any, cell: Any) -> str:
    if cell.value is not None:
        return str(cell.value)
    is_empty = formula is None or cell.data_type == "str"  # a formula whose value is ""
    return "" if is_empty else str(getattr(formula, "text", formula))  # an array's is an object
