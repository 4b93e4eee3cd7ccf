"""Where the money went, along one line of play."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ..core.accounts import is_player
from ..core.events import Event, Paid, Reason, TurnBegan
from ..core.moves import Verb
from ..core.plain import clone
from ..core.state import State
from ..editions.squares import Square
from ..play.history.tree import Node, Tree
from ..play.ledger import Payment
from .odds.horizon import Horizon
from .odds.walk import Walk
from .policies import POLICIES
from .single_player import SinglePlayer, moves_next

ROLL = Horizon("roll")
# The payments that dice and cards bring about. The rest are a player's own doing.
BY_CHANCE = frozenset(
    Reason[name]
    for name in ("SALARY", "RENT", "FEE", "POT", "PRIZE", "TAX", "CARD", "FINE", "BANKRUPTCY")
)
COSTS = ("purchase", "auction", "building")


class Standing(NamedTuple):
    node: int
    turn: int
    cash: tuple[int, ...]
    worth: tuple[int, ...]


class Flow(NamedTuple):
    """All that one payer has paid one payee for one reason. See `Ledger.flows`."""

    payer: int | str
    payee: int | str
    reason: str
    amount: int


class LotIncome(NamedTuple):
    """What a lot has cost, and the rent that it has taken. See `Ledger.lots`."""

    square: int
    cost: int
    takings: int


class Expectation(NamedTuple):
    """A seat's gain from dice and cards, with its luck and without. See `Ledger.expected`."""

    seat: int
    expected: Fraction
    actual: int


class Totals(NamedTuple):
    """By seat. `luck` is None if the odds of some roll were too many to follow."""

    gains: list[int]
    luck: list[Fraction] | None

    @property
    def rows(self) -> list[Expectation] | None:
        if self.luck is None:
            return None
        each = enumerate(zip(self.gains, self.luck, strict=True))
        return [Expectation(seat, gain - luck, gain) for seat, (gain, luck) in each]


def flows(payments: Iterable[Payment]) -> list[Flow]:
    """The largest first."""
    totals: Counter[tuple[int | str, int | str, str]] = Counter()
    for payment in payments:
        totals[payment.payer, payment.payee, payment.reason] += payment.amount
    return [Flow(*key, amount) for key, amount in totals.most_common()]


def lots(squares: Sequence[Square], payments: Iterable[Payment]) -> list[LotIncome]:
    """What the bank was paid for each lot and its buildings, and the rent that it has taken."""
    costs: Counter[int] = Counter()
    rents: Counter[int] = Counter()
    for *_, payee, amount, reason, square in payments:
        if square is None or not squares[square].group:
            continue
        if payee == "bank" and reason in COSTS:
            costs[square] += amount
        elif payee != "bank" and reason in ("rent", "bankruptcy"):  # a bankrupt pays what they can
            rents[square] += amount
    return [LotIncome(square, costs[square], rents[square]) for square in sorted({*costs, *rents})]


