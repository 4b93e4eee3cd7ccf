"""A quiz's cards. No answer is sent to the page."""

from ..classroom.questions.marking import mark_typed
from ..classroom.questions.prediction import Experiment, Prediction
from ..classroom.questions.quiz import Paper
from ..protocol.quiz import (
    ExperimentCard,
    HandInCard,
    NameCard,
    PredictionCard,
    QuestionCard,
    WrittenCard,
)
from .text import questions as words

MOST_ROWS = 8
OUTDATED = "This question has changed since you answered it. Have another go."
UNCHECKED = "This is kept. Press Check to see if it is right."


def question_card(paper: Paper, number: int) -> QuestionCard:
    question, typed = paper.questions[number - 1], paper.answers.get(number, "")
    marked = mark_typed(question, paper.checked(number))
    rows = len(question.answer) if isinstance(question.answer, tuple) else 1
    verdict, said = words.verdict(marked)
    if marked.status == "blank":
        verdict, said = "", UNCHECKED if typed else OUTDATED if number in paper.outdated else ""
    return {
        "kind": "question",
        "title": f"Question {number}" if paper.count > 1 else "Question",
        "number": number,
        "id": question.token,
        "text": question.text if question.choices else words.wording(question),
        "choices": question.choices,
        "rows": min(rows, MOST_ROWS),
        "typed": typed,
        "status": marked.status,
        "verdict": verdict,
        "said": said,
        "hint": question.hint,
    }


def name_card(paper: Paper) -> NameCard:
    questions = [question_card(paper, number) for number in range(1, paper.count + 1)]
    right = sum(question["status"] == "right" for question in questions)
    return {
        "kind": "name",
        "name": paper.name,
        "asks": paper.asks_name or not paper.student,
        "autosaved": paper.sheet.is_autosaved,
        "said": _about_the_name(paper),
        "score": f"{right} of {paper.count} right" if questions else "",
        "questions": questions,
        "written": list(map(written_card, paper.written)),
    }


def hand_in_card(paper: Paper) -> HandInCard:
    return {"kind": "handIn"}


def written_card(question: Prediction) -> WrittenCard:
    return {"kind": "written", "id": question.id, "text": question.text, "typed": question.made}


def _about_the_name(paper: Paper) -> str:
    if paper.outdated:
        return (
            "A question has changed since you answered it. Answer it again. "
            "Or, if a new name gave it new numbers, put the name back as it was."
        )
    if not paper.name and paper.asks_name and paper.count:
        return "Give your name first. It chooses the numbers in your questions."
    if not paper.name:
        return "Give your name first."
    return f"Hello, {paper.name}. Your questions are ready."


def prediction_card(prediction: Prediction) -> PredictionCard:
    return {
        "kind": "prediction",
        "id": prediction.id,
        "text": prediction.text,
        "choices": prediction.choices,
        "typed": prediction.made,
        "tested": prediction.sheet.is_tested(prediction.key),
    }


def experiment_card(experiment: Experiment) -> ExperimentCard:
    return {
        "kind": "experiment",
        "question": experiment.prediction.text,
        "predicted": experiment.prediction.made,
        "buttons": [{"id": id, "label": each.label} for id, each in experiment.buttons.items()],
        "results": experiment.results,
    }
