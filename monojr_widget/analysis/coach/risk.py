"""What the next roll may cost in rent."""

from collections.abc import Generator
from fractions import Fraction
from typing import NamedTuple

from ...core.events import Paid, Reason
from ...core.state import State
from ...play.setup import Setup
from ..odds.horizon import Horizon
from ..odds.walk import Walk
from ..single_player import made_rich


class Risk(NamedTuple):
    chance: Fraction  # of paying any
    worst: int


def rent_risk(setup: Setup, state: State) -> Generator[None, None, Risk | None]:
    """Exact, with the cards. None if the odds leave too much out."""
    walk = Walk(setup, made_rich(state), Horizon("roll", policy="decline"))
    yield from walk.steps()
    weight = worst = 0
    for edge, ways in walk.edges():
        rents = [e.amount for e in edge.events if type(e) is Paid and e.reason == Reason.RENT]
        if rents:
            weight, worst = weight + ways, max(worst, *rents)
        yield
    return None if walk.doubt else Risk(Fraction(weight, walk.denominator), worst)
