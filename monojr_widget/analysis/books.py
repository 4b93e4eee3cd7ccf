"""Where the money went, along one line of play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from operator import add
from typing import NamedTuple

from ..core.events import Event, Paid, Reason
from ..core.moves import Verb
from ..play.ledger import Payment
from ..play.tree import Node, Tree
from .odds.tree import Horizon
from .odds.walk import Walk
from .solo import moves_next

# The payments that dice and cards bring about. The rest are a player's own doing.
BY_CHANCE = frozenset(
    Reason[name] for name in ("SALARY", "RENT", "FEE", "POT", "TAX", "CARD", "FINE", "BANKRUPTCY")
)
COSTS = ("purchase", "auction", "building")


class Standing(NamedTuple):
    node: int
    turn: int
    cash: tuple[int, ...]
    worth: tuple[int, ...]


class Flow(NamedTuple):
    payer: int | str
    payee: int | str
    reason: str
    amount: int


class Lot(NamedTuple):
    square: int
    cost: int
    takings: int


class Expectation(NamedTuple):
    seat: int
    expected: Fraction
    actual: int


def flows(payments: Iterable[Payment]) -> list[Flow]:
    """The largest first."""
    totals: Counter[tuple[int | str, int | str, str]] = Counter()
    for payment in payments:
        totals[payment.payer, payment.payee, payment.reason] += payment.amount
    return [Flow(*key, amount) for key, amount in totals.most_common()]


def lots(payments: Iterable[Payment]) -> list[Lot]:
    """What the bank was paid for each lot and its buildings, and the rent that it has taken."""
    costs: Counter[int] = Counter()
    rents: Counter[int] = Counter()
    for *_, amount, reason, square in payments:
        if square is not None and reason in (*COSTS, "rent"):
            (rents if reason == "rent" else costs)[square] += amount
    return [Lot(square, costs[square], rents[square]) for square in sorted({*costs, *rents})]


class Books:
    """Remembers what it has worked out for each node, so that one more move costs little."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._standings: dict[Node, Standing] = {}
        self._expected: dict[Node, list[Fraction]] = {}
        self._about_to_move: dict[Node, bool] = {}

    def standings(self, line: Sequence[Node]) -> Iterator[Standing]:
        """At the start, at the end of each turn, and at the end of the line."""
        ends = (node for node, later in pairwise(line[1:]) if 0 < node.turn != later.turn)
        for node in [line[0], *ends, *line[1:][-1:]]:
            if node not in self._standings:
                self._standings[node] = self._standing(node)
            yield self._standings[node]

    def expectations(self, line: Sequence[Node]) -> Iterator[list[Expectation] | None]:
        """Over the rolls that have been played out. It yields None while it works."""
        seats = range(len(self._tree.setup.seats))
        expected, actual = [Fraction(0) for _ in seats], [0 for _ in seats]
        for before, events in self._rolls(line):
            yield from self._work_out(before)
            expected = list(map(add, expected, self._expected[before]))
            actual = [actual[seat] + _by_chance(events, seat) for seat in seats]
        yield list(map(Expectation, seats, expected, actual))

    def _standing(self, node: Node) -> Standing:
        setup, state = self._tree.setup, self._tree.moment(node).state
        worth = (setup.rules.worth(setup.edition.board, state, s) for s in range(state.seats))
        return Standing(node.id, node.turn, tuple(p.cash for p in state.players), tuple(worth))

    def _rolls(self, line: Sequence[Node]) -> Iterator[tuple[Node, list[Event]]]:
        """The position before each roll to move, and all that happened until the next was due."""
        before: Node | None = None
        events: list[Event] = []
        for parent, node in pairwise(line):
            if before is None and node.turn and node.move and node.move.verb == Verb.ROLL:
                before, events = parent, []
            if before is not None:
                events += node.events
                if self._settled(node):
                    yield before, events
                    before = None

    def _settled(self, node: Node) -> bool:
        if node not in self._about_to_move:
            state = self._tree.moment(node).state
            self._about_to_move[node] = bool(state.over) or moves_next(state)
        return self._about_to_move[node]

    def _work_out(self, node: Node) -> Iterator[None]:
        yield None
        if node not in self._expected:
            state = self._tree.moment(node).state
            walk = Walk(self._tree.setup, state, Horizon("roll"))
            means = [Fraction(0)] * state.seats
            yield from walk.steps()
            for run, chance in walk.runs():
                for seat in range(state.seats):
                    if amount := _by_chance(run.events, seat):
                        means[seat] += chance * amount
                yield None
            self._expected[node] = means


def _by_chance(events: Iterable[Event], seat: int) -> int:
    paid = (event for event in events if isinstance(event, Paid) and event.reason in BY_CHANCE)
    return sum(event.amount * ((event.payee == seat) - (event.payer == seat)) for event in paid)
