"""Each module that a page imports delays its first roll."""

import subprocess
import sys

import pytest

OPEN = """
import sys
from monojr_widget.worker.bridge import Bridge
Bridge(sys.argv[1], lambda text: None).open("", sys.argv[2])
print(*(name.removeprefix("monojr_widget.") for name in sys.modules))
"""
NEVER = ("numpy", "openpyxl", "anywidget", "IPython", "widget", "cli", "analysis.chain")
NOT_FOR = {
    "game": ("api", "classroom.pooling", "classroom.lab", "classroom.questions.bank", "view.lab"),
    "lab": ("api.playing", "api.simulating", "presenters.game", "analysis.coach", "export"),
}


@pytest.mark.parametrize("page", NOT_FOR)
def test_a_page_imports_only_what_it_needs(page, tmp_path):
    command = [sys.executable, "-c", OPEN, page, tmp_path]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert f"presenters.{page}.presenter" in modules
    assert [name for name in (*NEVER, *NOT_FOR[page]) if name in modules] == []
