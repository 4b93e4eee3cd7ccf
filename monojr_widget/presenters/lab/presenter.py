"""Python's side of a dice lab, whether a notebook shows it or a page of the site does."""

from collections.abc import Callable, Sequence
from typing import Any

from ...classroom.lab import Lab
from ...protocol.messages import Reply
from ...protocol.updates import LabUpdate
from ...protocol.validation import action_in, handle
from ...view.lab.frame import frame
from ...view.lab.pooled import class_results
from ..replies import replying
from .actions import ACTIONS


class LabPresenter:
    """Its host sends an `update` after each change to the lab, and hands it each message."""

    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self._pooled: object = None  # what the class was drawn from, since it is slow to draw

    def update(self) -> LabUpdate:
        lab = self.lab
        update: LabUpdate = {"frame": frame(lab)}
        if self._pooled != (pooled := (lab.class_rolls, lab.revealed, lab.simulations)):
            update["results"] = class_results(lab, lab.class_rolls) if lab.class_rolls else None
            self._pooled = pooled
        return update

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        with replying(message, send):
            name, value = action_in(message, ACTIONS)
            with self.lab.changing() as lab:
                self._check(name, value)
                handle(ACTIONS[name], lab, name, _with_files(value, buffers))

    def _check(self, action: str, value: Any) -> None:
        """The whole lab takes any action."""


def _with_files(value: Any, buffers: Sequence[Any]) -> Any:
    """Files come as buffers, one for each of the first items of the value."""
    if not buffers:
        return value
    files = [{**value[n], "data": bytes(data)} for n, data in enumerate(buffers)]
    return files + value[len(files) :]
