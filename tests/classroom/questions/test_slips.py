"""Every variant of every question that we set, answered with each slip that it expects."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.classroom.questions.bank import BANK
from monojr_widget.classroom.questions.marking import mark

NOTEBOOKS = Path(__file__).parents[3] / "notebooks"


def own_questions():
    """The functions of `pick` in the notebooks' cells that make questions of their own."""
    for path in sorted(NOTEBOOKS.rglob("*.ipynb")):
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            source, names = "".join(cell["source"]), {"student": "Ana"}
            if cell["cell_type"] == "code" and "mj.Question(" in source:
                exec(source, names)
                found = [each for name, each in names.items() if f"def {name}(pick)" in source]
                assert found, path
                yield from found


def variants(setter, first_choices=()):
    """Each way that its picks could fall."""
    sizes = []

    def pick(options):
        sizes.append(len(options))
        return options[first_choices[len(sizes) - 1] if len(sizes) <= len(first_choices) else 0]

    pick.as_in = lambda number, options: pick(options)
    question = setter(pick)
    if len(sizes) == len(first_choices):
        yield getattr(question, "_question", question)
        return
    for choice in range(sizes[len(first_choices)]):
        yield from variants(setter, (*first_choices, choice))


@pytest.mark.parametrize(
    "setter",
    [*(setter for quiz in BANK.values() for setter in quiz), *own_questions()],
    ids=lambda setter: setter.__name__,
)
def test_no_slip_is_right_and_none_gets_anothers_hint(setter):
    for question in variants(setter):
        assert mark(question, question.answer).status == "right"
        for slip, hint in question.slips:
            others = {theirs for _, theirs in question.slips} - {hint}
            is_shared = any(each == slip and theirs in others for each, theirs in question.slips)
            expected = ("wrong", question.hint if is_shared else hint)
            assert mark(question, slip) == expected, question.text
            if isinstance(slip, Fraction):
                rounded = round(slip, question.places or 2)
                status, said = mark(question, rounded)
                assert status != "right" or question.places is None, question.text
                assert said not in others or (rounded, said) in question.slips, question.text


def test_a_pupil_keeps_a_replaced_question_that_they_had_answered(tmp_path):
    saved = shutil.copy(Path(__file__).with_name("lesson-6-answers.json"), tmp_path)
    quiz = mj.quiz("markov-chain", autosave=saved)
    assert quiz.answers == {1: "0 0 1/4 0 1/4 1/4 0 1/4", 2: "1/4"}
    assert "on Square 3 after two rolls" in quiz[2].text
    assert quiz[2].check("1/4")
    assert mj.quiz("markov-chain")[2].check("1/4").message == "Not yet. That is after one roll."
