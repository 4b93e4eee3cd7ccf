"""Counting how often rivals will land on each square."""

from collections import Counter
from collections.abc import Generator
from dataclasses import replace

from ...core.luck import new_luck
from ...core.plain import clone
from ...core.state import State, Step, is_rent_throw
from ...core.turns import begin
from ...play.history.tree import Moment
from ...simulation.engines import choose_engine
from ...simulation.series import Series
from ..landing_rates import Landings
from ..odds.horizon import Horizon
from ..odds.trials import RICH, Trials

TURNS_TO_TRY = {"compiled": 400_000, "python": 8_000}
LONG_RUN = 1_000  # turns, after which it hardly matters where a pawn began
TO_SET_UP = 20  # a trial costs as much as so many more turns


def rivals_landings(series: Series, seat: int) -> Generator[None, None, Landings | None]:
    """Each rival plays alone, and never runs out of money. None if a turn might not end."""
    state, budget = series.moment.state, TURNS_TO_TRY[choose_engine(series)]
    rivals = [n for n in range(state.seats) if n != seat and not state.players[n].out]
    limited = series.is_out_of_time or series.setup.edition.board.rounds
    turns = {n: turns_left(series, n) for n in rivals} if limited else {rivals[0]: LONG_RUN}
    counts: Counter[int] = Counter()
    for rival in filter(turns.get, turns):
        tried = min(turns[rival], LONG_RUN)
        trials = Trials(_alone(series, rival), Horizon("turn", tried, "bail"))
        yield from trials.grow(1 + budget // len(turns) // (tried + TO_SET_UP))
        if trials.endless:
            return None
        scale = (turns[rival] if limited else 1) / (tried * trials.done)
        counts.update({square: scale * count for square, count in trials.landings.items()})
    return Landings(len(rivals), sum(turns.values()) if limited else None, dict(counts))


def turns_left(series: Series, seat: int) -> int:
    """Under a round limit. The turn in progress counts if it has a roll to come."""
    state = series.moment.state
    if series.is_out_of_time:
        return 0
    is_later = (seat - state.first) % state.seats > (state.turn - state.first) % state.seats
    in_this_round = _will_roll(state) if seat == state.turn else is_later
    return series.setup.edition.board.rounds - state.round_number + in_this_round


def _will_roll(state: State) -> bool:
    waiting = state.tasks[: state.pending]
    is_due = any(task.step == Step.ROLL and not is_rent_throw(task) for task in waiting)
    return is_due or bool(getattr(state, "rolls_again", 0))


def _alone(series: Series, rival: int) -> Series:
    setup, (state, _, memory) = series.real_setup, series.moment
    start = replace(setup.rules.holdings(state), cash=(RICH,) * state.seats)
    alone = setup.rules.set_up(setup.edition.board, state.seats, start)
    alone.decks = clone(state).decks
    begin(alone, rival)
    return series.at(Moment(alone, new_luck(), memory))
