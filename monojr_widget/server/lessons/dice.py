"""Dice as a lesson of one step, in which each pupil has a lab of them with rolls of her own."""

from pathlib import Path

from ...classroom.autosave import seal, unseal
from ...classroom.lab import Lab
from ...classroom.lessons.notebook import Code, Lesson, Step
from ...core.errors import RecordError
from ...storage.saveable import DAMAGE, Saved
from ...view.lab.words import describe
from ..state_file import PRIVATE, StateFormat

FORMAT = StateFormat("monojr-live-dice", 1)
HOSTED = PRIVATE / "dice.json"  # all that the class has had, so that each has its own name

CELL = """
import monojr_widget as mj

dice = mj.dice({count}, {sides}, weights={weights}, mystery={mystery}, autosave="rolls.json")
if {real} and dice._lab.is_blank:
    with dice._lab.changing() as lab:
        lab.use_real_dice(True)
dice
"""


def lesson_of(lab: Lab, folder: Path) -> Lesson:
    """The same dice give the same lesson, so the class carries on with them."""
    file = folder / HOSTED
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # as the room makes it
    hosted = _read(file)
    _resume_mystery(lab, hosted)
    dice = _described(lab)
    if dice not in hosted:
        hosted.append(dice)
        FORMAT.write(file, {"sealed": seal({"dice": hosted}, FORMAT.name)})
    so_far = hosted[: hosted.index(dice) + 1]
    alike = sum(each["title"] == dice["title"] for each in so_far)
    title = dice["title"] if alike == 1 else f"{dice['title']} ({alike})"
    step = Step(title, (Code(1, CELL.format(**dice, real=lab.real), hidden=True),))
    return Lesson(f"dice-{len(so_far)}", folder.resolve() / "dice", title, "", True, (step,))


def _described(lab: Lab) -> Saved:
    dice = lab.dice_set
    return {
        "title": describe(lab),
        "count": dice.count,
        "sides": dice.sides,
        "weights": list(dice.weights),
        "mystery": lab.secret,
        "drawn": lab.has_more_mysteries,
    }


def _resume_mystery(lab: Lab, hosted: list[Saved]) -> None:
    """`mj.dice(mystery=True)` draws new weights each time that its cell is run, as after a restart.

    If nothing has been done with those, the teacher's dice take the weights that her class has.
    """
    if lab.has_more_mysteries and lab.secret and lab.is_blank and not lab.copies:
        ours = _described(lab)
        if same := [each for each in hosted if each | {"weights": ours["weights"]} == ours]:
            with lab.changing():
                lab.restore(lab.saved() | {"weights": same[-1]["weights"]})


def _read(file: Path) -> list[Saved]:
    if not file.exists():
        return []
    try:
        return list(unseal(FORMAT.read(file)["sealed"], FORMAT.name)["dice"])
    except DAMAGE:  # starting a new list would give these dice another's rolls
        raise RecordError(
            f"The list of dice in {file} is damaged, or from a later version of monojr-widget. "
            "Put back a copy of it, or use another folder. Nothing was changed."
        ) from None
