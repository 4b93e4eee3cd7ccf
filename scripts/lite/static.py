"""The site's own files in static/, each named by its contents so that no cache mixes two builds."""

import gzip
import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

BUNDLES = Path(__file__).parents[2] / "monojr_widget/static"
PUBLISHED = re.compile(r"static/[0-9a-f]{12}-.+")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def publish(site: Path, name: str, data: bytes) -> str:
    """Gives its address, from the site's root."""
    path = f"static/{digest(data)}-{name}"
    (site / path).write_bytes(data)
    return path


def publish_compressed(site: Path, name: str, data: bytes) -> str:
    """Not as .gz, which some hosts have the browser unpack, and others refuse to serve."""
    return publish(site, f"{name}.bin", gzip.compress(data, mtime=0))


def bundles(*names: str) -> bytes:
    return b"".join((BUNDLES / name).read_bytes() for name in names)


def zipped(folder: Path, compress: bool = True) -> bytes:
    """It has no dates, so that the same files keep their name in the next build."""
    way = ZIP_DEFLATED if compress else ZIP_STORED
    files = (file for file in folder.rglob("*") if file.is_file())
    with ZipFile(data := BytesIO(), "w") as archive:
        for file in sorted(files, key=lambda each: (each.suffix, each)):  # like compresses by like
            archive.writestr(ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes(), way)
    return data.getvalue()
