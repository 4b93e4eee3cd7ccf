"""What is a booth worth?"""

from fractions import Fraction

from ..exercise import Exercise, ask
from ..variants import Pick
from .engine import in_words, rents_from_lunch, roll_from_lunch


def expected_rent(pick: Pick) -> Exercise:
    booths = pick([(11, 12, 14), (11, 14), (12, 15), (11, 12, 15), (11, 12, 14, 15)])
    rents, odds = rents_from_lunch(booths), roll_from_lunch(booths)
    return ask(
        f"{_setting(rents)} What is the expected rent, in dollars?",
        -odds.expected,
        chance=False,
        places=2,
        slips=[
            (Fraction(sum(rents.values()), len(rents)), "Count the rolls that pay nothing, too."),
            (sum(rents.values()), "That is the rent from one of each roll. What about one roll?"),
            (0, "Nothing may be the likeliest rent, but it is not the average."),
        ],
        hint="Multiply each rent by its chance, and add up the results.",
    )


def in_the_long_run(pick: Pick) -> Exercise:
    booths, visits = pick([(14, 15), (11, 12), (12, 14), (11, 15)]), pick([30, 60, 90, 120, 300])
    each = -roll_from_lunch(booths).expected
    return ask(
        f"{_setting(rents_from_lunch(booths))} If this happens {visits} times, "
        "how many dollars would you expect in all?",
        visits * each,
        slips=[(each, f"That is for one roll, and there are {visits}.")],
        hint="Find the expected rent for one roll first.",
    )


def worth_of_a_pair(pick: Pick) -> Exercise:
    first, second = pick([(14, 15), (15, 14), (11, 12), (12, 11)])
    other = pick([(), (11 if first > 13 else 14,)])
    before, after = (first, *other), (first, second, *other)
    had, has = -roll_from_lunch(before).expected, -roll_from_lunch(after).expected
    return ask(
        f"{_setting(rents_from_lunch(before))} One more booth would make a pair, and then he would "
        f"pay {in_words(rents_from_lunch(after))}. How many dollars does that booth add to your "
        "expected rent?",
        has - had,
        chance=False,
        places=2,
        slips=[
            (has, "That is the new expected rent. How much of it did you have already?"),
            (-roll_from_lunch([second]).expected, "A pair doubles the rent on both booths."),
            (-2 * roll_from_lunch([second]).expected, "Your old booth's rent goes up as well."),
        ],
        hint="Work out the expected rent before and after.",
    )


def _setting(rents: dict[int, int]) -> str:
    return f"Ben rolls one die. He pays you {in_words(rents)}, and otherwise nothing."


QUESTIONS = (expected_rent, in_the_long_run, worth_of_a_pair)
