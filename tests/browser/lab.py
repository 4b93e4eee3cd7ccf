"""Real JupyterLab in real Chromium, started the way a user starts it."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect, sync_playwright

from tests.browser.guard import LAPTOP, Guarded

MONOJR = (sys.executable, "-m", "monojr_widget.cli")
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
}
# nbgrader is here only for the grading test. A player's JupyterLab has none of its menus.
GRADER = ("formgrader", "validate_assignment", "assignment_list", "course_list")
NO_GRADER = {
    "labconfig/page_config.json": {
        "disabledExtensions": {
            "@jupyter/nbgrader": True,
            "@jupyter-notebook/lab-extension": True,
            # It logs an error if a kernel restarts just after a reload.
            "@jupyterlab/debugger-extension": True,
        }
    },
    "jupyter_server_config.json": {
        "ServerApp": {
            "jpserver_extensions": {f"nbgrader.server_extensions.{name}": False for name in GRADER}
        }
    },
}
# The shell draws pages alike, in less than half the processor time.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A browser trusts 127.0.0.1 as it does HTTPS. Under this name, the same server is plain HTTP.
PLAIN = "school.test"
LOOPBACK = [
    f"--host-resolver-rules=MAP {PLAIN} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
PATIENCE = 60
SESSION = "jupyterapp.shell.currentWidget.sessionContext"

expect.set_options(timeout=20_000)


def program():
    found = next(
        filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *CHROMIUMS])), None
    )
    if not found:
        raise RuntimeError("Install Chromium, or set CHROMIUM to a Chrome or Chromium program.")
    return found


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program(), args=[*QUIET, *LOOPBACK, *flags]
        )


class Lab:
    def __init__(self, home):
        self.home, self.folder, self.token = home, home / "notebooks", secrets.token_hex(16)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = Request(f"{self.url}/api/{path}", headers=headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.loads(response.read() or "null")

    def set(self, plugin, values):
        path = self.home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))


@contextmanager
def jupyterlab(home, command=MONOJR, environment=os.environ, patience=PATIENCE):
    lab = Lab(home)
    for plugin, values in SETTINGS.items():
        lab.set(plugin, values)
    for name, values in NO_GRADER.items():
        (home / "config" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "config" / name).write_text(json.dumps(values))
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "IPYTHONDIR": "ipython",
    }
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={lab.port}"),
        *(f"--IdentityProvider.token={lab.token}", "--LabApp.expose_app_in_browser=True"),
    ]
    private = {**environment, **{name: str(home / folder) for name, folder in folders.items()}}
    with (home / "lab.log").open("w") as log:
        server = subprocess.Popen(
            [*command, lab.folder, *options], env=private, cwd=home, stdout=log, stderr=log
        )
    try:
        _wait_for(lab, server, time.monotonic() + patience)
        yield lab
    finally:
        server.terminate()
        server.wait(PATIENCE)


def _wait_for(lab, server, deadline):
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return lab.api("status")
        except OSError:
            time.sleep(0.2)
    raise RuntimeError(f"JupyterLab did not start:\n{(lab.home / 'lab.log').read_text()}")


class Notebook(Guarded):
    """A page on the notebook that `monojr` opens."""

    patience = PATIENCE

    def __init__(self, browser, lab, **options):
        super().__init__(browser, **options)
        self.lab, self.as_copied = lab, (lab.folder / "play.ipynb").read_bytes()
        self.page = self.context.new_page()
        self.page.goto(f"{lab.url}/?token={lab.token}")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell?.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
            " && !document.getElementById('jupyterlab-splash')",
            timeout=self.patience * 1000,
            polling=100,  # or the browser draws 60 frames a second meanwhile
        )

    def command(self, name, **args):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, args],
        )

    def open(self, path):
        self.command("docmanager:open", path=path)
        self.page.wait_for_function(f"window.{SESSION}?.path == '{path}'")
        self.wait_for_kernel()

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()

    def restart(self):
        self.page.evaluate(f"async () => {{ await {SESSION}.restartKernel() }}")
        self.wait_for_kernel()

    def clear(self):
        self.page.set_viewport_size(LAPTOP)
        self.page.evaluate("sessionStorage.clear()")  # of what an earlier test typed
        # A reload restores the file list's share of whatever window an earlier test had.
        self.page.evaluate("jupyterapp.shell._hsplitPanel.setRelativeSizes([0, 1, 0])")
        self.command("notebook:select-all")
        self.command("notebook:delete-cell")

    def close_the_other_tabs(self):
        self.page.evaluate(
            """async () => {
                for (const tab of [...jupyterapp.shell.widgets("main")]) {
                    if (tab.context?.path == "play.ipynb") continue;
                    await tab.sessionContext?.shutdown();
                    tab.dispose();
                }
            }"""
        )
        self.open("play.ipynb")

    def start(self, code):
        """Run code in a new last cell, and return that cell without waiting for it."""
        index = self.page.evaluate(
            """(source) => {
                const { content, model } = jupyterapp.shell.currentWidget;
                const last = model.cells.get(model.cells.length - 1).sharedModel;
                if (last.getSource()) model.sharedModel.addCell({ cell_type: "code", source });
                else last.setSource(source);
                content.activeCellIndex = model.cells.length - 1;
                const run = (window.lastRun = { done: false });
                jupyterapp.commands.execute("notebook:run-cell").then(() => (run.done = true));
                return content.activeCellIndex;
            }""",
            code,
        )
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def run(self, code):
        cell = self.start(code)
        self.page.wait_for_function("lastRun.done", polling=20)
        error = self._outputs("error", "evalue")
        assert not error, error
        return cell

    def value(self, expression):
        self.run(f"import json; print(json.dumps({expression}))")
        return json.loads(self._outputs("stream", "text"))

    def _outputs(self, kind, field):
        return self.page.evaluate(
            """([kind, field]) => jupyterapp.shell.currentWidget.content.activeCell.model.outputs
                .toJSON().filter((each) => each.output_type == kind)
                .flatMap((each) => each[field]).join("")""",
            [kind, field],
        )

    def close(self):
        self.context.close()
        (self.lab.folder / "play.ipynb").write_bytes(self.as_copied)
        for session in self.lab.api("sessions"):
            self.lab.api(f"sessions/{session['id']}", "DELETE")
