"""A link as a QR code, for the front end to draw."""

from functools import lru_cache

import segno
from segno.utils import matrix_to_lines

from ..protocol.host import QrCode

MARGIN = 4  # in modules, as the standard asks


@lru_cache(maxsize=8)
def qr_code(link: str) -> QrCode:
    matrix = segno.make_qr(link).matrix
    runs = matrix_to_lines(matrix, MARGIN, MARGIN)
    path = "".join(f"M{left} {y}H{right}v1H{left}z" for (left, y), (right, _) in runs)
    return {"size": len(matrix) + 2 * MARGIN, "path": path}
