"""What a cell displays, and the part of `IPython.display` that makes sense with no kernel."""

from base64 import b64encode
from mimetypes import guess_type
from pathlib import Path
from typing import NamedTuple

_REPRS = {
    "text/html": "_repr_html_",
    "text/markdown": "_repr_markdown_",
    "text/latex": "_repr_latex_",
    "image/svg+xml": "_repr_svg_",
    "image/png": "_repr_png_",
    "image/jpeg": "_repr_jpeg_",
}
PRINTED, PLAIN = "stdout", "text/plain"


class Still(NamedTuple):
    """An output that takes no clicks, as it was when it was displayed."""

    kind: str  # a MIME type, or `PRINTED`
    data: str  # for a picture, a data: address


def output_of(value: object) -> object:
    """A `Still`; or the value itself, if it has a presenter."""
    if isinstance(value, Still) or hasattr(type(value), "_presenter"):
        return value
    for kind, method in _REPRS.items():
        if hasattr(type(value), method) and (data := getattr(value, method)()):
            return _still(kind, data[0] if isinstance(data, tuple) else data)
    return Still(PLAIN, repr(value))


def picture(path: Path) -> Still:
    kind = guess_type(path.name)[0] or ""
    if not kind.startswith("image/"):
        raise ValueError(f"{path.name} is not a picture that a page can show.")
    return _still(kind, path.read_bytes())


def _still(kind: str, data: str | bytes) -> Still:
    if not kind.startswith("image/"):
        return Still(kind, str(data))
    raw = data.encode() if isinstance(data, str) else data
    return Still(kind, f"data:{kind};base64,{b64encode(raw).decode()}")


def _image(data: str | bytes = "", filename: str = "", **size: int) -> Still:
    source = data or filename
    return _still("image/png", source) if isinstance(source, bytes) else picture(Path(source))


def _svg(data: str = "", filename: str = "") -> Still:
    return _still("image/svg+xml", data) if "<" in data else picture(Path(data or filename))


IPYTHON_DISPLAY = {
    "HTML": lambda data: Still("text/html", data),
    "Markdown": lambda data: Still("text/markdown", data),
    "Latex": lambda data: Still("text/latex", data),
    "Math": lambda data: Still("text/latex", f"$${data.strip('$')}$$"),
    "Image": _image,
    "SVG": _svg,
}
