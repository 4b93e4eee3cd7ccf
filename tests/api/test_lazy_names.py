"""The package imports each name on first use, which nobody should be able to tell."""

import ast
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import monojr_widget as mj

FRESH = {
    "dir": "assert {*mj.__all__, '__doc__'} <= {*dir(mj)}",
    "help": "import pydoc; assert 'class Odds' in pydoc.plain(pydoc.render_doc(mj))",
    "completion": "import rlcompleter as r; assert 'sim' in r.Completer().complete('mj.simul', 0)",
    "star": "from monojr_widget import *; assert dice(2).totals[7] * 6 == 1",
    "pickle": "import pickle, sys; assert pickle.load(sys.stdin.buffer).name == 'Cat'",
}


@pytest.mark.parametrize("use", FRESH)
def test_it_works_before_any_name_is_used(use):
    command = [sys.executable, "-c", f"import monojr_widget as mj; {FRESH[use]}"]
    done = subprocess.run(command, input=pickle.dumps(mj.Bot("Cat")), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_a_type_checker_sees_the_same_names_from_the_same_modules():
    tree = ast.parse(Path(mj.__file__).read_text(encoding="utf-8"))
    (typed,) = (node.body for node in tree.body if isinstance(node, ast.If))
    seen = {name.asname: f".{line.module}" for line in typed for name in line.names}
    assert seen == mj._HOMES


def test_a_misspelt_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="module 'monojr_widget' has no attribute 'dise'"):
        mj.dise  # noqa: B018
