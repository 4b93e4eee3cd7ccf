"""`Dice.show`: part of a lab, for one step of a lesson."""

from typing import Any

from ...classroom.lab import Lab
from ...classroom.lab_part import Part
from ...view.lab.words import describe
from ...view.text.questions import card
from ..results.interactive import Interactive


class LabPart(Interactive):
    """Some of a dice lab's controls, on the lab's own work. Get one from its dice's `show`.

    Example:
        >>> mj.dice(2).show("predict", "roll")
        Two fair dice: predict, roll.
    """

    def __init__(self, lab: Lab, part: Part) -> None:
        self._lab, self._part = lab, part

    def __repr__(self) -> str:
        return f"{describe(self._part.seen(self._lab))}: {', '.join(self._part.names)}."

    def _repr_html_(self) -> str:
        return card(repr(self))

    def _presenter(self) -> Any:
        from ...presenters.lab.part import PartPresenter

        return PartPresenter(self._lab, self._part)
