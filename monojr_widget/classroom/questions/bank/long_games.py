"""Does the Free Parking jackpot make the game last for ever?"""

from fractions import Fraction

from ..exercise import Exercise, ask
from ..variants import Pick

SALARY = 200


def one_long_game(pick: Pick) -> Exercise:
    a, b, c, d = pick([(60, 40, 80, 70), (55, 35, 90, 65), (50, 45, 75, 60), (70, 30, 95, 85)])
    longest = pick([1000, 500, 750, 1500, 2000])
    lengths = [a, b, longest, c, d]
    mean, median = Fraction(sum(lengths), 5), sorted(lengths)[2]
    unsorted = "Put the games in order before you pick the middle one."
    return ask(
        f"Five games last {a}, {b}, {longest}, {c} and {d} rounds. "
        "By how many rounds is the mean greater than the median?",
        mean - median,
        slips=[
            (mean, "That is the mean. Now take away the median."),
            (median, "That is the median. Take it away from the mean."),
            (longest - mean, unsorted),
            (mean - longest, unsorted),
        ],
        hint="The mean is the total divided by 5. The median is the middle game, in order.",
    )


def money_in_and_out(pick: Pick) -> Exercise:
    taxes, rent = pick([50, 40, 60, 70]), pick([90, 100, 110, 120])
    laps = pick([10, 5, 20, 30])
    return ask(
        f"Ana and Ben play with no jackpot. On each lap, each collects ${SALARY} at GO, pays "
        f"${taxes} in taxes, and pays ${rent} in rent to the other. Both go round {laps} times. "
        "By how many dollars does their total cash grow?",
        2 * laps * (SALARY - taxes),
        slips=[
            (2 * laps * (SALARY - taxes - rent), "One pays the rent, but the other receives it."),
            (laps * (SALARY - taxes), "That is for one player. Add the other."),
            (2 * laps * SALARY, "That would be right if a jackpot gave the taxes back."),
            (2 * (SALARY - taxes), "That is for one lap."),
        ],
        hint="Which money comes in from the bank, which goes out, and which only changes hands?",
    )


def still_going(pick: Pick) -> Exercise:
    going, limit = pick([124, 118, 131, 137, 142]), pick([1000, 500, 2000])
    return ask(
        f"Of 1,000 games, {going} are still going after {limit:,} rounds. Suppose that you could "
        f"play on for ever. How does the number that never end compare with {going}? "
        "Say only what is certain.",
        "at most",
        choices=("exactly", "at least", "at most"),
        slips=[
            ("exactly", f"Could one of them end in round {limit + 1:,}?"),
            ("at least", "Could a game that has already ended go on for ever?"),
        ],
        hint="As you play on, can the number that are still going rise? Can it fall?",
    )


QUESTIONS = (one_long_game, money_in_and_out, still_going)
