"""The real monojr-class, as a process."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit

from tests.server.client import teacher

PROGRAM = (sys.executable, "-m", "monojr_widget.class_cli")
ROLLING = 'import monojr_widget as mj\nmj.dice(2, autosave="rolls.json").show("roll")'


class Command:
    """It has started once it has printed her `link`. Like a terminal's, its group is its own."""

    def __init__(self, folder, *arguments, program=PROGRAM, **options):
        self.process = subprocess.Popen(
            [*program, *arguments],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            **options,
        )
        self.printed = ""
        while "Ctrl+C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.printed
            self.printed += line
        self.link = re.search(r"http://\S+", self.printed)[0]
        self.port = urlsplit(self.link).port

    def joining_link(self):
        screen = teacher(self.link)
        link = screen.frame("host")["link"]
        screen.close()
        return link

    def stop(self, number=signal.SIGINT):
        """Gives the rest of what it printed, once its lesson's process has ended too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)
        return self.process.communicate(timeout=60)[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()


def write_lesson(path, code):
    cells = [("markdown", f"# {path.stem.title()}"), ("code", code)]
    listed = [{"cell_type": kind, "source": source} for kind, source in cells]
    path.write_text(json.dumps({"metadata": {}, "cells": listed}), encoding="utf-8")
