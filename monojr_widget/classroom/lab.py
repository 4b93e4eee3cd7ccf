"""An experiment in progress: a prediction, the rolls so far, an event, and the class's results."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from threading import RLock

from ..core.errors import quote, whole
from ..core.luck import MAX_SEED
from . import codes
from .dice import Handful, Throw
from .grid import Cells, Grid
from .pooling.pool import Pool

MOST_ROLLS = codes.MOST_ROLLS
MOST_DICE_AT_ONCE = 2_000_000
_LOCK = RLock()  # clicks can arrive on another thread while a cell runs


@dataclass
class Sample:
    tag: int  # tells a hand-in pasted twice from another group's equal tally
    cells: list[int] = field(default_factory=list)
    last: Throw = ()


class Lab:
    """The computer's rolls and those of real dice are kept apart."""

    def __init__(self, handful: Handful, seed: int | None, mystery: bool = False) -> None:
        self.handful, self.grid, self.mystery = handful, Grid(handful), mystery
        self.revealed = self.real = False
        self.prediction: dict[int, float] = {}
        # With several dice, a total marked in advance would hint at what is being predicted.
        self.event = self.grid.making({handful.sides} if handful.count == 1 else set())
        self.given: Cells = frozenset()  # none chosen: nothing is given
        self.tested: int | None = None  # the number of rolls when fairness was last asked about
        self.pool: Pool | None = None
        self.simulations = 0  # how often the class was simulated afresh
        self.watchers: list[Callable[[], None]] = []
        self._tapped = Sample(secrets.randbelow(codes.TAGS))
        self.reseed(seed)

    @contextmanager
    def changing(self) -> Iterator["Lab"]:
        with _LOCK:
            yield self
            for watcher in self.watchers:
                watcher()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"watchers": []}

    @property
    def secret(self) -> bool:
        return self.mystery and not self.revealed

    @property
    def known(self) -> Handful:
        """The dice as far as anyone may know them."""
        return self.handful.fair if self.secret else self.handful

    @property
    def condition(self) -> Cells:
        return self.given or self.grid.everything

    @property
    def sample(self) -> Sample:
        return self._tapped if self.real else self._rolled

    @property
    def counts(self) -> list[int]:
        """Of each total in the span."""
        counts = [0] * len(self.handful.span)
        for cell, times in Counter(self.sample.cells).items():
            counts[sum(self.grid.outcomes[cell]) - self.handful.count] += times
        return counts

    @property
    def code(self) -> str | None:
        if not self.sample.cells or len(self.handful.span) > codes.MOST_TOTALS:
            return None
        return codes.write(self.handful, codes.HandIn(self.sample.tag, tuple(self.counts)))

    def reseed(self, seed: object = None) -> None:
        self.seed = secrets.randbelow(10**6) if seed is None else whole(seed, "seed", 0, MAX_SEED)
        self._luck, self.tested = Random(self.seed), None
        self._rolled = Sample(int(Random(f"tag {self.seed}").random() * codes.TAGS))

    def use_real_dice(self, real: bool) -> None:
        self.real, self.tested = real, None

    def start_again(self) -> None:
        if self.real:
            self._tapped, self.tested = Sample(secrets.randbelow(codes.TAGS)), None
        else:
            self.reseed()

    def roll(self, times: object) -> list[Throw]:
        most = min(MOST_ROLLS, MOST_DICE_AT_ONCE // self.handful.count)
        number = whole(times, "The number of rolls", 1, most)
        self._make_room(self._rolled, number)
        self.use_real_dice(False)
        return self._add(self.handful.roll(self._luck, number))

    def tap(self, faces: object) -> None:
        handful = self.handful
        if not isinstance(faces, list) or len(faces) != handful.count:
            raise ValueError(f"A roll has a face for each of {handful.name}, not {quote(faces)}.")
        throw = tuple(whole(face, "A face", 1, handful.sides) for face in faces)
        if not self.known.weight(throw):
            raise ValueError(f"These dice cannot show {quote(faces)}: a face has no weight.")
        self._make_room(self._tapped, 1)
        self.use_real_dice(True)
        self._add([throw])

    def undo_tap(self) -> None:
        del self._tapped.cells[-1:]
        self._tapped.last, self.tested = (), None

    def predict(self, bars: object) -> None:
        """Each bar is [total, share]. Those left out stay as they are."""
        if not isinstance(bars, list) or not all(map(self._is_bar, bars)):
            raise ValueError(f"A prediction lists [total, share from 0 to 1], not {quote(bars)}.")
        self.prediction |= {total: float(share) for total, share in bars}

    def _is_bar(self, bar: object) -> bool:
        match bar:
            case [int(total), int(share) | float(share)]:
                return total in self.handful.span and 0 <= share <= 1
        return False

    def _add(self, throws: list[Throw]) -> list[Throw]:
        self.sample.cells += map(self.grid.cell, throws)
        self.sample.last = throws[-1]
        return throws

    def _make_room(self, sample: Sample, rolls: int) -> None:
        if len(sample.cells) + rolls > MOST_ROLLS:
            raise ValueError(f"A lab holds {MOST_ROLLS:,} rolls. Start again to roll more.")
