"""Making a hand-in from a quiz that is open."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from ...core.files import read_text
from ...play.history.annotation import Annotation
from ...play.live_game import LiveGame
from ...play.records.writing import FORMAT as GAME
from ...storage.formats import MAX_MEGABYTES
from ...storage.saveable import DAMAGE, Saveable, Saved
from ..autosave import read_document
from ..dice import read_dice_set
from ..lab import Lab, Sample
from ..questions.quiz import Paper
from ..questions.variants import digest
from ..questions.worksheet import Kind, Prompt, Worksheet
from .document import MOST_PARTS, from_json, to_json
from .hand_in import Answer, GameWork, HandIn, LabWork, LessonId, Repeat, Response, Rolls, name_of
from .parts import work_of

NO_NAME = "Give your name first, so that your teacher knows whose work this is."
MOST_EARLIER = 20  # games from one cell


def hand_in(paper: Paper) -> HandIn:
    """Each has a higher number than the last."""
    with paper.sheet.changing() as sheet:
        if not paper.name:
            raise ValueError(NO_NAME)
        sheet.handed_in += 1
    # Only once that is saved does the sheet know whether another tab has a new pupil.
    made = as_it_stands(paper)._replace(number=sheet.handed_in)
    return from_json(to_json(made))  # so nothing is handed in that the teacher could not read


def as_it_stands(paper: Paper, *, with_earlier_games: bool = False) -> HandIn:
    """What would be handed in next. Nothing is changed.

    Earlier games may be another pupil's, unless the folder has only ever been hers.
    """
    sheet, shown = paper.sheet, paper.sheet.shown()
    found: list[LabWork | GameWork | None] = []
    missing = []
    for name, part in work_of(sheet).items():
        try:
            found.append(_part(name, part))
            if with_earlier_games and isinstance(part, LiveGame):
                found += _earlier_games(name, part)
        except (OSError, *DAMAGE):
            missing.append(name_of(name))
    if len(missing) + sum(each is not None for each in found) > MOST_PARTS:
        raise ValueError(f"A hand-in holds up to {MOST_PARTS} labs and games, and this has more.")
    answers = tuple(_answers(sheet, shown["questions"]))
    return HandIn(
        sheet.name or shown["student"] or "",
        sheet.id,
        sheet.handed_in + 1,
        int(time.time()),
        LessonId(sheet.bank, shown["title"]),
        int(paper.arguments["seed"]),
        shown["student"],
        answers,
        tuple(_responses(sheet, "predictions", shown["predictions"])),
        tuple(_responses(sheet, "written", shown["written"])),
        tuple(each for each in found if isinstance(each, LabWork)),
        tuple(each for each in found if isinstance(each, GameWork)),
        tuple(missing),
        _all_tries(sheet) - sum(len(each.tries) for each in answers),
        sheet.numbers_from,
    )


def _answers(sheet: Worksheet, questions: Iterable[Any]) -> Iterator[Answer]:
    for key, text, choices in questions:
        key = tuple(key)
        yield Answer(key, text, choices, sheet.answers.get(key, ""), sheet.tries.get(key, ()))


def _all_tries(sheet: Worksheet) -> int:
    """At any numbers, with those of the work that was set aside under this name."""
    earlier = (each.saved for each in sheet.earlier if not each.unexpected)
    own = filter(sheet.could_be_ours, [sheet.saved(), *earlier])
    return sum(len(tries) for saved in own for *_, tries in saved.get("tries", []))


def _responses(sheet: Worksheet, kind: Kind, shown: Iterable[Prompt]) -> Iterator[Response]:
    """One from an older file, whose cell has not been run, has only its id for its words."""
    boxes, prompts = sheet.boxes(kind), [Prompt(*each) for each in shown]
    known = {name for each in prompts for name in (each.id, each.key)}
    prompts += [Prompt(key, key, key, ()) for key in boxes if key not in known]
    results = sheet.results if kind == "predictions" else []
    for id, key, text, choices in prompts:
        seen = tuple(each.text for each in results if each.prediction == key)
        yield Response(id, text, choices, boxes.get(key, ""), seen)


def _part(name: str, part: Saveable | Path) -> LabWork | GameWork | None:
    if isinstance(part, Lab):
        return _lab(name, part)
    if isinstance(part, Path):
        text = read_text(part, MAX_MEGABYTES)
    else:
        assert part.autosave
        text = part.autosave.format.text(part.snapshot(), aside=False)
    keys = json.loads(text)
    if keys["format"] == GAME:
        return _game(name, keys)
    if keys["format"] == Worksheet.FORMAT:  # another quiz has its own hand-in
        return None
    arguments, copy = read_document(text, Lab)
    lab = Lab(read_dice_set(arguments["count"], arguments["sides"]), 0, bool(arguments["mystery"]))
    lab.restore(copy.saved | {"sheets": []})
    return _lab(name, lab)


def _earlier_games(name: str, live: LiveGame) -> list[GameWork]:
    """Those with notes. One with a later game's dice is only that game, before a deletion."""
    assert live.autosave
    setup, path = live.match.setup, PurePosixPath(name)
    games, dice = list[GameWork](), {(str(setup.seed), setup.game)}
    for copy in live.earlier[:MOST_EARLIER]:
        if (its := (copy.saved["seed"], copy.saved["game"])) not in dice:
            dice.add(its)
            keys = json.loads(live.autosave.format.text(copy, aside=False))
            game = _game(f"{copy.id}/{path.stem} ({keys['game'] + 1}){path.suffix}", keys)
            games += [game] if game and game.notes else []
    return games


def _lab(name: str, lab: Lab) -> LabWork:
    totals = [sum(outcome) for outcome in lab.grid.outcomes]

    def rolls(sample: Sample) -> Rolls:
        return Rolls(sample.tag, Counter(map(totals.__getitem__, sample.cells)))

    repeats = tuple(
        Repeat(question, dict(attempt.prediction), attempt.results)
        for question, attempt in lab.attempts.by_question.items()
        if attempt.prediction or attempt.results
    )
    # A code's tag is so short that a large class would often have two seeds with the same one.
    computer = rolls(lab.rolled)._replace(tag=int(digest(str(lab.seed)), 16))
    return LabWork(
        name,
        lab.dice_set,
        lab.mystery,
        lab.secret,
        lab.real,
        dict(lab.prediction),
        computer,
        rolls(lab.tapped),
        repeats,
    )


def _game(name: str, keys: Saved) -> GameWork | None:
    """None if nothing has been played or written."""
    moves = len(keys["nodes"]) - 1
    notes = sum(any(field in node for field in Annotation._fields) for node in keys["nodes"])
    record = {key: value for key, value in keys.items() if key not in ("id", "aside", "autosave")}
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    return GameWork(name, moves, notes, text) if moves or notes else None
