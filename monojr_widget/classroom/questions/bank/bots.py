"""Write a bot and test it."""

from ....simulation.estimates import share
from ..exercise import Exercise, ask
from ..variants import Pick
from .engine import successes

VERDICTS = ("better", "worse", "unclear")


def read_an_interval(pick: Pick) -> Exercise:
    wins, games = pick([(58, 100), (540, 1000), (450, 1000), (21, 50), (230, 400), (170, 400)])
    _, low, high = share(wins / games, games)
    return ask(
        f"Your bot wins {wins} of {games:,} games against mine, going first in half of them. "
        f"The 95% interval is {low:.1%} to {high:.1%}. How does yours compare with mine?",
        "better" if low > 0.5 else "worse" if high < 0.5 else "unclear",
        choices=VERDICTS,
        hint="Equal bots would each win 50%. Where is that, compared with the whole interval?",
    )


def false_alarm(pick: Pick) -> Exercise:
    tests = pick([10, 5, 8, 12, 15, 18])
    alarms = successes(tests, 5)
    return ask(
        f"You test {tests} bots, each on new dice. None is really better or worse than the old "
        "one, but each test has a 5% chance of saying so. What is the chance of at least one "
        "false alarm?",
        1 - alarms[0],
        places=2,
        slips=[
            (tests / 20, "Adding the chances counts some outcomes twice. Try the opposite event."),
            (alarms[1], "That is exactly one alarm. Two or more would count too."),
            ("5%", "That is for one test. Each new test is another chance to be fooled."),
        ],
        hint="First find the chance that no test gives a false alarm.",
    )


QUESTIONS = (read_an_interval, false_alarm)
