"""All that is served over HTTP: two pages and their bundles. No address is ever made a path."""

from typing import TYPE_CHECKING, Any, NamedTuple

from tornado.web import RequestHandler

from ...bundles import bundle

if TYPE_CHECKING:
    from .server import Server

LOOPBACK = "127.0.0.1"
POLICY = (
    "default-src 'none'; script-src {}; style-src 'self' 'unsafe-inline'; img-src data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HTML = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{name}.css">
<script type="module" src="{name}.js"></script>
<div id="page"><noscript>This page needs JavaScript.</noscript></div>
</html>
"""


class Page(NamedTuple):
    path: str
    name: str
    title: str
    styles: tuple[str, ...]
    scripts: str = "'self'"


PAGES = (
    Page("", "room-pupil", "Join", ("widget", "lab", "quiz", "lesson", "site", "room")),
    # A pupil's game opens in a sandboxed frame, which has this policy and its script inside it.
    Page(
        "teacher",
        "room-teacher",
        "Live class",
        ("widget", "lab", "class", "room-host", "site", "room", "room-chooser"),
        "'self' 'unsafe-inline'",
    ),
)


class Handler(RequestHandler):
    SUPPORTED_METHODS = ("GET",)

    @property
    def server(self) -> "Server":
        server: Server = self.settings["server"]
        return server

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")

    def prepare(self) -> None:
        self.server.is_visited |= "X-Forwarded-For" in self.request.headers


class File(Handler):
    def initialize(self, kind: str, text: str, scripts: str = "'none'") -> None:
        self._kind, self._text, self._scripts = kind, text, scripts

    def get(self) -> None:
        self.set_header("Content-Type", f"text/{self._kind}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Content-Security-Policy", POLICY.format(self._scripts))
        self.write(self._text)


def routes() -> list[Any]:
    found: dict[str, dict[str, str]] = {}
    for path, name, title, styles, scripts in PAGES:
        html, css = HTML.format(title=title, name=name), (bundle(f"{it}.css") for it in styles)
        found[f"/{path}"] = {"kind": "html", "text": html, "scripts": scripts}
        found[rf"/{name}\.js"] = {"kind": "javascript", "text": bundle(f"{name}.js")}
        found[rf"/{name}\.css"] = {"kind": "css", "text": "".join(css)}
    return [(path, File, arguments) for path, arguments in found.items()]
