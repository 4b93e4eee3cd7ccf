"""When the compiled modules are used, and what happens when they cannot be."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.simulation import compiled

ASK = """
import warnings, monojr_widget as mj
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    runs = mj.simulate(games=3, seed=1)
print(runs.engine, runs.turns.tolist(), *(each.message for each in caught))
"""


@pytest.fixture
def package(tmp_path):
    """A copy to spoil."""
    ignored = shutil.ignore_patterns("static")
    return shutil.copytree(Path(mj.__file__).parent, tmp_path / "monojr_widget", ignore=ignored)


def asked(package):
    command = [sys.executable, "-c", ASK]
    ran = subprocess.run(command, cwd=package.parent, env={}, capture_output=True, text=True)
    assert ran.stderr == ""
    return ran.stdout


def test_auto_uses_the_module_for_even_one_game_and_python_for_a_learners_function():
    assert mj.simulate(games=1).engine == mj.simulate("classic", games=1).engine == "compiled"
    assert mj.simulate(
        "junior", [mj.Bot("Mine", lambda _, moves: moves[0])] * 2, games=1
    ).engine == ("python")


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_edits_that_compile_to_the_same_code_leave_the_modules_in_use(package):
    edit(package / "core" / "errors.py", "must be", "has to be")
    edit(package / "core" / "state.py", '"pending", "pot"', '"pot", "pending"')
    edit(package / "rules" / "trading" / "jail.py", " == ", " != ")
    edit(package / "rules" / "junior" / "squares.py", "\n", "\r\n")
    turns = mj.simulate(games=3, seed=1).turns.tolist()
    assert asked(package) == f"compiled {turns}\n"


def test_an_edited_rule_is_played_in_python_with_a_warning(package):
    edit(package / "rules" / "junior" / "squares.py", "PAIR_RENT * price if", "9 * price if")
    printed = asked(package)
    assert printed.startswith("python")
    assert "their source has been edited" in printed
    assert str(mj.simulate(games=3, seed=1).turns.tolist()) not in printed


def test_a_damaged_module_is_passed_over_with_a_warning(package):
    module = package / "simulation" / "junior.wasm"
    module.write_bytes(module.read_bytes()[100:])
    turns = mj.simulate(games=3, seed=1).turns.tolist()
    assert asked(package).startswith(f"python {turns} The compiled rules cannot be used")


@pytest.mark.parametrize(
    "ask",
    [
        lambda game: game.win_chances(games=5),
        lambda game: game.review(games=100),
        lambda game: mj.compare("junior", 2, games=2, pot=(True, False)),
    ],
    ids=["win_chances", "review", "compare"],
)
def test_without_the_module_all_that_simulates_still_answers_unless_told(ask, monkeypatch):
    monkeypatch.setattr(compiled, "why_not", lambda *_: "no engine")
    game = mj.Game(mj.edition("junior", rounds=2), 2, seed=1, first=0)
    game.roll()
    with pytest.warns(RuntimeWarning, match="cannot be used: no engine"):
        ask(game)
    with pytest.raises(ValueError, match=r'no engine\. Use engine="auto"'):
        mj.simulate(engine="compiled")