class MoneyHistory:
    """Remembers what it has worked out for each node, so that one more move costs little.

    The luck of a roll or a card is how much it changed the mean gain, up to the next roll to move.
    So it averages exactly 0 however people play, and a choice or a fine that was due is no luck.
    """

    def __init__(self, tree: Tree) -> None:
        self._tree, self._setup = tree, tree.setup
        self._single = SinglePlayer(
            tree.setup.rules, tree.setup.edition.board, POLICIES[ROLL.policy]
        )
        self._seats = range(len(tree.setup.seats))
        self._standings: dict[Node, list[Standing]] = {}
        self._means: dict[Node, list[Fraction] | None] = {}
        self._totals: dict[Node, Totals] = {}

    def standings(self, line: Sequence[Node]) -> Iterator[Standing]:
        """At the start, at the end of each turn, and at the end of the line."""
        ends = (node for node, later in pairwise(line[1:]) if 0 < node.turn != later.turn)
        for node in [line[0], *ends, *line[1:][-1:]]:
            if node not in self._standings:
                self._standings[node] = self._standings_at(node)
            yield self._standings[node][0]
        yield from self._standings[line[-1]][1:]

    def expectations(self, line: Sequence[Node]) -> Iterator[Totals | None]:
        """It yields None while it works. A roll has no luck until it has been played out."""
        self._totals[line[0]] = Totals([0 for _ in self._seats], [Fraction(0) for _ in self._seats])
        for parent, node in pairwise(line):
            if node not in self._totals:
                self._totals[node] = yield from self._add_move(parent, node)
        settled = next((node for node in reversed(line) if self._is_settled(node)), line[0])
        yield Totals(self._totals[line[-1]].gains, self._totals[settled].luck)

    def keep_means(self, node: Node, walk: Walk) -> Iterator[None]:
        """A finished walk over the roll or card that is due at `node` saves making another."""
        self._means[node] = yield from self._means_of(walk)

    def _standings_at(self, node: Node) -> list[Standing]:
        """Junior takes a fine as soon as the turn before ends. That gives a second standing."""
        now = self._standing(node, node.turn, self._tree.moment(node).state)
        begun = sum(type(event) is TurnBegan for event in node.events)
        if not (begun and node.move):
            return [now]
        state = clone(self._tree.moment(self._tree.nodes[node.parent]).state)
        self._setup.rules.apply_alone(self._setup.edition.board, state, node.move, None)
        then = self._standing(node, node.turn, state)
        return [now] if now == then else [then, now._replace(turn=node.turn + begun)]

    def _standing(self, node: Node, turn: int, state: State) -> Standing:
        worth = (self._setup.rules.worth(self._setup.edition.board, state, s) for s in self._seats)
        return Standing(node.id, turn, tuple(p.cash for p in state.players), tuple(worth))

    def _is_settled(self, node: Node) -> bool:
        state = self._tree.moment(node).state
        return bool(state.over) or state.turn_number != node.turn or moves_next(state)

    def _add_move(self, parent: Node, node: Node) -> Generator[None, None, Totals]:
        gains, luck = self._totals[parent]
        if luck and node.turn and node.move and node.move.verb in (Verb.ROLL, Verb.DRAW):
            more = yield from self._luck(parent, node)
            luck = more and [a + b for a, b in zip(luck, more, strict=True)]
        return Totals(_add_gains(list(gains), node.events, 1), luck)

    def _luck(self, parent: Node, node: Node) -> Generator[None, None, list[Fraction] | None]:
        state = self._tree.moment(parent).state
        if parent not in self._means:
            self._means[parent] = yield from self._means_from(state)
        played, before = self._single.play(clone(state), node.move), self._means[parent]
        to_come: list[Fraction] | None = [Fraction(0) for _ in self._seats]
        if not played.ends_roll:
            to_come = yield from self._means_from(played.state)
        if before is None or to_come is None:
            return None
        gains = _add_gains([0 for _ in self._seats], played.events, 1)
        return [gains[seat] + to_come[seat] - before[seat] for seat in self._seats]

    def _means_from(self, state: State) -> Generator[None, None, list[Fraction] | None]:
        walk = Walk(self._setup, state, ROLL)
        yield from walk.steps()
        return (yield from self._means_of(walk))

    def _means_of(self, walk: Walk) -> Generator[None, None, list[Fraction] | None]:
        if not walk.has_mean:
            return None
        gains = [0 for _ in self._seats]
        for edge, weight in walk.edges():
            _add_gains(gains, edge.events, weight)
            yield
        return [Fraction(gain, walk.denominator) for gain in gains]


def _add_gains(gains: list[int], events: Iterable[Event], weight: int) -> list[int]:
    for event in events:
        if type(event) is Paid and event.reason in BY_CHANCE:
            if is_player(event.payee):
                gains[event.payee] += weight * event.amount
            if is_player(event.payer):
                gains[event.payer] -= weight * event.amount
    return gains
