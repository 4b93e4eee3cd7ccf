"""A hand-in as JSON. Every field is checked, since the file has been in a pupil's hands."""

import json
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ...core.errors import MAX_AMOUNT, RecordError, label, quote, switch, whole
from ...core.luck import MAX_SEED
from ...storage.saveable import DAMAGE, Saved, is_id
from ..autosave import seal, unseal
from ..codes import MOST_ROLLS
from ..dice import DiceSet, read_dice_set
from ..grid import Grid
from ..predictions import read_bars
from ..questions.worksheet import (
    LONGEST_NAME,
    MOST_QUESTIONS,
    MOST_TRIES,
    read_key,
    read_name,
    read_texts,
    read_typed,
)
from ..trials.attempts import MOST_KEPT, Attempts
from .hand_in import Answer, GameWork, HandIn, LabWork, LessonId, Repeat, Response, Rolls

Item = TypeVar("Item")

FORMAT, VERSION = "monojr-hand-in", 1
MOST_PARTS = 200  # labs and games
LAST_SECOND = 2**35  # in the year 3058, which every calendar can show


class NewerError(RecordError):
    pass


def to_json(hand_in: HandIn) -> bytes:
    """The name comes early, so that even the start of a damaged one says whose it is."""
    keys: Saved = {"format": FORMAT, "version": VERSION} | hand_in._asdict()
    for part in ("answers", "predictions", "written", "games"):
        keys[part] = [each._asdict() for each in keys[part]]
    keys["lesson"], keys["seed"] = hand_in.lesson._asdict(), str(hand_in.seed)
    keys["labs"] = [_lab_keys(lab, hand_in.id) for lab in hand_in.labs]
    return json.dumps(keys, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _lab_keys(lab: LabWork, work: str) -> Saved:
    weights: Saved = {"weights": lab.dice.weights}
    return {
        "id": lab.id,
        "count": lab.dice.count,
        "sides": lab.dice.sides,
        **({"sealed": seal(weights, work + lab.id)} if lab.secret else weights),
        "mystery": lab.mystery,
        "uses_real": lab.uses_real,
        "bars": sorted(lab.bars.items()),
        "computer": {"tag": lab.computer.tag, "counts": sorted(lab.computer.counts.items())},
        "real": {"tag": lab.real.tag, "counts": sorted(lab.real.counts.items())},
        "repeats": [
            {"question": question, "bars": sorted(bars.items()), "results": sorted(results.items())}
            for question, bars, results in lab.repeats
        ],
    }


def from_json(data: bytes) -> HandIn:
    try:
        keys = json.loads(data)
        if keys["format"] != FORMAT:
            raise ValueError(f"its format is {quote(keys['format'])}")
        if whole(keys["version"], "version", 1, MAX_AMOUNT) <= VERSION:
            return _hand_in(keys)
    except (*DAMAGE, ArithmeticError, AttributeError) as error:
        raise RecordError(f"This hand-in is damaged ({error}).") from None
    raise NewerError("This hand-in is from a newer release.")


def whose(data: bytes) -> str:
    """The name on one that cannot be read, if that much of it is left."""
    found = re.search(rb'"name":("(?:[^"\\]|\\.)*")', data[:1_000])
    with suppress(ValueError):
        return read_name(json.loads(found[1])) if found else ""
    return ""


def _hand_in(keys: Saved) -> HandIn:
    if not is_id(work := keys["id"]):
        raise ValueError(f"its id is {quote(work)}")
    bank, title, student = keys["lesson"]["bank"], keys["lesson"]["title"], keys["student"]
    return HandIn(
        label(read_name(keys["name"]), "The name", LONGEST_NAME),
        work,
        whole(keys["number"], "number", 1, MAX_AMOUNT),
        whole(keys["time"], "time", 0, LAST_SECOND),
        LessonId(read_name(bank), label(title, "The title", LONGEST_NAME)),
        whole(int(read_typed(keys["seed"])), "seed", 0, MAX_SEED),
        None if student is None else read_name(student),
        _each(keys["answers"], _answer, MOST_QUESTIONS),
        _each(keys["predictions"], _response, MOST_QUESTIONS),
        _each(keys["written"], _response, MOST_QUESTIONS),
        _each(keys["labs"], lambda lab: _lab(lab, work), MOST_PARTS),
        _each(keys["games"], _game, MOST_PARTS),
        read_texts(keys["missing"], MOST_PARTS),
        whole(keys.get("other_tries", 0), "other_tries", 0, MAX_AMOUNT),
        read_name(keys.get("numbers_from", "")),
    )


def _each(items: object, read: Callable[[Any], Item], most: int) -> tuple[Item, ...]:
    """The first field of each is what it is known by."""
    if not isinstance(items, list) or len(items) > most:
        raise ValueError(f"a list of up to {most:,} was expected, not {quote(items)}")
    found: Any = tuple(map(read, items))
    if len({each[0] for each in found}) < len(found):
        raise ValueError("it has the same thing twice")
    return tuple(found)


def _answer(keys: Saved) -> Answer:
    text, choices, typed = _question(keys)
    return Answer(
        read_key(keys["key"]), text, choices, typed, read_texts(keys["tries"], MOST_TRIES)
    )


def _response(keys: Saved) -> Response:
    return Response(read_typed(keys["id"]), *_question(keys), read_texts(keys["results"]))


def _question(keys: Saved) -> tuple[str, tuple[str, ...], str]:
    return read_typed(keys["text"]), read_texts(keys["choices"]), read_typed(keys["typed"])


def _lab(keys: Saved, work: str) -> LabWork:
    name, secret = read_typed(keys["id"]), "sealed" in keys
    weights = (unseal(keys["sealed"], work + name) if secret else keys)["weights"]
    dice = read_dice_set(keys["count"], keys["sides"], weights)
    return LabWork(
        name,
        dice,
        switch(keys["mystery"], "mystery") or secret,
        secret,
        switch(keys["uses_real"], "uses_real"),
        read_bars(keys["bars"], dice.span),
        _rolls(keys["computer"], dice),
        _rolls(keys["real"], dice),
        _each(keys["repeats"], lambda repeat: _repeat(repeat, dice), MOST_KEPT + 1),
    )


def _rolls(keys: Saved, dice: DiceSet) -> Rolls:
    counts, (least, *_, most) = Counter[int](), dice.span
    for total, times in keys["counts"]:
        counts[whole(total, "A total", least, most)] += whole(times, "A count", 1, MOST_ROLLS)
    whole(counts.total(), "The number of rolls", 0, MOST_ROLLS)
    return Rolls(whole(keys["tag"], "tag", 0, MAX_SEED), counts)


def _repeat(keys: Saved, dice: DiceSet) -> Repeat:
    attempts = Attempts(Grid(dice.fair))
    attempts.restore([keys | {"prediction": keys["bars"], "revealed": False}])
    return Repeat(attempts.trial.question, attempts.attempt.prediction, attempts.attempt.results)


def _game(keys: Saved) -> GameWork:
    moves, notes = (whole(keys[name], name, 0, MAX_AMOUNT) for name in ("moves", "notes"))
    if not isinstance(record := keys["record"], str):
        raise ValueError(f"a game's record is {quote(record)}")
    return GameWork(read_typed(keys["id"]), moves, notes, record.encode(errors="replace").decode())
