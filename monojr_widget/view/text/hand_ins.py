"""What a pupil is told about the work that was handed in."""

from ...classroom.hand_ins import text
from ...classroom.hand_ins.hand_in import HandIn
from ...classroom.questions.quiz import Paper
from ...core.words import listed, several
from ...protocol.quiz import HandedIn

OUTDATED = "Question {} has changed since you answered it. Answer it again, and then hand in again."
UNREADABLE = "“{}” is not in it, because that file could not be read. Tell your teacher."


def handed_in(made: HandIn, paper: Paper) -> HandedIn:
    cautions = [
        *map(OUTDATED.format, sorted(paper.outdated)),
        *map(UNREADABLE.format, made.missing),
    ]
    return {
        "name": text.file_name(made),
        "text": text.to_text(made),
        "holds": _holds(made),
        "cautions": cautions,
    }


def _holds(made: HandIn) -> str:
    questions = [each.typed for each in made.answers] + [each.typed for each in made.written]
    answered = sum(map(bool, questions))
    repeats = [each for lab in made.labs for each in lab.repeats]
    charts = [lab.bars for lab in made.labs] + [each.bars for each in repeats]
    amounts = {
        "prediction": sum(bool(each.typed) for each in made.predictions),
        "drawn chart": sum(map(bool, charts)),
        "roll": sum(lab.computer.counts.total() + lab.real.counts.total() for lab in made.labs),
        "run": sum(each.results.total() for each in repeats),
        "game": len(made.games),
    }
    things = [f"{answered:,} of {several(len(questions), 'answer')}"] if questions else []
    things += [several(count, thing) for thing, count in amounts.items() if count]
    return f"It has {listed(things)}." if things else "It has only your name so far."
