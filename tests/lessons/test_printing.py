"""A worksheet gives nothing away, and its key says what the teacher's notes say."""

import re
from functools import cache
from html import escape, unescape

import pytest

import monojr_widget as mj
from monojr_widget.classroom.lessons.notebook import LessonError
from tests.classroom.lessons.notebooks import QUIZ, code, text, write
from tests.lessons.test_notes import cells, each_lesson, table

HIDDEN = {"jupyter": {"source_hidden": True}}
OWN = """import monojr_widget as mj
slips = {"1/3": "Count both orders.", "2/4": "That is right anyway."}
coins = mj.Question("One head in <two> tosses?", "1/2", slips=slips, hint="List them.")
side = mj.Question("Which side?", "<b>tails", choices=["heads", "<b>tails"])
quiz = mj.quiz([coins, side], autosave="answers.json")
quiz"""


def both(source, folder):
    lesson = mj.lesson(source)
    lesson.worksheet(folder / "worksheet.html")
    lesson.key(folder / "key.html")
    return [(folder / f"{name}.html").read_text(encoding="utf-8") for name in ("worksheet", "key")]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html.partition("<body>")[2] or html)).split())


def questions(html):
    return re.findall(r"<b>Question (\d+)</b> (.*?)</p>(.*?)</div>", html, re.DOTALL)


@pytest.fixture(scope="module")
def built_in(tmp_path_factory):
    return cache(lambda lesson: both(lesson[2:], tmp_path_factory.mktemp("printed")))


@pytest.fixture
def own(tmp_path):
    def printed(*cells, **metadata):
        return both(write(tmp_path / "own/coins.ipynb", *cells, **metadata), tmp_path)

    return printed


@each_lesson
def test_a_key_has_the_worksheets_questions_and_the_notes_answers(built_in, lesson):
    worksheet, key = built_in(lesson)
    assert [each[:2] for each in questions(worksheet)] == [each[:2] for each in questions(key)]
    rows = zip(questions(key), table(lesson, "Answers"), strict=True)
    for (number, asked, rest), (noted_number, noted, answer) in rows:
        assert number == noted_number
        assert noted.startswith(re.sub(r"\$(\d+)", r"\1 dollars", unescape(asked)))
        given = words(rest.partition("<dl")[0]).removeprefix("Answer: ").partition(" (")[0]
        assert given == answer.replace(";", "")


@each_lesson
def test_only_the_key_has_the_hints_and_the_explanation(built_in, lesson):
    worksheet, key = built_in(lesson)
    asked = mj.quiz(lesson[2:])._paper.questions
    hints = {hint for each in asked for value, hint in each.slips if value != each.answer}
    secrets = {escape(hint) for hint in hints | {each.hint for each in asked} if hint}
    folds = re.findall(r"</summary>(.*?)</details>", "\n".join(cells(lesson, "markdown")), re.S)
    explained = re.findall(r"[A-Za-z][A-Za-z ,]{40,}", "\n".join(folds))
    assert explained
    for secret in [*secrets, *explained]:
        assert (secret in worksheet, secret in key) == (False, True), secret
    for number, _, room in questions(worksheet):
        assert words(room) in ("Answer", " ".join(asked[int(number) - 1].choices))


@each_lesson
def test_a_sheet_needs_no_other_file_and_shows_code_only_if_pupils_edit_it(built_in, lesson):
    for sheet in built_in(lesson):
        assert re.findall(r'<script|<details|(?:src|href)="(?!data:)|url\(', sheet) == []
        assert ('class="code"' in sheet) == (lesson[0] in "67")
        assert "shows is left out" not in sheet


@each_lesson
def test_paper_has_no_button_to_check_or_hand_in(built_in, lesson):
    for sheet in built_in(lesson):
        assert re.findall("<strong>(?:Check|Hand in|Clear)</strong>", sheet) == []


def test_words_for_the_screen_are_left_off_paper(own):
    for sheet in own(text('Add them. <span class="screen-only">Press **Go**.</span> Why?')):
        assert words(sheet).endswith("Add them. Why?")


def test_a_key_gives_the_decimal_where_pupils_may_round(built_in):
    assert "Answer: 11/6 (1.8333)" in words(built_in("4-what-is-a-booth-worth")[1])


def test_a_teachers_own_questions_print_once_each_and_as_text(own):
    worksheet, key = own(text("# Coins &lt;script&gt;"), OWN, "quiz[2]", "quiz[2]")
    assert [number for number, _, _ in questions(worksheet)] == ["2", "1"]
    assert "<li>heads</li><li>&lt;b&gt;tails</li>" in worksheet
    assert "<title>Worksheet: Coins &lt;script&gt;</title>" in worksheet
    assert "One head in <two> tosses?" in words(worksheet)
    assert "Answer: 1/2 If 1/3 Count both orders. Hint List them." in words(key)
    assert "Answer: <b>tails" in words(key)
    assert "their own numbers, which the class view marks" in key


@pytest.mark.parametrize("page", [True, False])
@pytest.mark.parametrize(
    "cell",
    [
        text("<details><summary>Open</summary>\n\nSECRET\n\n</details>"),
        text("<DETAILS open><summary>SECRET</summary></DETAILS>"),
        text("- One\n  <details><details>a</details>SECRET</details>"),
        text("<details>\n\n## SECRET\n\nnever closed"),
        text("Seen <span hidden>SECRET</span> <!-- SECRET -->"),
        code("print('secret'.upper())"),
        code("'secret'.upper()", metadata=HIDDEN),
        code("asked = mj.Question('Why?', 1, hint='SECRET')"),
        code("quiz.predict('Which?').experiment({'Go': lambda: 'SECRET'})", metadata=HIDDEN),
    ],
)
def test_a_worksheet_leaks_nothing(own, cell, page):
    worksheet, _ = own(QUIZ, cell, monojr={"page": page})
    assert "SECRET" not in worksheet


