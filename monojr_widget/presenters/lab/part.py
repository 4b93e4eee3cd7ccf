"""Part of a lab, which takes only the actions of the controls that it shows."""

from typing import Any

from ...classroom.lab import MOST_ROLLS, Lab
from ...classroom.lab_part import Part, PartName
from ...core.errors import whole
from ...protocol.updates import LabUpdate
from ...view.lab.frame import part_frame
from .presenter import LabPresenter

ELSEWHERE = "That cannot be done in this step."
DRAW_FIRST = "First draw the bars that you expect, on the chart."
ALWAYS = ("bringBack", "keepThis")  # or work that was set aside would be out of reach
ACTIONS_OF: dict[PartName, tuple[str, ...]] = {
    "predict": ("predict",),
    "roll": ("roll",),
    "tap": ("tap", "undo"),
    "reveal": ("reveal",),
    "events": ("mark",),
}


class PartPresenter(LabPresenter):
    def __init__(self, lab: Lab, part: Part) -> None:
        super().__init__(lab)
        self.part = part
        self._offered = {*ALWAYS, *(action for name in part.names for action in ACTIONS_OF[name])}
        if part.has("roll") and part.has("tap"):
            self._offered.add("real")
        if part.has("roll") and lab.mystery:
            self._offered.add("test")

    def update(self) -> LabUpdate:
        return {"frame": self._as_allowed(part_frame(self.lab, self.part))}

    def _check(self, action: str, value: Any) -> None:
        lab, part = self.lab, self.part
        if action not in self._offered and not (action == "afresh" and part.offers_another(lab)):
            raise ValueError(ELSEWHERE)
        match action, value:
            case "mark", {"part": "given"} | {"name": _}:
                raise ValueError(ELSEWHERE)
            case "predict", _ if lab.revealed:
                raise ValueError("You have seen the answer, so your prediction stays as it was.")
            case "roll" | "tap" | "reveal", _ if part.awaits_bars(lab):
                raise ValueError(DRAW_FIRST)
            case "roll", _:
                part.make_room(lab.rolled, whole(value, "The number of rolls", 1, MOST_ROLLS))
            case "tap", _:
                part.make_room(lab.tapped, 1)
