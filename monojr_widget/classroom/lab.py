"""A trial in progress: a prediction, the rolls so far, an event, and the class's results."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from random import Random

from ..core.errors import MAX_AMOUNT, quote, switch, whole
from ..core.luck import MAX_SEED
from ..storage.saveable import Saved
from . import codes
from .dice import DiceSet, Throw, loaded_in_secret, read_dice_set
from .grid import Cells, Grid
from .live_document import LiveDocument
from .pooling.class_rolls import ClassRolls
from .pooling.sheets import restored_sheet
from .predictions import read_bars
from .trials.attempts import MOST_RUNS, Attempts

MOST_ROLLS = codes.MOST_ROLLS
MOST_DICE_AT_ONCE = 2_000_000


@dataclass
class Sample:
    tag: int  # tells a hand-in pasted twice from another group's equal tally
    cells: list[int] = field(default_factory=list)
    faces: bytearray = field(default_factory=bytearray)  # of every roll, one after another
    last: Throw = ()


class Lab(LiveDocument):
    """The computer's rolls and those of real dice are kept apart."""

    FORMAT, VERSION = "monojr-dice", 3

    def __init__(
        self, dice_set: DiceSet, seed: int | None, mystery: bool = False, loads_itself: bool = False
    ) -> None:
        """If it `loads_itself`, each fresh start picks secret weights."""
        super().__init__()
        self.dice_set, self.mystery = dice_set, mystery
        self._first_seed, self.loads_itself = seed, loads_itself
        self.clear()

    def clear(self) -> None:
        self._reseed(self._first_seed)
        if self.loads_itself:
            number = secrets.randbits(64) if self._first_seed is None else self.seed
            self.dice_set = loaded_in_secret(self.dice_set, number)
        self.grid = Grid(self.dice_set)
        self.revealed = self.real = False
        self.prediction: dict[int, float] = {}
        self.event = self._first_event
        self.given: Cells = frozenset()  # none chosen: nothing is given
        self.tested: int | None = None  # the number of rolls when fairness was last asked about
        self.class_rolls: ClassRolls | None = None
        self.simulations = 0  # how often the class was simulated afresh
        self.attempts = Attempts(self.grid)
        self.tapped = Sample(secrets.randbelow(codes.TAGS))

    @property
    def secret_keys(self) -> tuple[str, ...]:
        """The seed may have picked the weights."""
        return ("arguments", "weights", "seed") if self.mystery else ()

    def could_be_ours(self, saved: Saved) -> bool:
        """Each fresh start draws another tag."""
        return bool(saved["tag"] == self.tapped.tag)

    def amounts(self, saved: Saved) -> dict[str, int]:
        attempts = saved.get("attempts", [])
        runs = (times for each in attempts for _, times in each["results"])
        marked = saved["given"] or set(saved["event"]) not in (set(), self._first_event)
        return {
            "roll": whole(saved["rolls"], "rolls", 0, MOST_ROLLS) + len(saved["taps"]),
            "run": sum(whole(times, "A count", 1, MOST_RUNS) for times in runs),
            "prediction": sum(bool(each["prediction"]) for each in [saved, *attempts]),
            "event": int(bool(marked)),
            "class sheet": len(saved["sheets"]),
        }

    def saved(self) -> Saved:
        """The computer's rolls are kept as their seed and their number."""
        pooled = self.class_rolls or ClassRolls()
        return {
            "weights": self.dice_set.weights,
            "seed": str(self.seed),
            "rolls": len(self.rolled.cells),
            "tag": self.tapped.tag,
            "taps": self._throws_of(self.tapped),
            "real": self.real,
            "prediction": sorted(self.prediction.items()),
            "event": sorted(self.event),
            "given": sorted(self.given),
            "revealed": self.revealed,
            "simulations": self.simulations,
            "attempts": self.attempts.saved(),
            "sheets": [sheet.saved() for sheet in pooled.sheets],
            "last_answer": pooled.last_answer,
        }

    def restore(self, saved: Saved) -> None:
        self.dice_set = read_dice_set(self.dice_set.count, self.dice_set.sides, saved["weights"])
        self.grid = Grid(self.dice_set)
        self._reseed(int(saved["seed"]))
        rolls = whole(saved["rolls"], "rolls", 0, MOST_ROLLS)
        while more := min(rolls - len(self.rolled.cells), self._most_at_once):
            self.roll(more)
        for faces in saved["taps"]:
            self.tap(faces)
        self.tapped.tag = whole(saved["tag"], "tag", 0, codes.TAGS - 1)
        self.predict(saved["prediction"])
        self.event, self.given = (
            frozenset(whole(cell, part, 0, len(self.grid.outcomes) - 1) for cell in saved[part])
            for part in ("event", "given")
        )
        self.real, self.revealed = (switch(saved[name], name) for name in ("real", "revealed"))
        self.simulations = whole(saved["simulations"], "simulations", 0, MAX_AMOUNT)
        self.attempts = Attempts(self.grid)
        self.attempts.restore(saved.get("attempts", []))
        sheets = [restored_sheet(each, self.known) for each in saved["sheets"]]
        empty = ClassRolls(last_answer=saved.get("last_answer"))
        self.class_rolls = empty.with_sheets(sheets) if sheets else None

    @property
    def secret(self) -> bool:
        return self.mystery and not self.revealed

    @property
    def has_more_mysteries(self) -> bool:
        return self.loads_itself and self._first_seed is None

    @property
    def known(self) -> DiceSet:
        """The dice as far as anyone may know them."""
        return self.dice_set.fair if self.secret else self.dice_set

    @property
    def condition(self) -> Cells:
        return self.given or self.grid.everything

    @property
    def sample(self) -> Sample:
        return self.tapped if self.real else self.rolled

    @property
    def counts(self) -> list[int]:
        """Of each total in the span."""
        counts = [0] * len(self.dice_set.span)
        for cell, times in Counter(self.sample.cells).items():
            counts[sum(self.grid.outcomes[cell]) - self.dice_set.count] += times
        return counts

    @property
    def throws(self) -> list[Throw]:
        return self._throws_of(self.sample)

    @property
    def code(self) -> str | None:
        if not self.sample.cells or len(self.dice_set.span) > codes.MOST_TOTALS:
            return None
        return codes.write(self.dice_set, codes.Tally(self.sample.tag, tuple(self.counts)))

    def choose_seed(self, seed: object) -> None:
        if whole(seed, "seed", 0, MAX_SEED) == self.seed:
            return
        if self.rolled.cells:
            raise ValueError("Your rolls came from this seed. Start afresh to choose another.")
        self._reseed(seed)

    def _reseed(self, seed: object) -> None:
        self.seed = secrets.randbelow(10**6) if seed is None else whole(seed, "seed", 0, MAX_SEED)
        self._luck, self.tested = Random(self.seed), None
        self.rolled = Sample(int(Random(f"tag {self.seed}").random() * codes.TAGS))

    def use_real_dice(self, real: bool) -> None:
        self.real, self.tested = real, None

    def roll(self, times: object) -> list[Throw]:
        number = whole(times, "The number of rolls", 1, self._most_at_once)
        self._make_room(self.rolled, number)
        self.use_real_dice(False)
        return self._add(self.dice_set.roll(self._luck, number))

    def tap(self, faces: object) -> None:
        dice_set = self.dice_set
        if not isinstance(faces, list) or len(faces) != dice_set.count:
            raise ValueError(f"A roll has a face for each of {dice_set.name}, not {quote(faces)}.")
        throw = tuple(whole(face, "A face", 1, dice_set.sides) for face in faces)
        if not self.known.weight(throw):
            raise ValueError(f"These dice cannot show {quote(faces)}: a face has no weight.")
        self._make_room(self.tapped, 1)
        self.use_real_dice(True)
        self._add([throw])

    def undo_tap(self) -> None:
        del self.tapped.cells[-1:], self.tapped.faces[-self.dice_set.count :]
        self.tapped.last, self.tested = (), None

    def predict(self, bars: object) -> None:
        """Bars that are left out stay as they are."""
        self.prediction |= read_bars(bars, self.dice_set.span)

    @property
    def _most_at_once(self) -> int:
        return min(MOST_ROLLS, MOST_DICE_AT_ONCE // self.dice_set.count)

    @property
    def _first_event(self) -> Cells:
        """With several dice, a total marked in advance would hint at what is being predicted."""
        return self.grid.making({self.dice_set.sides} if self.dice_set.count == 1 else set())

    def _throws_of(self, sample: Sample) -> list[Throw]:
        return list(zip(*[iter(sample.faces)] * self.dice_set.count, strict=True))

    def _add(self, throws: list[Throw]) -> list[Throw]:
        self.sample.cells += map(self.grid.cell, throws)
        self.sample.faces.extend(chain.from_iterable(throws))
        self.sample.last = throws[-1]
        return throws

    def _make_room(self, sample: Sample, rolls: int) -> None:
        if len(sample.cells) + rolls > MOST_ROLLS:
            raise ValueError(f"A lab holds {MOST_ROLLS:,} rolls. Start afresh to roll more.")
