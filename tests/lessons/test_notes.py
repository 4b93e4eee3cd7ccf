"""What the teacher is told is what the engine says."""

import json
import re
from fractions import Fraction
from pathlib import Path

import nbformat
import pytest

import monojr_widget as mj
from monojr_widget.classroom.questions.bank import BANK
from monojr_widget.storage.folders import Folder, saving_in

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
LESSONS = [f"{number}-{name}" for number, name in enumerate(BANK, 1)]
TEMPLATE = "my-lesson"
each_lesson = pytest.mark.parametrize("lesson", LESSONS)


def read(lesson):
    folder = "teacher/template" if lesson == TEMPLATE else "lessons"
    notebook = nbformat.read(NOTEBOOKS / folder / f"{lesson}.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "Outputs give answers away."
    return notebook


def cells(lesson, kind):
    return [cell.source for cell in read(lesson).cells if cell.cell_type == kind]


def table(lesson, heading):
    notes = (NOTEBOOKS / f"teacher/{lesson}.md").read_text(encoding="utf-8")
    section = notes.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line[2:-2].split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]
    assert rows
    return rows


def annotated_game(work):
    scope = {"mj": mj}
    with saving_in(Folder(work)):
        exec(next(code for code in cells(LESSONS[7], "code") if "mj.Game(" in code), scope)
    return scope["game"]


def test_every_lesson_in_the_folder_has_a_quiz():
    assert sorted(file.stem for file in NOTEBOOKS.glob("lessons/*.ipynb")) == LESSONS


@each_lesson
def test_a_lesson_goes_from_prediction_to_exit_question(lesson):
    headings = re.findall(r"^## (.*)", "\n".join(cells(lesson, "markdown")), re.MULTILINE)
    plan = ["Predict", "Play", "Simulate", "Explain", "Exit question"]
    assert [heading for heading in headings if heading in plan] == plan


@each_lesson
def test_the_teachers_list_has_the_lessons_own_ages(lesson):
    listed = (NOTEBOOKS / "teacher/README.md").read_text(encoding="utf-8")
    assert re.search(rf"\({lesson}\.md\) .* \| {read(lesson).metadata.monojr.ages} \|\n", listed)


@each_lesson
def test_a_lesson_asks_all_of_its_own_questions_in_order(lesson):
    code = "\n".join(cells(lesson, "code"))
    assert f'mj.quiz("{lesson[2:]}", autosave=' in code
    asked = list(map(int, re.findall(r"^quiz\[(\d)\]$", code, re.MULTILINE)))
    assert asked == list(range(1, len(mj.quiz(lesson[2:])) + 1))


@each_lesson
def test_the_plan_fills_45_minutes(lesson):
    assert sum(int(minutes) for minutes, _, _ in table(lesson, "45 minutes")) == 45


@each_lesson
def test_the_answers_in_the_notes_are_the_engines(lesson):
    assert table(lesson, "Answers") == [
        # Markdown would take the text between two dollar signs for mathematics.
        [str(number), re.sub(r"\$(\d+)", r"\1 dollars", text), answer]
        for number, text, answer in mj.quiz(lesson[2:]).key()
    ]


@each_lesson
def test_each_figure_in_the_notes_is_right_to_its_last_digit(lesson, tmp_path):
    game = annotated_game(tmp_path) if lesson == LESSONS[7] else None
    for what, written, code in table(lesson, "Figures"):
        value = eval(code.strip("`"), {"mj": mj, "game": game})
        if "/" in written:
            assert value == Fraction(written), what
        else:
            places = len(written.rstrip("%").partition(".")[2])
            assert f"{float(value):.{places}{'%' if '%' in written else 'f'}}" == written, what


def test_the_champion_in_the_notes_is_the_one_that_the_lesson_picks(capsys):
    search = next(code for code in cells(LESSONS[6], "code") if "scores = " in code)
    exec(search, {"mj": mj, "players": 2})
    what, score, _ = table(LESSONS[6], "Figures")[2]
    reserve = re.search(r"a reserve of \d+", what)[0]
    assert f"{reserve}. It won {score}" in capsys.readouterr().out


def test_the_teachers_rehearsal_rolls_can_be_pooled():
    page = json.loads((NOTEBOOKS / "teacher/pool-the-class.ipynb").read_text(encoding="utf-8"))
    two, one = re.findall(r"```text\n(.*?)```", "".join(page["cells"][-1]["source"]), re.DOTALL)
    for rolls, pairs in [(mj.read_rolls(two), 6), (mj.read_rolls(one, dice=1), 4)]:
        sizes = {name: sum(counts.values()) for name, counts in rolls.groups.items()}
        assert (sizes, rolls.problems) == ({f"Pair {n + 1}": 30 for n in range(pairs)}, [])


@each_lesson
def test_the_manual_lists_the_notes_standards_with_the_optional_ones_marked(lesson):
    notes = (NOTEBOOKS / f"teacher/{lesson}.md").read_text(encoding="utf-8")
    manual = (NOTEBOOKS.parent / "docs/teaching.md").read_text(encoding="utf-8")
    codes = re.findall(r"(?:\(\+\) )?(?:7\.SP|HSS-\w+)\.\w\.\d", notes)
    assert f"/{lesson}.ipynb) | {', '.join(codes)} |" in manual
    for code in codes:
        assert code.startswith("(+)") == bool(re.search(r"HSS-MD|HSS-CP\.B\.[89]", code))


def test_the_notes_answer_each_question_on_the_annotated_board(tmp_path):
    game = annotated_game(tmp_path)
    asked = [each.note or each.question for each in game.annotations.values()]
    assert [row[1] for row in table(LESSONS[7], "Questions on the board")] == asked
    fatal = []
    for face in range(1, 7):
        game.goto(27)
        game.roll(face)
        fatal += [face] * len(game.position.out)
    assert fatal == [3, 4]
    game.goto(21)
    game.what_if("booth 6")
    assert "Ana owes double: $4, but has only $3" in game.transcript()


def test_the_annotated_game_is_won_by_the_player_who_chose_badly(tmp_path):
    game = annotated_game(tmp_path)
    review = game.review()  # as the board asks for it
    assert review.games == 4_000
    assert [at.cause for at in review.turning_points] == ["luck", "luck", "choice", "luck", "luck"]
    mistake = max(review.mistakes, key=lambda each: each.cost.value)
    assert (mistake.node, mistake.seat, mistake.better) == (22, 1, "booth 6")
    game.goto(28)
    assert game.position.winners == (1,)


@pytest.mark.parametrize("page", sorted(NOTEBOOKS.glob("teacher/*.md")), ids=lambda page: page.name)
def test_every_link_in_the_notes_leads_to_a_file(page):
    targets = re.findall(r"\]\(([\w./-]+\.\w+)\)", page.read_text(encoding="utf-8"))
    assert targets
    assert [target for target in targets if not (page.parent / target).exists()] == []
