"""One pupil's whole work."""

from collections import Counter
from collections.abc import Iterator

from ...classroom.class_work.marks import Marked
from ...classroom.class_work.roster import Entry, Pupil, Roster
from ...classroom.hand_ins.hand_in import GameWork, LabWork, Response
from ...core.words import several
from ...play.history.annotation import with_words
from ...play.match import Match
from ...protocol.class_view import PupilAnswer, PupilGame, PupilPrediction, PupilWork
from ...protocol.lab import TotalsFigure
from .answers import title, wording
from .charts import repeat_figure, rolls_figure
from .names import Names
from .notes import CHANGED, pupil_notes
from .rolls import KINDS

EARLIER = "This is an earlier hand-in. Only the latest counts in the marks and the charts."


def pupil_work(roster: Roster, pupil: Pupil, entry: Entry, names: Names) -> PupilWork:
    place = pupil.entries.index(entry)
    keys = [None, *(each.key for each in names.in_order(roster.pupils)), None]
    answers = [
        *zip(map(title, roster.questions), roster.row(entry), strict=True),
        *((f"Other question {n}", each) for n, each in enumerate(roster.marks(entry).others, 1)),
    ]
    notes = list(pupil_notes(roster, pupil, entry, names))
    return {
        "tab": "pupil",
        "pupil": pupil.key,
        "name": names(pupil),
        "before": keys[keys.index(pupil.key) - 1],
        "after": keys[keys.index(pupil.key) + 1],
        "times": [1000 * each.hand_in.time for each in pupil.entries],
        "handIn": place,
        "notes": [EARLIER, *notes] if place else notes,
        "answers": [_answer(heading, each, names) for heading, each in answers],
        "predictions": [_prediction(each, names) for each in entry.hand_in.predictions],
        "figures": [figure for lab in entry.hand_in.labs for figure in _figures(lab)],
        "games": [_game(game, names) for game in entry.hand_in.games],
    }


def game_to_read(game: GameWork, names: Names) -> Match:
    """Her guesses become notes, since a question would stop the teacher and ask for hers."""
    match = game.open()
    players = " ".join(match.setup.names)  # whoever shows the game replaces these, if hidden
    for node in match.tree.nodes.values():
        written = node.annotation
        asked = [f"Question: {written.question}"] if written.question else []
        asked += [f"Guess: {written.guess}"] if written.guess else []
        written = with_words(written._replace(question="", guess=""), asked)
        note, name = (names.mask(text, players) for text in (written.note, written.name))
        node.annotation = written._replace(note=note, name=name)
    return match


def _game(game: GameWork, names: Names) -> PupilGame:
    title = f"{game.name}: {several(game.moves, 'move')} and {several(game.notes, 'note')}"
    try:
        return {"title": title, "notes": list(_notes(game.open(), names)) if game.notes else []}
    except ValueError:  # stepping through it will say that it is damaged
        return {"title": title, "notes": []}


def _notes(match: Match, names: Names) -> Iterator[tuple[str, str]]:
    for node in sorted(match.tree.nodes.values(), key=lambda node: node.depth):
        written = node.annotation
        guess = written.guess and f"{written.question} Guess: {written.guess}"
        if parts := list(filter(None, [written.mark, written.note, guess])):
            yield f"Turn {node.turn}", names.mask("\n".join(parts), others=match.setup.names)


def _answer(heading: str, answer: Marked, names: Names) -> PupilAnswer:
    allowed = wording(answer)
    reworded = answer.earlier_text and f"When this was answered, it read: {answer.earlier_text}"
    return {
        "title": heading,
        "text": answer.text,
        "state": answer.state,
        "note": CHANGED if answer.last.status == "changed" else reworded,
        "tries": [
            {
                "typed": names.mask(each.typed, allowed),
                "state": each.state,
                "said": names.mask(each.hint, allowed) if each.state == "unreadable" else each.hint,
            }
            for each in answer.tries
        ],
    }


def _prediction(made: Response, names: Names) -> PupilPrediction:
    allowed = " ".join([made.text, *made.choices])
    return {
        "text": made.text,
        "typed": names.mask(made.typed, allowed),
        "results": [names.mask(each, allowed) for each in made.results],
    }


def _figures(lab: LabWork) -> Iterator[TotalsFigure]:
    rolled = {"real": lab.real.counts, "computer": lab.computer.counts}
    for kind, counts in rolled.items():
        if counts.total():
            yield rolls_figure(f"{lab.name}: {KINDS[kind]}", lab.dice, lab.bars, counts)
    if any(lab.bars.values()) and not any(map(Counter.total, rolled.values())):
        yield rolls_figure(f"{lab.name}: not rolled yet", lab.dice, lab.bars, Counter())
    for question, bars, runs in lab.repeats:
        yield repeat_figure(lab, question, bars, runs)
