"""The last step of a build, which lets its pages work offline and go on a home screen.

js/src/site/offline has the scripts.
"""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .runtime import PYODIDE, later_wheels
from .static import PUBLISHED, bundles, digest, publish

HERE = Path(__file__).parent
KEPT = ("*.html", "app.json", "static/**/*", "worksheets/**/*", "keys/**/*")
JUPYTERLITES = (PYODIDE, "static/favicons/")
# A host may rewrite text, but these must arrive as they were built.
BINARY = (".bin", ".whl", ".zip")
# In the order that a page wants them, so that the front page's downloads give it a head start.
FIRST = ("-glue.bin", "-wasm.bin", "-python.bin", "-packages.bin")
PAPER = "#fbf4e4"
NAME = "Probability"

# The site is fetched once a page has something that matches.
STARTED = "body:not(:has(#waiting, [aria-busy=true]))"
KERNEL_STARTED = ".jp-Notebook-ExecutionIndicator[data-status=idle]"
LEAVE_WORKERS = """<script>
// JupyterLite would unregister every worker on this server, other sites' too.
if (navigator.serviceWorker) navigator.serviceWorker.getRegistrations = async () => [];
</script>"""


def make_offline(site: Path) -> None:
    head = _write_app(site)
    script = publish(site, "register.js", bundles("register.js"))
    paths = _kept(site)
    build = digest(json.dumps([_entry(site, path) for path in paths]).encode())
    pages = [path for path in paths if "/" not in path and path.endswith(".html")]
    for page in pages:
        _add_to_head(site / page, head + _script(script, STARTED, build))
    _add_to_head(site / "lab/index.html", LEAVE_WORKERS + _script(f"../{script}", KERNEL_STARTED))
    stated = {
        "build": build,
        "files": [_entry(site, path, build if path in pages else None) for path in paths],
        "unreachable": (HERE / "templates/unreachable.html").read_text(encoding="utf-8"),
    }
    code = f"const site = {json.dumps(stated)};\n".encode() + bundles("service-worker.js")
    (site / "offline.js").write_bytes(code)


def _write_app(site: Path) -> str:
    """Gives the tags. With no start_url, a home screen opens the very link that was added."""
    icon, small, large = (
        publish(site, name, (HERE / "icons" / name).read_bytes())
        for name in ("die.svg", "die-192.png", "die-512.png")
    )
    app = {
        "name": "Probability from a board game",
        "short_name": NAME,
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for path, size in ((small, 192), (large, 512))
            for purpose in ("any", "maskable")
        ],
    }
    (site / "app.json").write_text(json.dumps(app), encoding="utf-8")
    return (
        f'<link rel="manifest" href="app.json" crossorigin="use-credentials">\n'
        f'<link rel="icon" href="{icon}">\n<link rel="apple-touch-icon" href="{small}">\n'
        f"<style>{bundles('offline.css').decode()}</style>\n"
    )


def _kept(site: Path) -> list[str]:
    files = (file for pattern in KEPT for file in site.glob(pattern) if file.is_file())
    paths = sorted(file.relative_to(site).as_posix() for file in files)
    first = [path for ending in FIRST for path in paths if path.endswith(ending)]
    rest = [path for path in paths if path not in first and not path.startswith(JUPYTERLITES)]
    return [*first, *rest, *dict.fromkeys(later_wheels(site).values())]


def _entry(site: Path, path: str, revision: str | None = None) -> dict[str, Any]:
    """For Workbox. With no revision, it may take a file that a page has just fetched."""
    data = (site / path).read_bytes()
    constant = PUBLISHED.fullmatch(path) or path.endswith(".whl")  # which has its version
    entry = {"url": quote(path), "revision": None if constant else revision or digest(data)}
    if path.endswith(BINARY):
        entry["integrity"] = f"sha256-{b64encode(sha256(data).digest()).decode()}"
    return entry


def _script(address: str, after: str, build: str = "") -> str:
    stated = f'data-build="{build}" data-after="{after}"'
    return f'<script type="module" src="{address}" {stated}></script>\n'


def _add_to_head(page: Path, tags: str) -> None:
    before, end, after = page.read_text(encoding="utf-8").partition("</head>")
    assert end, page
    page.write_text(before + tags + end + after, encoding="utf-8")
