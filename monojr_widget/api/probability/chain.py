"""`chain`: the board as a Markov chain."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from math import inf
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ...core.errors import MAX_AMOUNT, one_of, whole
from ...core.luck import MAX_SEED
from ...core.state import MAX_SQUARES
from ...core.words import listed
from ...editions.squares import read_square
from ...editions.start import read_owners
from ...presenters.result import ResultPresenter
from ...view.figures.blocks import sentences
from ...view.figures.chances import percent
from ...view.results.table import Table, square_table, summary
from ...view.text import assumptions
from ...view.text.wording import told_apart
from ..edition import EditionLike, resolve
from ..misplaced import options_go_in_the_edition
from ..results.interactive import Interactive
from ..results.lookup import LookupTable
from ..results.tabular import Tabular
from .distribution import Distribution
from .lots import Lots, lot_figures

if TYPE_CHECKING:  # these import NumPy, which a game should never wait for
    from ...analysis.chain import chain as plain
    from ...analysis.chain.algebra import Array
    from ...analysis.chain.chain import ChainState
    from ...analysis.chain.income import Investment
    from ...analysis.chain.visits import Wait

MOST_EXACT_STATES = 130
MOST_EXACT_STEPS = 100
LONGEST_SHORT_RUN = 1_000
LONGEST_WALK = 1_000_000
MOST_TARGETS = 10 * MAX_SQUARES  # a list may repeat itself, but not for ever

Targets: TypeAlias = int | str | Iterable[int | str]
ByLevel: TypeAlias = LookupTable[Any, tuple[float, ...]]


class Chain(Tabular, Interactive):
    """A lone pawn's way round the board, as a Markov chain. Make one with `mj.chain`.

    A state is all that matters for where the pawn goes next: its square, its doubles so
    far, and its tries in jail. A step is one roll or one turn. A notebook draws the chain,
    with a slider over the steps. Its table is the long run, with a row for each square.

    Attributes:
        states: The states, in the order of the rows and columns of `matrix()`. Each has a
            `square`, `doubles`, `tries` and a `label`. State n is square n at the start of
            a turn, and any others follow.
        period: 1 if the chances settle to the long run. Otherwise, the length of the cycle
            that they go round for ever.
        assumptions: What the chain takes for granted, in sentences.
        caveat: Why real play gives other figures than the long run, in a sentence; or None.

    Example:
        >>> chain = mj.chain("classic")
        >>> len(chain.states), round(chain.long_run()[24], 4)
        (119, 0.0319)
    """

    def __init__(self, chain: "plain.Chain") -> None:
        self._chain, self._squares = chain, chain.edition.squares
        self.states = chain.states
        self.assumptions = assumptions.of_chain(chain.edition, chain.per, chain.jail, chain.owners)
        self.caveat = assumptions.unlike_play(chain.edition, chain.jail, endless=True) or None

    @property
    def period(self) -> int:
        """How many steps the chances take to repeat in the long run, from GO: 1 if they settle."""
        from ...analysis.chain import algebra

        return algebra.period(self._chain.matrix(), 0)

    def matrix(self, *, exact: bool = False) -> "Array":
        """Give the chance of a step from each state to each other: the transition matrix.

        Args:
            exact: True gives `Fraction`s. By default, the chances are floats.

        Returns:
            A NumPy array. Entry [i, j] is the chance of a step from state i to state j, so
            each row sums to 1. `states` says what each state is.

        Example:
            >>> matrix = mj.chain("eight-squares").matrix(exact=True)
            >>> matrix.shape, sum(matrix[0])
            ((8, 8), Fraction(1, 1))
        """
        return self._chain.matrix(exact)

    def long_run(self, *, merge_jail: bool = True, exact: bool = False) -> Distribution:
        """Find the share of steps that end on each square, in a game that goes on for ever.

        Args:
            merge_jail: By default, prisoners count as being on the jail square. With False,
                they have the key "jail", and the square has only its visitors.
            exact: True gives `Fraction`s, for a chain of up to 130 states. Dice with long
                weights allow fewer. By default, the shares are floats.

        Returns:
            A `Distribution`, as {square: share}.

        Example:
            >>> round(mj.chain("classic").long_run()[10], 4)
            0.0622
        """
        if exact and len(self.states) > MOST_EXACT_STATES:
            raise ValueError(f"An exact long run takes at most {MOST_EXACT_STATES} states.")
        shares = self._chain.exact_long_run() if exact else self._chain.long_run
        return self._shares(shares, merge_jail, "in the long run", endless=True)

    def short_run(
        self, n: int, start: "int | str | ChainState" = 0, *, merge_jail: bool = True
    ) -> Distribution:
        """Find the share of a pawn's first steps that end on each square.

        This is the figure for a game that ends. It is the mean of `after(1)` to `after(n)`.

        Args:
            n: How many steps the pawn takes, from 1 to 1,000.
            start: Where the pawn starts, as in `after`. The default is 0, which is GO.
            merge_jail: By default, prisoners count as being on the jail square. With False,
                they have the key "jail", and the square has only its visitors.

        Returns:
            A `Distribution`, as {square: share}, in floats.

        Example:
            >>> chain = mj.chain("junior-2013")  # four players get about ten rolls each
            >>> round(chain.short_run(10)[5], 3), round(chain.long_run()[5], 3)
            (0.06, 0.044)
        """
        from ...analysis.chain import algebra

        steps = whole(n, "n", 1, LONGEST_SHORT_RUN)
        shares = algebra.short_run(self._chain.matrix(), self._number(start), steps)
        return self._shares(shares, merge_jail, f"over the first {steps:,}")

    def after(
        self,
        n: int,
        start: "int | str | ChainState" = 0,
        *,
        merge_jail: bool = True,
        exact: bool = False,
    ) -> Distribution:
        """Find the chance of being on each square after so many steps.

        Args:
            n: How many steps, from 0 to a billion; or up to 100 with `exact`, while the
                fractions keep to 4,000 digits.
            start: Where the pawn starts: a square's number or name, "jail" as a new prisoner,
                one of `states`, or a state's number. The default is 0, which is GO.
            merge_jail: By default, prisoners count as being on the jail square. With False,
                they have the key "jail", and the square has only its visitors.
            exact: True gives `Fraction`s. By default, the chances are floats.

        Returns:
            A `Distribution`, as {square: chance}.

        Example:
            >>> mj.chain("eight-squares").after(1, exact=True)[1]
            Fraction(1, 4)
        """
        steps = whole(n, "n", 0, MOST_EXACT_STEPS if exact else MAX_AMOUNT)
        shares = self._chain.after(self._number(start), steps, exact)
        return self._shares(shares, merge_jail, f"after {steps:,} of them")

    def steps_to(self, square: Targets, start: "int | str | ChainState" = 0) -> float:
        """Find how many steps it takes, on average, until one ends on a square.

        At least one step is counted, so from the square itself this is the time to return.

        Args:
            square: The square's number or name, or "jail" for being a prisoner. With a list
                of these, any one will do.
            start: Where the pawn starts: a square's number or name, "jail" as a new prisoner,
                one of `states`, or a state's number. The default is 0, which is GO.

        Returns:
            The mean number of steps. It is `inf` if the pawn may never get there.

        Example:
            >>> round(mj.chain("eight-squares").steps_to(0), 1)
            9.2
        """
        return self._wait(self._targets(square), start).mean

    def first_visit(self, square: Targets, start: "int | str | ChainState" = 0) -> Distribution:
        """Find the chance that it takes 1, 2, 3... steps until one ends on a square.

        Args:
            square: A square or a list of them, as in `steps_to`.
            start: Where the pawn starts, as in `steps_to`. The default is 0, which is GO.

        Returns:
            The `Distribution` of the number of steps, in floats. Waits are listed until the
            longer ones have a chance of one in a billion, or up to 10,000 steps. Those are its
            `remainder`, with any chance of never getting there. Its figures count every
            wait, so its mean is `inf` if the pawn may never get there.

        Raises:
            ValueError: The pawn cannot get there at all, or not in 10,000 steps.

        Example:
            >>> wait = mj.chain(mj.ring(4, sides=2)).first_visit(2)
            >>> wait[1], wait[2], round(wait.mean, 2)
            (0.5, 0.25, 2.4)
        """
        targets = self._targets(square)
        wait, per = self._wait(targets, start), self._chain.per
        names = [n if isinstance(n, str) else told_apart(self._squares, n) for n in targets]
        where = listed(names, "or") if len(names) <= 4 else f"any of {len(names)} squares"
        caption = f"How many {per}s until one ends on {where}."
        if wait.mean == inf:
            caption += f" The chance that none ever does is {percent(wait.tail.never)}."
        unlike = assumptions.unlike_play(self._chain.edition, self._chain.jail, endless=False)
        if not (found := Distribution._of_wait(wait.tail, sentences([caption, unlike]))):
            when = (
                "in a number of steps that can be listed" if wait.tail.wait else "from that start"
            )
            raise ValueError(f"No {per} can end on {where} {when}, so there is no first visit.")
        return self._styled(found)

    def walk(self, steps: int, *, seed: int | None = None) -> list[int]:
        """Send one pawn round the board from GO, at random, by the chances in the matrix.

        Args:
            steps: How many steps, from 0 to 1,000,000.
            seed: A whole number. The same seed gives the same walk. By default, each is new.

        Returns:
            A list of the square on which each step ends. A prisoner is on the jail square.

        Example:
            >>> mj.chain(mj.ring(8, sides=1, jumps={3: 6})).walk(6)
            [1, 2, 6, 7, 0, 1]
        """
        count = whole(steps, "steps", 0, LONGEST_WALK)
        return self._chain.walk(count, None if seed is None else whole(seed, "seed", 0, MAX_SEED))

    def lots(self) -> Lots:
        """Put each lot's price, rent, share of landings and payback in one table.

        A lot is a square that can be owned. Its owner is taken to have its whole group, with
        no buildings. For those, see `income` and `payback`.

        Returns:
            {square: its `price`, `rent`, `share`, `income` and `payback`}.

        Example:
            >>> lot = mj.chain("classic").lots()["Boardwalk"]
            >>> lot.price, lot.rent, round(lot.share, 4), round(lot.payback)
            (400, 100.0, 0.0263, 152)
        """
        from ...analysis.chain import income

        shares, per = income.landings(self._chain), self._chain.per
        figures = {n: lot_figures(investment, shares[n]) for n, investment in self._lots.items()}
        return Lots(self._squares, figures, per, self.caveat, self.assumptions)

    def income(self, by: Literal["lot", "group"] = "lot") -> ByLevel:
        """Find the mean rent that each lot earns for each step of one rival, in the long run.

        A lot is a square that can be owned. Its owner is taken to have its whole group.

        Args:
            by: "lot" (the default) gives each square, and "group" adds up each colour.

        Returns:
            {square or group: a tuple of rents}, with one for each level of building: 0 is
            bare, 1 to 4 are houses, and 5 is a hotel. Junior has only level 0.

        Example:
            >>> round(mj.chain("classic").income()[39][5], 2)  # Boardwalk, with a hotel
            52.52
        """
        return self._by_level(by, "income", f"Expected rent for each {self._chain.per} of a rival")

    def payback(self, by: Literal["lot", "group"] = "lot") -> ByLevel:
        """Find how many of one rival's steps it takes for each lot to earn back its cost.

        A lot is a square that can be owned. This is its price and the cost of its
        buildings, divided by its `income`.

        Args:
            by: "lot" (the default) gives each square, and "group" takes each colour as a
                whole.

        Returns:
            {square or group: a tuple of steps}, with one for each level of building: 0 is
            bare, 1 to 4 are houses, and 5 is a hotel. Junior has only level 0.

        Example:
            >>> round(mj.chain("classic").payback("group")["orange"][3])  # three houses each
            29
        """
        return self._by_level(by, "payback", f"A rival's {self._chain.per}s to earn back the cost")

    def __repr__(self) -> str:
        shares, squares = self.long_run(), self._squares
        most = sorted(shares, key=lambda square: -shares[square])[:5]
        lines = (f"{n} {told_apart(squares, n)}: {shares[n]:.3%}" for n in most)
        return summary(f"{self._table().caption} The commonest:", *lines, self.caveat)

    @cached_property
    def _lots(self) -> "dict[int, Investment]":
        from ...analysis.chain import income

        return income.lots(self._chain)

    def _by_level(self, by: object, figure: str, caption: str) -> ByLevel:
        from ...analysis.chain import income

        whole_groups = one_of(by, "by", ["lot", "group"]) == "group"
        each: Mapping[Any, Investment] = (
            income.groups(self._chain, self._lots) if whole_groups else self._lots
        )
        values = {key: getattr(investment, figure) for key, investment in each.items()}
        count = max(map(len, values.values()), default=0)
        levels = [figure] if count == 1 else [f"level_{n}" for n in range(count)]
        caption = sentences([f"{caption}, with the whole group owned.", self.caveat])
        if whole_groups:
            table = Table(caption, ["group", *levels], [(key, *row) for key, row in values.items()])
        else:
            table = square_table(caption, self._squares, levels, values)
        return LookupTable(values, replace(table, style=",.2f", assumed=self.assumptions))

    def _shares(
        self, shares: "Array", merge_jail: bool, when: str, *, endless: bool = False
    ) -> Distribution:
        values = self._chain.by_square(shares, merge_jail)
        unlike = assumptions.unlike_play(self._chain.edition, self._chain.jail, endless=endless)
        caption = sentences([f"Where {self._chain.per}s end, {when}.", unlike])
        return self._styled(Distribution._of(values, "square", caption, self._squares))

    def _styled(self, found: Distribution) -> Distribution:
        found._floats, found._assumed = ".4%", self.assumptions
        return found

    def _targets(self, given: object) -> list[int | str]:
        several = isinstance(given, Iterable) and not isinstance(given, str | bytes)
        if isinstance(given, tuple) and hasattr(given, "label"):  # its fields are no squares
            raise ValueError(f"square cannot be a state. For its square, give {given[0]}.")
        each = list(islice(given, MOST_TARGETS + 1)) if several else [given]  # type: ignore[call-overload]
        if not 1 <= len(each) <= MOST_TARGETS:
            raise ValueError(f"A list of squares must have 1 to {MOST_TARGETS:,} of them.")
        what = 'square, unless it is "jail" for being a prisoner,'
        read = ("jail" if _is_jail(n) else read_square(self._squares, n, what) for n in each)
        return list(dict.fromkeys(read))

    def _wait(self, targets: list[int | str], start: object) -> "Wait":
        from ...analysis.chain.visits import Wait

        return Wait(self._chain.matrix(), self._number(start), self._chain.states_on(targets))

    def _number(self, start: object) -> int:
        if _is_jail(start):
            if not (prisoners := self._chain.states_on(["jail"])):
                raise ValueError('start cannot be "jail", since this chain has no prisoners.')
            return prisoners[0]
        if isinstance(start, tuple) and start in self.states:
            return self.states.index(start)
        what = "start, a square or a state's number,"
        return read_square(self._squares, start, what, last=len(self.states) - 1)

    def _presenter(self) -> ResultPresenter:
        from ...view.results.chain import shown_chain, steps_from

        return ResultPresenter(shown_chain(self._chain), partial(steps_from, self._chain))

    def _table(self) -> Table:
        caption = (
            f"{self._chain.edition.name} as a Markov chain of {len(self.states)} states: "
            f"where {self._chain.per}s end in the long run."
        )
        return replace(self.long_run()._table(), caption=caption, caveat=self.caveat)


def _is_jail(square: object) -> bool:
    return isinstance(square, str) and square == "jail"


@options_go_in_the_edition
def chain(
    edition: EditionLike = "junior",
    *,
    per: Literal["roll", "turn"] = "roll",
    jail: Literal["pay", "stay"] = "pay",
    owners: Mapping[int, int] | Mapping[str, int] | None = None,
) -> Chain:
    """Turn a board into a Markov chain, to find where a lone pawn spends its time.

    A Markov chain moves in steps, and the chances for each step depend only on how things
    stand now. So it draws each card from a full deck, and chooses squares at random. A
    chain can have up to 1,500 states. Its states times the dice's different throws (their
    totals, with doubles apart) may be up to 50,000.

    Args:
        edition: The board and its rules. The built-in editions are "junior" (the default),
            "junior-2013", "junior-1990" and "eight-squares", which are Monopoly Junior, and
            "classic", "classic-uk" and "park", which are the trading game. You can also give
            the path of a TOML file, a dictionary of what one would hold,
            the result of `mj.edition`, which is where house rules are set, or an `mj.ring`.
        per: What one step is: a "roll" (the default) or a whole "turn".
        jail: What a prisoner does: "pay" (the default) to leave at once, or "stay" for as
            long as the rules allow.
        owners: Who owns what, as {square: seat}, where the pawn is seat 0. It matters in
            Junior, where a card for a colour that one player holds is drawn again. By
            default, nothing is owned.

    Returns:
        A `Chain`, with the methods `long_run`, `short_run`, `after`, `matrix`, `steps_to`,
        `first_visit`, `walk`, `lots`, `income` and `payback`. A notebook draws it.

    Example:
        >>> shares = mj.chain("classic").long_run()
        >>> max(shares, key=shares.get)  # the commonest square is Jail
        10
    """
    from ...analysis.chain import chain as plain

    chosen = resolve(edition, "chain")
    held = read_owners(chosen, {} if owners is None else owners)
    steps, prisoner = one_of(per, "per", ["roll", "turn"]), one_of(jail, "jail", ["pay", "stay"])
    return Chain(plain.Chain(chosen, steps, prisoner, held))
