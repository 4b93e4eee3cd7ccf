"""A link as a QR code, for the front end to draw."""

from functools import lru_cache

import segno

from ...protocol.host import QrCode


@lru_cache(maxsize=8)
def qr_code(link: str) -> QrCode:
    rows = list(segno.make_qr(link).matrix_iter())
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return {"size": len(rows), "path": "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)}
