"""Is going first fair?"""

from ....simulation.estimates import share
from ..exercise import Exercise, ask, ask_about
from ..variants import Pick
from .engine import successes


def lucky_streak(pick: Pick) -> Exercise:
    picked = pick([(4, 3), (3, 2), (3, 3), (4, 2), (5, 4), (4, 4)])
    return ask_about(picked, _lucky_streak, instead={(3, 3): (3, 1), (4, 4): (4, 1)})


def _lucky_streak(numbers: tuple[int, int]) -> Exercise:
    games, least = numbers
    wins = successes(games, 50)
    return ask(
        f"A game for two is perfectly fair, with no ties. You play it {games} times. "
        f"What is the chance that the first player wins at least {least} of them?",
        sum(chance for won, chance in wins.items() if won >= least),
        places=3,
        slips=[(wins[least], f"That is exactly {least}. More wins would count too.")],
        hint="List every way that the games could go, such as win, lose, win.",
    )


def margin(pick: Pick) -> Exercise:
    games = pick([400, 100, 900, 1600, 2500])
    wins = games * pick([54, 52, 55, 56, 58]) // 100
    return ask(
        f"The first player wins {wins:,} of {games:,} games. Take the margin of error to be "
        "1 divided by the square root of the number of games. What is the low end of the interval?",
        wins / games - games**-0.5,
        places=3,
        slips=[
            (wins / games + games**-0.5, "That is the high end."),
            (games**-0.5, "That is the margin. Take it away from the share of wins."),
            (wins / games, "That is the share of wins. Now take away the margin."),
        ],
        hint="Find the share of wins, find the margin, and subtract.",
    )


def convincing(pick: Pick) -> Exercise:
    wins, games = pick([(13, 20), (5300, 10_000), (30, 50), (56, 100), (1100, 2000), (560, 1000)])
    return ask(
        f"In another game for two, the first player wins {wins:,} of {games:,}. "
        "Does a 95% interval rule out a fair game?",
        "yes" if share(wins / games, games).low > 0.5 else "no",
        choices=("yes", "no"),
        hint="Work out the interval, as in the last question. Is 50% inside it?",
    )


QUESTIONS = (lucky_streak, margin, convincing)
