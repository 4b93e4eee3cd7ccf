"""The question about a sheet that is not plain, and for Python, the arguments that answer it."""

from typing import Any

from ...core.errors import DataError, one_of, quote
from ..dice import DiceSet
from .choosing import Hints, choose
from .class_rolls import ClassRolls
from .layouts import is_one_count_off
from .opening import NO_ROLLS, open_sheets
from .plan import LAYOUTS, Role, SheetPlan
from .sheets import Doubt, Sheet
from .table import letter

MOST_TRIED = 5_000  # cells, for other dice to be tried on them


def read_hints(**given: Any) -> Hints:
    if given["layout"] is not None:
        one_of(given["layout"], "layout", LAYOUTS)
    for name, value in given.items():
        takes_several = name in ("columns", "sheet")
        each = value if takes_several and isinstance(value, list | tuple) else [value]
        if value is not None and not (each and all(isinstance(text, str) for text in each)):
            wanted = "a name, or a list of them" if takes_several else "text"
            raise ValueError(f"{name} must be {wanted}, not {quote(value)}.")
        given[name] = [*dict.fromkeys(filter(None, each))] if takes_several else value
    return Hints(**given)


def question(sheet: Sheet) -> str:
    shown, answers = sheet.plan, sheet.answers
    layouts, span = {plan.layout for plan in answers}, shown.dice_set.span
    if sheet.doubt == Doubt.ANOTHER_TAB:
        return "An earlier sheet of this workbook has rolls too. Are these different rolls?"
    if not shown.found:
        ways = "as dice, as totals, or as totals and their counts"
        return f"Which columns hold the rolls? Mark them {ways}." if sheet.rows else NO_ROLLS
    if answers and "tally" not in layouts and is_one_count_off(shown, shown.used):
        return f"Are these rolls? As counts, one is missing or extra: there must be {len(span)}."
    if other := other_dice(shown):
        return f"Are these rolls of {shown.dice_set.name}? They look like rolls of {other.name}."
    if layouts == {"dice", "totals"}:
        return "Is each number one die, or the total of a roll?"
    if len(layouts) > 1:
        return "Are these rolls, or counts?"
    if len(answers) > 1:
        return "Which of these were rolled by the class?"
    if problems := shown.pool.problems:
        return f"Can {len(problems):,} of its entries be left out? {problems[0]}"
    if len(shown.used) == len(span) and Role.TOTAL not in shown.roles:
        return f"Are these counts, in order from {span[0]} to {span[-1]}?"
    return "Is it right to count it like this?"


def other_dice(plan: SheetPlan) -> DiceSet | None:
    """The nearest that make the sheet plain, if ours leave much out."""
    ours, table = plan.dice_set, plan.table
    if len(plan.slips) < 2 + len(plan.found) // 20 or table.width * table.height > MOST_TRIED:
        return None
    counts = sorted(range(6, 0, -1), key=lambda count: abs(count - ours.count))
    others = [DiceSet(count, ours.fair.weights) for count in counts]
    for other in others + [DiceSet(ours.count, (1,) * sides) for sides in (8, 10, 12, 20)]:
        _, theirs, is_certain = choose(table.source, other, Hints())
        if other != ours.fair and is_certain and not theirs.slips:
            return other
    return None


def answer(sheet: Sheet, hints: Hints) -> SheetPlan:
    """Or else an error, whose arguments have each been tried."""
    _, plan, is_certain = choose(sheet.rows, sheet.plan.dice_set, hints)
    if is_certain or sheet.has_codes:
        return sheet.plan if sheet.has_codes else plan
    ours, ways = sheet.plan.dice_set, []
    if other := other_dice(sheet.plan):
        ways.append(f"dice={other.count}" if other.sides == ours.sides else f"sides={other.sides}")
    for plan in sheet.answers:
        letters = [] if plan.table.swapped else [letter(column.place) for column in plan.used]
        for columns in ([], [column.heading for column in plan.used if column.heading], letters):
            told = hints._replace(layout=plan.layout, columns=columns)
            _, found, is_certain = choose(sheet.rows, ours, told)
            if is_certain and found.pool.counts == plan.pool.counts:
                named = f", columns={columns!r}" if columns else ""
                ways.append(f'layout="{plan.layout}"{named} to count {plan.pool.counts.total():,}')
                break
    advice = f"Add {'; or '.join(ways)}." if ways else "Correct it, or check dice= and sides=."
    raise DataError(f"{question(sheet)} {advice}")


def settled_class(name: str, data: str | bytes, dice_set: DiceSet, hints: Hints) -> ClassRolls:
    """What `read_rolls` does: it raises wherever the lab would ask."""
    sheets = open_sheets(name, data, dice_set, hints)
    if any(sheet.doubt == Doubt.ANOTHER_TAB for sheet in sheets):
        titles = [*dict.fromkeys(sheet.name.removesuffix(f" in {name}") for sheet in sheets)]
        raise DataError(
            f"There are rolls on more than one sheet. Choose with sheet={titles[0]!r}, "
            f"or pool them with sheet={titles!r}."
        )
    for sheet in (sheet for sheet in sheets if sheet.doubt):
        answer(sheet, hints)
    rolls = ClassRolls().with_sheets(sheets)
    if not rolls.pool.groups:
        causes = " ".join(map(str, rolls.pool.problems[:3]))
        raise DataError(f"No rolls could be read. {causes} Correct it, or check dice= and sides=.")
    if encoding := sheets[0].encoding:
        rolls.pool.reading += f" It was taken to be {encoding}; if names look wrong, set encoding=."
    return rolls
