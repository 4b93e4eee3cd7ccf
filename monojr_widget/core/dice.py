"""Dice, fair or loaded. A throw is one number, with a digit in base `PLACE` for each die."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from .plain import Room

MAX_DICE = 6
MAX_SIDES = 100
PLACE = 128  # above MAX_SIDES, and quick to divide by


@dataclass(slots=True)
class Dice:
    count: int
    sides: int
    weights: Annotated[list[int], Room(MAX_SIDES)]  # of face 1, face 2, ...
    total_weight: int
    loaded: int  # whether any weight is not 1


def total(throw: int) -> int:
    pips = 0
    while throw:
        pips += throw % PLACE
        throw //= PLACE
    return pips


def is_double(throw: int) -> bool:
    """Two or more dice, all alike."""
    face, rest = throw % PLACE, throw // PLACE
    while rest >= PLACE and rest % PLACE == face:
        rest //= PLACE
    return rest == face


def can_throw(dice: Dice, throw: int) -> bool:
    for _ in range(dice.count):
        face = throw % PLACE
        if not 1 <= face <= dice.sides or dice.weights[face - 1] == 0:
            return False
        throw //= PLACE
    return throw == 0


def throw_of(faces: Iterable[int]) -> int:
    throw = 0
    for face in faces:
        throw = throw * PLACE + face
    return throw


def faces_of(throw: int) -> list[int]:
    return [*faces_of(throw // PLACE), throw % PLACE] if throw else []


def possible_faces(dice: Dice) -> list[int]:
    return [face for face, weight in enumerate(dice.weights, 1) if weight]


def possible_totals(dice: Dice) -> set[int]:
    totals = {0}
    for _ in range(dice.count):
        totals = {pips + face for pips in totals for face in possible_faces(dice)}
    return totals
