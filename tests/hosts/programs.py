"""Notebook 7, Voila and marimo, each on 127.0.0.1 with a home of its own, and a page on each."""

import os
import socket
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import nbformat

from tests.browser.lab import PATIENCE

JUPYTER = ["--no-browser", "--ip=127.0.0.1"]
NO_NEWS = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
SETTINGS = ".jupyter/lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"


class Visitor:
    """`outside` has every request that would have left this machine. None is let through."""

    def __init__(self, browser):
        self.outside, self.errors = [], []
        self.context = browser.new_context(viewport={"width": 1366, "height": 768})
        self.context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", self._refuse)
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", self._hear)

    def _hear(self, error):
        """Ours are loaded from blobs. Notebook 7 has an error of its own as it starts."""
        print("page error:", error.stack)
        if "blob:" in error.stack:
            self.errors.append(error.stack)

    def _refuse(self, route):
        self.outside.append(route.request.url)
        route.abort()


@contextmanager
def notebook_7(page, home, cells):
    _write_ipynb(home, cells)
    (home / SETTINGS).parent.mkdir(parents=True)
    (home / SETTINGS).write_text('{"windowingMode": "none"}')
    options = ["--allow-root", "--JupyterNotebookApp.expose_app_in_browser=True", *NO_NEWS]
    with _serve(home, "notebook", *JUPYTER, *options, "--IdentityProvider.token=test") as url:
        page.goto(f"{url}/notebooks/cells.ipynb?token=test")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
        )
        page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")
        yield


@contextmanager
def voila(page, home, cells):
    _write_ipynb(home, cells)
    with _serve(home, "voila", "cells.ipynb", "--no-browser", "--Voila.ip=127.0.0.1") as url:
        page.goto(url)
        yield


@contextmanager
def marimo(page, home, cells):
    """Its editor, which is where cells are run again."""
    bodies = (f"@app.cell\ndef _():\n{textwrap.indent(cell, '    ')}\n" for cell in cells)
    (home / "cells.py").write_text(
        "\n".join(["import marimo\napp = marimo.App(width='full')\n", *bodies])
    )
    (home / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    options = ["--headless", "--host=127.0.0.1", "--no-token", "--skip-update-check"]
    with _serve(home, "marimo", "-y", "edit", "cells.py", *options) as url:
        page.goto(url)
        yield


def _write_ipynb(home, cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=list(map(nbformat.v4.new_code_cell, cells)), metadata={"kernelspec": kernel}
    )
    nbformat.write(notebook, home / "cells.ipynb")


@contextmanager
def _serve(home, *command):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with (home / "server.log").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", *command, f"--port={port}"],
            env=kept | {"HOME": str(home)},
            cwd=home,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not _listening(port):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"No server started:\n{(home / 'server.log').read_text()}")
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait(PATIENCE)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
