"""Numbered games between bots that all start from one position."""

from contextlib import suppress
from dataclasses import dataclass, replace

from ..core.luck import MAX_SEED, game_key
from ..core.moves import UNTOLD, Move, Verb, simple
from ..core.state import Step, due
from ..play.history.tree import Moment, after_moves, first_moment
from ..play.match import Match
from ..play.moves.autoplay import MAX_ROUNDS, EndlessTurn, automatic_move
from ..play.seats import Seat
from ..play.setup import Setup
from ..play.timed import Timed, ending_with, timed


@dataclass(frozen=True, eq=False)
class Series:
    """Game `n` is settled by the setup's seed and `n` alone, whoever plays it and when."""

    setup: Setup
    moment: Moment
    moves: tuple[Move, ...] = ()  # that led to the position, so that a game can be reopened
    max_rounds: int = MAX_ROUNDS  # counted from the position
    rolls_first: bool = False  # whether the roll that is due comes before any bot's dealing
    timed: Timed | None = None  # once time is up, `setup` has the last round as its limit
    untimed: Setup | None = None  # and this is what it was before

    @property
    def last_round(self) -> int:
        return max(self.moment.state.round_number, 1) + self.max_rounds - 1

    @property
    def has_learners(self) -> bool:
        return any(callable(seat.strategy) for seat in self.setup.seats)

    @property
    def real_setup(self) -> Setup:
        """With no round limit but the edition's own."""
        return self.untimed or self.setup

    @property
    def is_out_of_time(self) -> bool:
        """Whether the last round has been played, so that nobody will roll again."""
        last = self.timed.last_round if self.timed else None
        return last is not None and max(self.moment.state.round_number, 1) > last

    @property
    def is_called(self) -> bool:
        """Whether the clock ends the game here, with no question left to answer."""
        state = self.moment.state
        return self.is_out_of_time and not state.over and due(state).step == Step.ROLL

    def at(self, moment: Moment) -> "Series":
        """The same games, from another position of the same match."""
        return Series(self.setup, moment, timed=self.timed, untimed=self.untimed)

    def after(self, move: Move | None) -> "Series":
        """The same games, once this is played. A plain `roll` comes before any dealing."""
        if move is None:
            return self
        if move.value == UNTOLD:
            return replace(self, rolls_first=True)
        return self.at(after_moves(self.real_setup, self.moment, [move], None))

    def as_played(self) -> "Series":
        """Out of time, whatever has been asked is answered, and then time is called."""
        if not self.is_out_of_time:
            return self
        setup, moment, moves = self.real_setup, self.moment, self.moves
        while not moment.state.over:
            task = due(moment.state)
            answer = None if task.step == Step.ROLL else automatic_move(self.setup, *moment)
            move = answer or simple(Verb.TIME, task.seat, 0)
            moment, moves = after_moves(setup, moment, [move], None), (*moves, move)
        return Series(setup, moment, moves)

    def reopen(self, number: int) -> Match:
        """Play one game again, keeping its moves. The cursor is left at its end."""
        if self.is_out_of_time:
            return self.as_played().reopen(number)
        match = Match(self.setup.numbered(number))
        for move in self.moves:
            match.cursor.goto(match.tree.grow(match.cursor.node, move))
        if self.rolls_first:
            match.play("roll")
        with suppress(EndlessTurn):
            match.advance(rounds=self.last_round + 1 - max(match.state.round_number, 1))
        return match


def from_the_start(setup: Setup, max_rounds: int = MAX_ROUNDS) -> Series:
    return Series(setup, first_moment(setup), max_rounds=max_rounds)


def from_here(match: Match, seed: int | None = None, *, own_strategies: bool = False) -> Series:
    """Other futures of the cursor's position, with the default bot in each person's seat.

    The built-in behind a learner's function takes that seat, unless `own_strategies` is set.
    Once a clock has run out, they end where the real game will.
    """
    line = match.cursor.line[: match.cursor.depth + 1]
    moves = tuple(node.move for node in line if node.move)
    setup, clock = _imagined(match.setup, seed, own_strategies), timed(match)
    series = Series(setup, match.moment, moves, timed=clock)
    if clock and clock.last_round:
        return replace(series, setup=ending_with(setup, clock.last_round), untimed=setup)
    return series


def _imagined(setup: Setup, seed: int | None, own_strategies: bool) -> Setup:
    def bot(seat: Seat) -> Seat:
        stays = own_strategies and callable(seat.strategy)
        return seat if stays else seat.stand_in(setup.edition.game)

    # Hashed, so that even the game's own seed does not deal the dice that it has in store.
    unrelated = game_key(setup.key, seed or 0) & MAX_SEED
    return replace(setup, seats=tuple(map(bot, setup.seats)), dice="computer", seed=unrelated)
