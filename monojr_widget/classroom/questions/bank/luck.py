"""Luck or skill?"""

from ..exercise import Exercise, ask, ask_about
from ..variants import Pick
from .engine import in_words, rents_from_lunch, roll_from_lunch, successes

Numbers = tuple[tuple[int, ...], int]  # Ana's booths, and Ben's cash


def knocked_out(pick: Pick) -> Exercise:
    picked = pick([((11, 14, 15), 3), ((11, 12, 14), 3), ((11, 12, 14, 15), 4), ((12, 15), 3)])
    instead: dict[Numbers, Numbers] = {
        ((11, 14, 15), 3): ((11, 14, 15), 6),
        ((11, 12, 14), 3): ((11, 12, 14), 4),
        ((11, 12, 14, 15), 4): ((11, 12, 14, 15), 6),
    }
    return ask_about(picked, _knocked_out, instead)


def _knocked_out(numbers: Numbers) -> Exercise:
    booths, cash = numbers
    return ask(
        f"Ben has ${cash}, and is out if he is left with nothing. On this roll of one die he pays "
        f"{in_words(rents_from_lunch(booths))}, and otherwise nothing. "
        "What is the chance that the roll puts him out?",
        roll_from_lunch(booths, cash).out,
        slips=[
            (roll_from_lunch(booths, 1).out, "That is any rent at all. Which can he survive?"),
            (roll_from_lunch(booths, cash + 1).out, "Paying his last dollar puts him out too."),
        ],
        hint="Go through the six rolls, and see what he would have left.",
    )


def upset(pick: Pick) -> Exercise:
    percent = pick([60, 55, 65, 70, 75, 80])
    wins = successes(3, 100 - percent)
    return ask(
        f"Ana is the better player: she beats Ben in {percent}% of games, with no ties. "
        "They play three games. What is the chance that Ben wins at least two?",
        wins[2] + wins[3],
        places=3,
        slips=[
            (wins[2], "That is exactly two. He might win all three."),
            (successes(2, 100 - percent)[2], "That is the first two games. Any two would do."),
            (successes(1, 100 - percent)[1], "That is for one game."),
        ],
        hint="List the eight ways that three games can go, with the chance of each.",
    )


QUESTIONS = (knocked_out, upset)
