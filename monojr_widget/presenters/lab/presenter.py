"""Python's side of a dice lab, whether a notebook shows it or a page of the site does."""

from collections.abc import Callable, Sequence
from typing import Any

from ...classroom.lab import Lab
from ...protocol.lab import LabFrame
from ...protocol.messages import Reply
from ...protocol.updates import LabUpdate
from ...protocol.validation import action_in, handle
from ...view.lab.frame import frame
from ...view.lab.pooled import class_results
from ..guests import Allowed, admit, shown_warning
from ..replies import replying
from .actions import ACTIONS


class LabPresenter:
    """Its host sends an `update` after each change to the lab, and hands it each message."""

    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.allowed: Allowed = None
        self._pooled: object = None  # what the class was drawn from, since it is slow to draw

    def update(self) -> LabUpdate:
        lab = self.lab
        if self.allowed is not None:  # the seed can be worked out from a code
            return {"frame": self._as_allowed({**frame(lab), "code": None})}
        update: LabUpdate = {"frame": frame(lab)}
        if self._pooled != (pooled := (lab.class_rolls, lab.revealed, lab.simulations)):
            update["results"] = class_results(lab, lab.class_rolls) if lab.class_rolls else None
            self._pooled = pooled
        return update

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        with replying(message, send, self.allowed):
            admit(message, self.allowed)
            name, value = action_in(message, ACTIONS)
            with self.lab.changing() as lab:
                self._check(name, value)
                handle(ACTIONS[name], lab, name, _with_files(value, buffers))

    def _as_allowed(self, shown: LabFrame) -> LabFrame:
        if self.allowed is not None:
            shown["can"], shown["seed"] = sorted(self.allowed), None
            shown["warning"] = shown_warning(shown["warning"], self.allowed)
        return shown

    def _check(self, action: str, value: Any) -> None:
        """The whole lab takes any action."""


def _with_files(value: Any, buffers: Sequence[Any]) -> Any:
    """Files come as buffers, one for each of the first items of the value."""
    if not buffers:
        return value
    files = [{**value[n], "data": bytes(data)} for n, data in enumerate(buffers)]
    return files + value[len(files) :]
