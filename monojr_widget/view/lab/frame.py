"""All that the page is told. Until the answer is revealed, none of it depends on the weights."""

from ...classroom.fresh_start import pupil
from ...classroom.lab import Lab
from ...classroom.lab_part import Part
from ...classroom.lessons import ON_A_PAGE
from ...protocol.lab import DiceFrame, PartFrame, WholeFrame
from ..work import keeping
from . import words
from .event import event_board, running_figure
from .repeat import repeat_view
from .totals import predicted, totals_figure

LONGEST_NAME = 30  # in a file's name


def frame(lab: Lab) -> WholeFrame:
    return {
        **_dice_frame(lab),
        "code": lab.code,
        "label": f"{pupil(lab)[:LONGEST_NAME]} {lab.id[:6]}",
        "totals": totals_figure(lab),
        "running": running_figure(lab) if lab.event else None,
        "board": event_board(lab),
        "repeat": repeat_view(lab),
    }


def part_frame(lab: Lab, part: Part) -> PartFrame:
    seen = part.seen(lab)
    has_chart = part.has("predict") or not part.has("events")
    return {
        **_dice_frame(seen),
        "seed": None,
        "keeping": keeping(lab),  # the copy has no file
        "warning": lab.warning,
        "parts": part.names,
        "upTo": part.up_to,
        "predicts": part.has("predict") and not lab.revealed,
        "another": part.offers_another(lab),
        "totals": totals_figure(seen) if has_chart else None,
        "board": event_board(seen) if part.has("events") else None,
    }


def _dice_frame(lab: Lab) -> DiceFrame:
    dice_set, rolls = lab.known, len(lab.sample.cells)
    return {
        "title": words.describe(lab),
        "count": dice_set.count,
        "sides": dice_set.sides,
        "mystery": lab.mystery,
        "revealed": lab.revealed,
        "real": lab.real,
        # A mystery may have been picked by the seed, which would then be the key to it.
        "seed": None if lab.secret or ON_A_PAGE.get() else str(lab.seed),
        "rolls": rolls,
        "last": list(lab.sample.last),
        "lastTotal": sum(lab.sample.last),
        "predicted": predicted(lab.prediction),
        "verdict": words.verdict(lab.counts, dice_set.fair) if lab.tested == rolls > 0 else "",
        "secret": words.secret_told(dice_set) if lab.mystery and lab.revealed else "",
        "work": lab.id,
        "keeping": keeping(lab),
        "warning": lab.warning,
    }
