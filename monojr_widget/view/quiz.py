"""A quiz's cards. No answer is sent to the page."""

from ..classroom.questions.marking import mark
from ..classroom.questions.prediction import Experiment, Prediction
from ..classroom.questions.quiz import Paper
from ..protocol.quiz import ExperimentCard, NameCard, PredictionCard, QuestionCard
from .text import questions as words

MOST_ROWS = 8
OUTDATED = "This question has changed since you answered it. Have another go."


def question_card(paper: Paper, number: int) -> QuestionCard:
    question, typed = paper.questions[number - 1], paper.answers.get(number, "")
    marked = mark(question, typed)
    rows = len(question.answer) if isinstance(question.answer, tuple) else 1
    verdict, said = words.verdict(marked)
    if marked.status == "blank":
        verdict, said = "", OUTDATED if number in paper.outdated else ""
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
        "name": paper.student,
        "asks": paper.asks_name,
        "autosaved": paper.sheet.is_autosaved,
        "said": _about_the_name(paper),
        "score": f"{right} of {paper.count} right",
        "questions": questions,
    }


def _about_the_name(paper: Paper) -> str:
    if paper.outdated:
        return (
            "A question has changed since you answered it. Answer it again. "
            "Or, if a new name gave it new numbers, put the name back as it was."
        )
    if not paper.student:
        return "Give your name first. It chooses the numbers in your questions."
    return f"Hello, {paper.student}. Your questions are ready."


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
