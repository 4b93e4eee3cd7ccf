"""Who is winning: the share of games that each seat wins when bots play on from here."""

from ..core.state import State
from ..play.setup import Setup
from ..simulation.estimates import Estimate
from ..simulation.loop import outcome
from ..simulation.outcomes import WIN, part_won


def certain_wins(state: State) -> list[Estimate] | None:
    """A finished game needs no simulating."""
    if not state.over:
        return None
    shares = (part_won(outcome(state)[1], seat) / WIN for seat in range(state.seats))
    return [Estimate(share, share, share) for share in shares]


def assumed_bots(real: Setup, imagined: Setup) -> dict[int, str]:
    """The built-in strategy that stands in for each seat that is not played as it really is."""
    seats = enumerate(zip(real.seats, imagined.seats, strict=True))
    return {seat: str(bot.strategy) for seat, (player, bot) in seats if player != bot}