def test_predictions_and_written_questions_have_room_to_answer(own):
    listed = 'import monojr_widget as mj\nquiz = mj.quiz(["Why?"], autosave="answers.json")\nquiz'
    asked = [
        "quiz.predict('Who?', choices=['I', 'you'])",
        "quiz.predict('How?')",
        "quiz.ask('How?')",
    ]
    worksheet, key = own(listed, *asked)
    for sheet in (worksheet, key):
        assert words(sheet).endswith("Predict Who? I you Predict How? Write How? Write Why?")
    assert (worksheet.count('class="lines"'), key.count('class="lines"')) == (3, 0)


def test_the_key_has_the_results_and_the_worksheets_own_random_numbers(own):
    drawn = "import secrets\nn = secrets.randbelow(10**9)\nmj.Question(f'Double {n}.', 2 * n)"
    worksheet, key = own(QUIZ, drawn, "print('Six', 'ways')")
    number = int(re.search(r"Double (\d+)", worksheet)[1])
    assert f"Double {number}. Answer: {2 * number} Six ways" in words(key)


def test_a_lab_prints_what_its_step_asks_for(own):
    steps = [f"dice.show({name!r})" for name in ("predict", "tap", "roll", "events", "predict")]
    worksheet, key = own(QUIZ, "dice = mj.dice(2)", *steps)
    assert re.findall(r'<table class="(\w+)"', worksheet) == ["bars", "tally", "grid"]
    assert "you expect it Total 2 3 4 5 6 7 8 9 10 11 12 Total 2" in words(worksheet)
    assert "On the screen Two fair dice. Let the computer roll." in words(worksheet)
    assert 'class="bar"' not in worksheet
    assert "out of 36 1 2 3 4 5 6 5 4 3 2 1 Total" in words(key)


def test_only_the_key_tells_a_mystery_and_only_if_everyone_has_the_same(own):
    worksheet, key = own(QUIZ, "mj.dice(1, weights=[1, 1, 1, 1, 1, 2], mystery=True)")
    assert ("twice" in worksheet, "Face 6 is twice as likely" in key) == (False, True)
    assert "answers will differ" in own(QUIZ, "mj.dice(1, mystery=True)")[1]


def test_tex_is_printed_as_mathematics(own):
    worksheet, _ = own(text(r"It costs \$2, and $\frac{1}{6}$ win."))
    assert "It costs $2" in worksheet
    assert "<mfrac>" in worksheet


def test_a_cell_for_pupils_to_finish_is_listed_and_the_key_says_that_it_failed(own):
    worksheet, key = own(QUIZ, "# Question 1\ntotal = ___ < 3", "quiz[1]", monojr={"page": False})
    assert "<h1>coins</h1>" in worksheet
    assert "total = ___ &lt; 3" in worksheet
    assert len(questions(worksheet)) == 3
    assert "What this cell shows is left out. NameError" in key


@pytest.mark.parametrize("cell", ["1 / 0", text("![](missing.png)")])
def test_a_page_that_is_at_fault_is_refused_by_its_cell(own, cell, tmp_path):
    with pytest.raises(LessonError, match=r"coins\.ipynb, cell 2"):
        own(QUIZ, cell)
    assert list(tmp_path.glob("*.html")) == []


def test_a_lesson_that_prints_itself_is_told_which_tag_to_use(own):
    printing = "mj.lesson('coins.ipynb').key('key.html')"
    with pytest.raises(LessonError, match=r'^[^\n]{,170}the tag "notebook-only"\.$'):
        own(QUIZ, printing)
    worksheet, _ = own(QUIZ, code(printing, metadata={"tags": ["notebook-only"]}))
    assert len(questions(worksheet)) == 3


def test_printing_neither_reads_nor_writes_a_pupils_work(own, tmp_path, monkeypatch):
    (tmp_path / "own").mkdir()
    monkeypatch.chdir(tmp_path / "own")
    mj.quiz("two-dice", autosave="answers.json")._paper.give_name("Ana")
    mj.quiz("two-dice", autosave="answers.json")[1].check("1/7")
    kept = (tmp_path / "own/answers.json").read_bytes()
    worksheet, _ = own(QUIZ)
    assert mj.quiz("two-dice")[1].text in worksheet
    assert mj.quiz("two-dice", "Ana")[1].text not in worksheet
    assert (tmp_path / "own/answers.json").read_bytes() == kept


@pytest.mark.parametrize("name", ["coins.ipynb", "sheet.pdf"])
def test_only_a_web_page_is_written(tmp_path, name):
    notebook = write(tmp_path / "coins.ipynb", QUIZ)
    kept = notebook.read_bytes()
    with pytest.raises((ValueError, FileExistsError), match=name):
        mj.lesson(notebook).worksheet(tmp_path / name)
    assert (list(tmp_path.iterdir()), notebook.read_bytes()) == ([notebook], kept)


@pytest.mark.parametrize(
    ("source", "said"),
    [("two-dics", "two-dice"), (2, "name or a notebook's path"), ("no.ipynb", "cannot be read")],
)
def test_a_lesson_that_is_not_there_is_refused(source, said):
    with pytest.raises(ValueError, match=said):
        mj.lesson(source)
