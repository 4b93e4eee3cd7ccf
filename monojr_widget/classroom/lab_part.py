"""As much of a lab as one step of a lesson needs."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal, TypeAlias, cast, get_args

from ..core.errors import one_of, whole
from ..core.words import listed, several
from .lab import MOST_ROLLS, Lab, Sample

PartName: TypeAlias = Literal["predict", "roll", "tap", "reveal", "events"]
NAMES: tuple[PartName, ...] = get_args(PartName)


@dataclass(frozen=True)
class Part:
    names: tuple[PartName, ...]
    up_to: int | None = None  # the most rolls that it lets the lab have

    def has(self, *names: PartName) -> bool:
        """Any of them."""
        return any(name in self.names for name in names)

    @property
    def shows_rolls(self) -> bool:
        return self.names != ("predict",)

    def awaits_bars(self, lab: Lab) -> bool:
        """Rolls would give the answer away, and a reveal ends the chance to predict."""
        return self.has("predict") and not (lab.revealed or any(lab.prediction.values()))

    def offers_another(self, lab: Lab) -> bool:
        """Another mystery, once this one's secret is out."""
        return self.has("reveal") and lab.revealed and lab.has_more_mysteries

    def seen(self, lab: Lab) -> Lab:
        """A copy to draw from, with nothing in it that this part hides."""
        seen = copy(lab)
        seen.revealed = lab.revealed and self.has("reveal", "events")
        seen.given = frozenset()
        if self.has("roll") != self.has("tap"):
            seen.real = self.has("tap")
        if not self.shows_rolls:
            seen.tapped = seen.rolled = Sample(0)
        return seen

    def make_room(self, sample: Sample, rolls: int) -> None:
        """The lab's own refusal would say to start afresh, which a part cannot do."""
        most = self.up_to or MOST_ROLLS
        room = most - len(sample.cells)
        if room <= 0:
            raise ValueError(f"You have your {several(most, 'roll')}. That is enough.")
        if rolls > room:
            raise ValueError(f"There is room for only {several(room, 'more roll')}.")


def read_part(lab: Lab, names: Sequence[object], up_to: object) -> Part:
    if not names:
        choices = listed([f'"{name}"' for name in NAMES], "or")
        raise ValueError(f"Say which parts of the lab to show: {choices}.")
    wanted = {cast(PartName, one_of(name, "A part of the lab", NAMES)) for name in names}
    most = None if up_to is None else whole(up_to, "up_to", 1, MOST_ROLLS)
    part = Part(tuple(name for name in NAMES if name in wanted), most)
    if most and not part.has("roll", "tap"):
        raise ValueError('up_to limits the rolls, so it needs the part "roll" or "tap".')
    if lab.mystery and part.has("tap"):
        raise ValueError('Only the computer can roll mystery dice. Use "roll" in place of "tap".')
    return part
