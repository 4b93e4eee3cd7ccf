from pathlib import Path

import pytest

from monojr_widget.classroom.lessons.notebook import LessonError
from monojr_widget.classroom.lessons.outputs import Still
from monojr_widget.classroom.lessons.running import Run
from monojr_widget.storage.folders import Folder
from tests.classroom.lessons.notebooks import QUIZ, lesson_of, text


def run(folder, *cells, pupil="ana", **how):
    return Run(lesson_of(folder, *cells), Folder(folder / pupil), **how)


def test_a_cell_gives_what_it_prints_and_displays_in_order(tmp_path):
    cell = """from IPython.display import Markdown, display
rolls = [1]
print("a"); print("b")
display(rolls, Markdown("*c*"))
rolls.append(2)
rolls"""
    ran, *silent = run(tmp_path, cell, "'é';  # quietly", "None", "# nothing").steps[0]
    assert ran.outputs == (
        Still("stdout", "a\nb"),
        Still("text/plain", "[1]"),
        Still("text/markdown", "*c*"),
        Still("text/plain", "[1, 2]"),
    )
    assert [each.outputs for each in silent] == [(), (), ()]


def test_each_pupil_has_a_quiz_and_a_folder_of_their_own(tmp_path):
    cells = QUIZ, "lone = mj.Question('Heads?', '1/2')"
    ana, ben = run(tmp_path, *cells), run(tmp_path, *cells, pupil="ben")
    ana.paper.check(1, "1/9")
    assert ana.papers == [ana.paper]
    assert (run(tmp_path, *cells).paper.answers, ben.paper.answers) == ({1: "1/9"}, {})
    assert run(tmp_path, "1").paper is None
    assert run(tmp_path, QUIZ, "1 / 0", as_far_as_quiz=True).paper


def test_a_lesson_reads_what_is_beside_it(tmp_path):
    before = Path.cwd()
    (tmp_path / "own").mkdir()
    (tmp_path / "own/word.txt").write_text("heads")
    ran = run(tmp_path, "import pathlib\nprint(pathlib.Path('word.txt').read_text())").steps[0][0]
    assert (ran.outputs[0].data, Path.cwd()) == ("heads", before)


def test_a_board_takes_its_settings_with_no_widget(tmp_path):
    cell = "game = mj.Game()\ngame.widget.predict_first = True\ngame.widget.speed = 'fast'\ngame"
    game = run(tmp_path, QUIZ, cell).steps[0][1].outputs[0]
    presenter = game._presenter()
    assert game._widget is None
    assert (presenter.update()["frame"]["predictFirst"], presenter.settings.speed) == (True, "fast")


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("x = 1\ny = x / 0", "`y = x / 0` failed with ZeroDivisionError"),
        ("x = 1\n%time x", "no kernel, so it cannot run `%time x`"),
        ("!pip install scipy", "cannot run `!pip install scipy`"),
        ("x = (", "`x = (` is not Python that a page can run"),
        ("import ipywidgets as w", "cannot use ipywidgets."),
        ("from IPython.display import HTML, Video", "cannot use IPython.display.Video."),
        ("input()", "cannot wait for input()"),
        ("raise SystemExit", "failed with SystemExit"),
        ("mj.Game().widget.observe(print)", "game.widget has no observe"),
        ("mj.Game().widget.speed = 'quick'", "speed cannot be 'quick'"),
    ],
)
def test_a_failure_names_the_notebook_and_the_cell(tmp_path, cell, said):
    with pytest.raises(LessonError, match=r"^coins\.ipynb, cell 3: ") as caught:
        run(tmp_path, text("Hello."), QUIZ, cell)
    assert said in str(caught.value)
