"""Estimates of what the exact odds ask, for horizons whose tree is too large."""

from array import array
from collections import Counter
from collections.abc import Collection, Iterator

from ...core.luck import game_key
from ...core.plain import clone, wrapped
from ...core.state import MAX_SQUARES
from ...simulation import compiled
from ...simulation.engines import choose_engine
from ...simulation.estimates import Estimate, mean, share, sums_of
from ...simulation.loop import MOST_AT_ONCE
from ...simulation.packing import WORD, pack
from ...simulation.series import Series
from ..single_player import with_cash
from .horizon import Horizon, outset
from .trial_loop import PER_ENDING, Findings, Plan, Trail, play_trials

MAX_TURNS = 10_000
MAX_TRIALS = 10_000_000
MAX_TURNS_IN_ALL = 200_000_000
TURNS_TO_A_STEP = {"compiled": 80_000, "python": 200}
RICH = 2**60  # more cash than any bill, and it fits in a compiled integer
_BEFORE_VISITS = 3  # numbers in `Findings`
_BEFORE_LANDINGS = _BEFORE_VISITS + MAX_SQUARES
_BEFORE_ENDINGS = _BEFORE_LANDINGS + MAX_SQUARES


class Trials:
    """Run `grow`, and then read the counts. Trial n is settled by the position, `seed` and n.

    If `seed` is None, it has the dice of the series' game n.
    """

    def __init__(
        self, series: Series, horizon: Horizon, targets: Collection[int] = (), seed: int | None = 0
    ) -> None:
        self.horizon, self.engine = horizon, choose_engine(series)
        self._series, self._targets = series, targets
        # Hashed, so that a game's own seed does not deal its own dice.
        self._seed = wrapped(series.setup.seed) if seed is None else game_key(seed, 0)
        self._single, state, self.turns = outset(series.real_setup, series.moment.state, horizon)
        self._state = with_cash(state, (RICH,) * state.seats) if horizon.until == "lap" else state
        self.done = self.jailed = self.out = 0
        self.on_target = 0  # how many landed on any of the targets
        self.endless = False  # if so, the counts mean nothing
        self.visits: Counter[int] = Counter()
        self.landings: Counter[int] = Counter()  # with a trial's second and later ones too
        self.squares: Counter[int] = Counter()  # where they ended
        self.cash: Counter[int] = Counter()  # by its change

    def grow(self, target: int) -> Iterator[None]:
        at_once = min(MOST_AT_ONCE, 1 + TURNS_TO_A_STEP[self.engine] // max(self.turns, 8))
        while self.done < target and not self.endless:
            count = min(at_once, target - self.done)
            numbers = array("q", self._play(self._plan(count)))
            endless, jailed, on_target = numbers[:_BEFORE_VISITS]
            endings = numbers[_BEFORE_ENDINGS:]
            self.squares.update(endings[::PER_ENDING])
            self.cash.update(endings[1::PER_ENDING])
            self.out += sum(endings[2::PER_ENDING])
            self.visits += Counter(dict(enumerate(numbers[_BEFORE_VISITS:_BEFORE_LANDINGS])))
            self.landings += Counter(dict(enumerate(numbers[_BEFORE_LANDINGS:_BEFORE_ENDINGS])))
            self.endless = bool(endless)
            self.jailed += jailed
            self.on_target += on_target
            self.done += count
            yield

    @property
    def expected(self) -> Estimate:
        return mean(sums_of(self.cash))

    def share(self, count: int) -> Estimate:
        return share(count / self.done, self.done)

    def _plan(self, count: int) -> Plan:
        size, until = self._single.board.size, self.horizon.until
        return Plan(
            seed=self._seed,
            first_trial=self.done,
            trials=count,
            policy=self._single.policy,
            turns=self.turns,
            one_roll=until == "roll",
            one_lap=until == "lap",
            size=size,
            decks=len(self._state.decks),
            targets=[square in self._targets for square in range(size)],
        )

    def _play(self, plan: Plan) -> bytes:
        """Returns as much of the `Findings` as was filled."""
        single, state, luck = self._single, self._state, self._series.moment.luck
        size = WORD * (_BEFORE_ENDINGS + PER_ENDING * plan.trials)
        if self.engine == "compiled":
            edition = self._series.setup.edition
            return compiled.play_trials(
                edition, size, board=single.board, first_state=state, first_luck=luck, plan=plan
            )
        trail = Trail(0, 0, 0, 0, [0] * plan.size, [0] * plan.size)
        findings = Findings(
            0, 0, 0, [0] * plan.size, [0] * plan.size, [0] * PER_ENDING * plan.trials
        )
        copies = clone(state), clone(luck), clone(state)
        play_trials(single.rules, single.board, state, luck, *copies, plan, trail, findings)
        return pack(findings)[:size]
