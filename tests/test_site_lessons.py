"""`scripts/build-site --lessons`, as far as it needs no download."""

import json
import re
import subprocess
import sys

import pytest

from monojr_widget.classroom.lessons.notebook import LessonError
from monojr_widget.worker import site_lessons as catalogue
from scripts.lite import build
from scripts.lite.lessons import add_own, listing, pack
from tests.classroom.lessons.notebooks import code, lesson_of, text, write
from tests.presenters.test_lesson_page import Screen

IMPORT = "import monojr_widget as mj\n"


def own_quiz(title, file):
    return f'{IMPORT}quiz = mj.quiz([mj.Question("A?", 1)], title="{title}", autosave="{file}")'


def asking(number, before=""):
    return f"""{IMPORT}from random import random\n{before}
def half(pick):
    n = {number}
    return mj.Question(f"Half of {{n}}?", n / 2)
quiz = mj.quiz([half], autosave="b.json")"""


@pytest.fixture
def own(tmp_path):
    return tmp_path / "own"


@pytest.fixture
def files(tmp_path):
    write(tmp_path / "files/lessons/2-two-dice.ipynb", text("# Two dice"))
    return tmp_path / "files"


def test_only_notebooks_and_what_they_name_are_published_without_outputs(own, files):
    answered = code("1", outputs=[{"text": "SECRET"}], execution_count=3)
    cell = 'import helpers\nopen("data/fair.toml")\nmj.dice(autosave="rolls.json")'
    write(own / "1 Coins #2.IPYNB", text("![](a%20die.png)"), cell, answered, widgets="SECRET")
    write(own / ".ipynb_checkpoints/1 Coins #2-checkpoint.ipynb")
    (own / "data").mkdir()
    for name in ("a die.png", "helpers.py", "data/ride.svg", "rolls.json", "key.docx", "die.png"):
        (own / name).touch()
    (own / "data/fair.toml").write_text('picture = "ride.svg"')
    added = [path.as_posix() for path in add_own(own, files)]
    assert added == [
        "1 Coins -2.ipynb",
        "a die.png",
        "data/fair.toml",
        "data/ride.svg",
        "helpers.py",
    ]
    assert "SECRET" not in (files / "our-lessons" / added[0]).read_text()
    assert [(each["name"], each["notebook"]) for each in listing(files)] == [
        ("two-dice", "lessons/2-two-dice.ipynb"),
        ("coins-2", "our-lessons/1 Coins -2.ipynb"),
    ]


def test_a_page_finds_each_lesson_by_name_and_each_quiz_by_title(own, files, tmp_path, monkeypatch):
    write(own / "coins.ipynb", own_quiz("Coins", "a.json"))
    write(own / "cards.ipynb", own_quiz("Cards", "b.json"), "%time 1", monojr={"page": False})
    add_own(own, files)
    monkeypatch.syspath_prepend(pack(files, tmp_path / "packed"))
    monkeypatch.delitem(sys.modules, catalogue.PACKAGE, raising=False)
    assert list(catalogue.site_notebooks()) == ["two-dice", "cards", "coins"]
    assert [catalogue.paper_of(title).lesson.title for title in ("Coins", "Cards")] == [
        "Coins",
        "Cards",
    ]
    assert catalogue.paper_of("../coins") is None


@pytest.mark.parametrize(
    ("file", "cell", "said"),
    [
        ("Two Dice", "1", r"Two Dice\.ipynb: Its link would be 'two-dice'.*2-two-dice\.ipynb"),
        ("b", own_quiz("Coins", "b.json"), r"b\.ipynb: .* told from those of a\.ipynb"),
        ("b", own_quiz("Cards", "a.json"), r"b\.ipynb: It autosaves to a\.json, as a\.ipynb does"),
        ("b", "def later():\n    import pandas", r"b\.ipynb, cell 1: .* but not pandas"),
        ("b", "open('key' + '.txt')", r"b\.ipynb, cell 1: .* only those that it names in full"),
        ("b", asking("random()"), "Question 1 is different each time"),
        ("b", asking("drawn", "drawn = random()"), "Question 1 is different each time"),
        ("b", asking("1 / pick([2, 1, 0, 3, 4])"), "some of the numbers .* ZeroDivisionError"),
        ("b", asking("pik([2])"), r"cell 1: `n = pik\(\[2\]\)` failed with NameError"),
        ("b", "", r"b\.ipynb: It has nothing to show"),
    ],
)
def test_a_faulty_lesson_is_refused_by_name(own, files, tmp_path, file, cell, said):
    write(own / "a.ipynb", own_quiz("Coins", "a.json"))
    write(own / f"{file}.ipynb", cell)
    (own / "key.txt").touch()
    with pytest.raises(LessonError, match=said):  # noqa: PT012
        add_own(own, files)
        pack(files, tmp_path / "packed")


def test_a_refusal_comes_before_any_download_and_leaves_the_site(own, tmp_path, monkeypatch):
    write(own / "coins.ipynb", "1 / 0")
    page = write(tmp_path / "site/index.html")
    monkeypatch.setattr(sys, "argv", ["build", str(page.parent), "--lessons", str(own)])
    monkeypatch.delattr(build, "_add_pyodide")
    with pytest.raises(SystemExit, match=r"coins\.ipynb, cell 1: `1 / 0` failed"):
        build.main()
    assert json.loads(page.read_text())["cells"] == []


def test_lessons_inside_the_site_are_not_replaced_with_it(tmp_path):
    lesson = write(tmp_path / "own/coins.ipynb", "1")
    (tmp_path / "monojr-site.txt").touch()
    command = [
        sys.executable,
        build.ROOT / "scripts/build-site",
        tmp_path,
        "--lessons",
        lesson.parent,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Move your lessons out of it first" in done.stderr
    assert lesson.exists()


@pytest.mark.parametrize(
    "cell",
    [
        'mj.dice(2, autosave="rolls.json")',
        "mj.simulate(games=20)",
        "mj.simulate(games=20).by_game()",
        "mj.compare(games=20, pot=(True, False))",
        'mj.experiment({"Usual": "junior", "Old": "junior-2013"}, games=20)',
    ],
)
def test_a_page_tells_a_pupil_of_no_seed_or_engine(tmp_path, cell):
    screen = Screen(lesson_of(tmp_path, IMPORT + cell), tmp_path)
    sent = json.dumps(screen.posted).replace('"seed": null', "")
    assert re.search("rolls|20 games", sent)
    assert re.findall(r".{30}\b(?:seed|engine)\b", sent) == []


def test_a_built_in_quiz_with_another_seed_needs_a_title_by_which_it_is_found(own, files, tmp_path):
    quiz = IMPORT + 'quiz = mj.quiz("two-dice", seed=1, autosave="a.json"{})'
    write(own / "ours.ipynb", quiz.format(""))
    add_own(own, files)
    with pytest.raises(LessonError, match="a title= too"):
        pack(files, tmp_path / "refused")
    write(files / catalogue.OWN / "ours.ipynb", quiz.format(', title="7B"'))
    package = pack(files, tmp_path / "packed") / catalogue.PACKAGE
    assert json.loads((package / catalogue.TITLES).read_text(encoding="utf-8"))["7B"] == "ours"
