"""What a teacher must be told: files that were not read, and marks that were not given."""

from collections.abc import Iterator

from ...classroom.class_work.roster import Entry, Pupil, Roster, Setting
from ...classroom.class_work.work import ClassWork
from ...classroom.hand_ins.gathering import Problem
from ...classroom.hand_ins.hand_in import LessonId
from ...core.words import listed, several
from .names import Names

CHANGED = "The question has changed since this was answered, so it is not marked."
NO_LESSON = (
    "Nothing is marked, because these questions are a teacher's own and their lesson is not here."
)
OTHER_NUMBERS = (
    "Some pupils' numbers are not the lesson's. If you set those numbers, marking them needs your "
    "copy of the lesson."
)
REWORDED = (
    "Question {} was reworded after some pupils answered it, and is marked as it reads now. If it "
    "asks something else, give it a new id in your lesson."
)
MOST_NAMED = 3


def title_of(lesson: LessonId) -> str:
    if lesson.title == lesson.bank:
        return lesson.bank.replace("-", " ").capitalize() or "Class view"
    return lesson.title


def class_notes(roster: Roster) -> Iterator[str]:
    if roster.paper is None and any(question.written is None for question in roster.questions):
        yield NO_LESSON
    if any(roster.has_other_setting(pupil.entries[0]) for pupil in roster.pupils):
        yield OTHER_NUMBERS
    marks = (roster.marks(pupil.entries[0]).questions for pupil in roster.pupils)
    reworded = {n for own in marks for n, each in enumerate(own, 1) if each.earlier_text}
    yield from map(REWORDED.format, sorted(reworded))


def pupil_notes(roster: Roster, pupil: Pupil, entry: Entry, names: Names) -> Iterator[str]:
    marks = roster.marks(entry)
    if roster.could_not_be_set(entry):
        yield "The lesson could not set its questions for this name, so nothing is marked."
    if roster.has_other_setting(entry):
        yield (
            f"These numbers came from {_described(entry.setting, names.hidden)}, which is not the "
            "lesson's. No answer to other numbers is marked."
        )
    elif marks.others or any(each.last.status == "changed" for each in marks.questions):
        yield "A question has changed since it was answered, so that answer is not marked."
    if (before := entry.hand_in.numbers_from) and not entry.person:  # or the teacher changed it
        whose = "an earlier name" if names.hidden else f"the name “{before}”"
        yield f"This pupil changed their name after answering, and kept the numbers of {whose}."
    if tries := entry.hand_in.other_tries:
        yield (
            f"The marks leave out {several(tries, 'checked answer')} on this pupil's device: from "
            "under this name before Start afresh, or to other numbers."
        )
    if missing := entry.hand_in.missing:
        yield f"This could not be read on the pupil's device, so it is missing: {listed(missing)}."
    if others := list(map(names, roster.other_names(pupil))):
        some = listed(sorted(others)[:MOST_NAMED])
        yield f"The same work was handed in under the name {some}. If so by mistake, leave one out."


def problems(work: ClassWork, names: Names) -> list[Problem]:
    """While names are hidden, so are files' names, which have them in."""
    roster = work.roster
    found = list(work.problems)
    for entry in sorted(work.entries, key=lambda each: (each.source, each.hand_in.name)):
        if (lesson := entry.hand_in.lesson) != roster.lesson:
            text = f"It is {entry.hand_in.name}'s work for another lesson, {title_of(lesson)}."
            found.append(Problem(entry.source, text))
    if names.hidden and found:
        count = f"Files that are not counted ({len(found):,})"
        found = [Problem(count, "Show the names to see which, and why.")]
    for pupil in names.in_order(roster.pupils):
        notes = pupil_notes(roster, pupil, pupil.entries[0], names)
        found += (Problem(names(pupil), note) for note in notes)
    return found


def sentence(source: str, message: str) -> str:
    return f"{source}: {message}"


def _described(setting: Setting, hidden: bool = True) -> str:
    if setting.student is None:
        return f"seed {setting.seed}"
    whose = f"the name “{setting.student}”" if setting.student and not hidden else "a fixed name"
    return f"seed {setting.seed} and {whose}"
