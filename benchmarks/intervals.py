"""How often each "95%" interval holds the truth. Name parts, such as `reviews`, to run only those.

The truth is exact for rolls, and otherwise comes from a far larger run on other dice. A cell has
the coverage in the worst case, and then in all cases together. Only samples with no caveat count.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import comb
from random import Random
from typing import Any

import numpy as np

import monojr_widget as mj
from monojr_widget.analysis.batches import Rolls
from monojr_widget.analysis.review.result import MOST_TURNING_POINTS, Choice, Review
from monojr_widget.analysis.review.reviewer import Reviewer
from monojr_widget.analysis.review.walk import decision_at, walk
from monojr_widget.analysis.stalemates import extra_turns
from monojr_widget.classroom.variation import band
from monojr_widget.simulation.engines import play_from
from monojr_widget.simulation.estimates import Estimate, is_settled, median, share, sums_of
from monojr_widget.simulation.series import from_here
from monojr_widget.simulation.workers import in_order, read_workers
from monojr_widget.view.figures.estimates import landings_caveat

SIZES = (2, 10, 50, 300, 1_000, 10_000)
FEWEST_SAMPLES = 100  # a case with fewer is too noisy to be called the worst
QUICK: dict[str, Any] = {"engine": "compiled", "workers": 1}
FAR = 10**7  # the truth's games are numbered from here

RUNS: dict[str, tuple[str, int, dict[str, Any]]] = {
    "junior": ("junior", 2, {}),
    "junior for 4": ("junior", 4, {}),
    "junior, salary 3": ("junior", 2, {"salary": 3}),
    "junior, salary 3, cash 18": ("junior", 2, {"salary": 3, "start_cash": 18}),
    "junior-1990": ("junior-1990", 2, {}),
    "classic for 4": ("classic", 4, {}),
    "classic, salary 300": ("classic", 2, {"salary": 300}),
}
COMPARISONS: dict[str, tuple[str, int, dict[str, Any]]] = {
    "first": ("junior", 2, {"first": (0, 1)}),
    "strategy": ("junior", 2, {"strategy": ("hint", "random")}),
    "pot": ("junior", 4, {"pot": (True, False)}),
    "salary": ("junior", 2, {"salary": (2, 3)}),
    "rounds": ("junior", 2, {"rounds": (None, 100)}),
    "classic salary": ("classic", 2, {"salary": (200, 300)}),
}


class Scores:
    def __init__(self) -> None:
        # By figure and size, and then by case: how many held, missed, or had a caveat.
        self._cells: dict[str, dict[int, dict[str, Counter[str]]]] = defaultdict(
            lambda: defaultdict(lambda: defaultdict(Counter))
        )

    def add(
        self, figure: str, size: int, case: str, ends: Sequence[float], truth: float, caveat: object
    ) -> None:
        *_, low, high = ends
        verdict = "caveat" if caveat else "held" if low <= truth <= high else "missed"
        self._cells[figure][size][case][verdict] += 1

    def print(self) -> None:
        sizes = sorted({size for row in self._cells.values() for size in row})
        print(f"\n| Figure | {' | '.join(f'{size:,}' for size in sizes)} |")
        for figure, row in self._cells.items():
            print(f"| {figure} | {' | '.join(_cell(row[size]) for size in sizes)} |", flush=True)


def _cell(cases: dict[str, Counter[str]]) -> str:
    def shown(count: Counter[str]) -> int:
        return count["held"] + count["missed"]

    every = sum(cases.values(), Counter[str]())
    rates = {case: n["held"] / shown(n) for case, n in cases.items() if shown(n) >= FEWEST_SAMPLES}
    flagged = f"({every['caveat'] / every.total():.0%} flagged)" if every["caveat"] else ""
    if not rates:
        return flagged
    worst = min(rates, key=rates.__getitem__)
    blamed = f" [{worst}]" if rates[worst] < 0.9 else ""
    return f"{rates[worst]:.1%}{blamed}, {every['held'] / shown(every):.1%} {flagged}".strip()


def samples(size: int, game: str) -> range:
    """Their seeds. Large samples of the trading game take too long."""
    if game == "classic":
        return range(1, 1 + (400 if size <= 300 else 150 if size <= 1_000 else 0))
    return range(1, 1 + (1_000 if size <= 1_000 else 200))


def truth_size(game: str) -> int:
    return 300_000 if game == "classic" else 2_000_000


def runs(scores: Scores) -> None:
    for case, (name, players, options) in RUNS.items():
        edition = mj.edition(name, **options)
        truth = mj.simulate(edition, players, games=truth_size(name), seed=0, first=0, **QUICK)
        middle, stray = median(truth._tally.lengths).value, extra_turns(truth._series)
        for size in SIZES:
            for seed in samples(size, name):
                found = mj.simulate(edition, players, games=size, seed=seed, first=0, **QUICK)
                tally, cash, landings = found._tally, found.cash, found.landings
                for seat in range(players):
                    scores.add("Wins", size, case, found.intervals[seat], truth.wins[seat], None)
                    true = truth.cash.means[seat]
                    scores.add("Mean cash", size, case, cash.intervals[seat], true, cash.caveat)
                hidden = not is_settled(sums_of(tally.lengths), stray)
                true = truth._tally.mean_length().value
                scores.add("Mean length", size, case, tally.mean_length(), true, hidden)
                scores.add("Median length", size, case, median(tally.lengths), middle, None)
                for square, true in truth.landings.shares.items():
                    if true:
                        ends = landings.intervals[square]
                        scores.add("Landings", size, case, ends, true, landings.caveat)


def comparisons(scores: Scores) -> None:
    for case, (name, players, change) in COMPARISONS.items():
        truth = mj.compare(name, players, games=truth_size(name) // 4, seed=0, **QUICK, **change)
        for size in SIZES:
            for seed in samples(size * players // 2, name)[:400]:
                found = mj.compare(name, players, games=size, seed=seed, **QUICK, **change)
                wins, turns = truth.wins.difference, truth.turns.difference
                scores.add("Difference in wins", size, case, found.wins, wins, None)
                scores.add("Difference in turns", size, case, found.turns, turns, found.caveat)


def positions(scores: Scores) -> None:
    """`win_chances`, the bar and the Simulate tab, from the middle of a game and near its end."""
    for name, before_the_end in (("junior", 30), ("junior", 4), ("classic", 150), ("classic", 12)):
        game, case = played(name, 1), f"{name}, {before_the_end} moves from the end"
        game.goto(game.node - before_the_end)
        series, exact = from_here(game._live.match), game.odds("roll").squares
        truth = play_from(series, FAR, truth_size(name) // 2, "compiled")
        true_wins, true_landings = truth.wins(), truth.landing_shares()
        for size in SIZES[:-1]:
            for seed in samples(size, name):
                tally = play_from(series, seed * size, size, "compiled")
                for found, true in zip(tally.wins(), true_wins, strict=True):
                    scores.add("Wins from a position", size, case, found, true.value, None)
                for found, true in zip(tally.landing_shares(), true_landings, strict=True):
                    if true.value:
                        caveat = landings_caveat(size)
                        scores.add(
                            "Landings from a position", size, case, found, true.value, caveat
                        )
        for seed in range(1, 101):
            rolls = Rolls(from_here(game._live.match, seed))
            for _ in rolls.grow(SIZES[3]):
                pass
            for size in SIZES[:4]:
                for square, chance in exact.items():
                    ends = rolls.history[size][square]
                    scores.add("Next roll", size, case, ends, float(chance), None)


def played(name: str, seed: int) -> mj.Game:
    edition = mj.edition(name, rounds=12) if name == "park" else name
    game = mj.Game(edition, [mj.Bot(), mj.Bot("Lucky", "random")], seed=seed)
    game.advance()
    return game


def reviews(scores: Scores) -> None:
    """Size 0 is the default review, which spends its games where it is in doubt."""
    trader = mj.Game("classic", [mj.Bot(), mj.Bot("Timid", timid)], seed=1)
    trader.advance()
    cases = {  # each with the games in its truth, and how many reviews of each size
        "junior, seed 1": (played("junior", 1), 50_000, {100: 100, 0: 40}),
        "junior, seed 2": (played("junior", 2), 50_000, {100: 100, 0: 40}),
        "park": (played("park", 1), 10_000, {100: 100}),
        "classic": (trader, 8_000, {0: 50}),
    }
    for case, (game, games, sizes) in cases.items():
        truth = ReviewTruth(game._live.match, games)
        for size, repeats in sizes.items():
            found = [reviewed(game, size or None, seed) for seed in range(1, 1 + repeats)]
            for review in found:
                for figure, estimate, true in truth.figures(review):
                    if estimate.low < estimate.high:
                        scores.add(f"Review: {figure}", size, case, estimate, true, None)
            print(f"{case}, size {size}: {truth.how_much_was_found(found)}", flush=True)


def reviewed(game: mj.Game, games: int | None, seed: int) -> Review:
    reviewer = Reviewer(game._live.match, games, seed=seed, workers=None)
    for _ in reviewer.steps():
        pass
    assert reviewer.review
    return reviewer.review


def timid(position: Any, moves: list[str]) -> str | None:
    """Like a person, it sometimes leaves the way of the bot that stands in for it."""
    return "decline" if "buy" in moves and position.deed % 3 == 0 else None


class ReviewTruth:
    """Every position and alternative of a line, from many games that no review plays."""

    def __init__(self, match: Any, games: int) -> None:
        steps = list(walk(Reviewer(match).series, match.cursor.line))
        decisions = {step.node.id: found for step in steps if (found := decision_at(step))}
        every = {each for step in steps for each in (step.meant, step.after)}
        every.update(*(decision.tried.values() for decision in decisions.values()))
        jobs = (partial(play_from, each.measured.series, FAR, games, "compiled") for each in every)
        tallies = in_order(jobs, read_workers("compiled"))
        wins = {
            each: np.array([won.value for won in tally.wins()])
            for each, tally in zip(every, tallies, strict=True)
        }
        self.chances = {step.node.id: wins[step.after] for step in steps}
        self.swings = {step.node.id: wins[step.after] - wins[step.before] for step in steps}
        self.lucks = [
            (step.node.move.seat, wins[step.after] - wins[step.meant])
            for step in steps
            if step.node.move
        ]
        self.costs = {  # by node, and then alternative
            node: {move: (wins[to] - wins[at.played])[at.seat] for move, to in at.tried.items()}
            for node, at in decisions.items()
        }

    def figures(self, found: Review) -> Iterator[tuple[str, Estimate, float]]:
        for point in found.points:
            yield "chances", point.chances[0], self.chances[point.node][0]
        for turn in found.turning_points:
            yield "turning points", turn.swing, self.swings[turn.node][turn.gainer]
        costs = self._named(found)
        for choice, cost in costs.items():
            yield "mistakes" if choice.mistake else "other choices", choice.cost, cost
        for seat, account in enumerate(found.accounts):
            yield "luck", account.luck, sum(luck[seat] for _, luck in self.lucks)
            yield "luck", account.own_luck, sum(luck[seat] for by, luck in self.lucks if by == seat)
            total = sum(cost for choice, cost in costs.items() if choice.seat == seat)
            yield "all choices", account.choices, -total

    def how_much_was_found(self, reviews: Sequence[Review]) -> str:
        worst = {node: max(0, *costs.values()) for node, costs in self.costs.items()}
        mistakes = {node for node, cost in worst.items() if cost >= 0.05}
        swings = sorted(swing.max() for swing in self.swings.values())[-MOST_TURNING_POINTS:]
        blamed, named, turned = 0, 0.0, 0.0
        for found in reviews:
            blamed += sum(choice.mistake for choice in found.choices if choice.node in mistakes)
            named += sum(self._named(found).values())
            turned += sum(self.swings[at.node][at.gainer] for at in found.turning_points)
        count = len(reviews)
        return (
            f"found {blamed / count:.1f} of {len(mistakes)} mistakes that cost 5% or more, "
            f"{named / count:.0%} of the {sum(worst.values()):.0%} that choices cost, and "
            f"{turned / count:.0%} of the {sum(swings):.0%} in the largest swings"
        )

    def _named(self, found: Review) -> dict[Choice, float]:
        """The true cost of each choice, against the alternative that the review names."""
        suspects = (choice for choice in found.choices if choice.better)
        return {each: self.costs[each.node][found.better[each.node]] for each in suspects}


def lab(scores: Scores) -> None:
    """The band of ordinary counts, which should hold the count that is rolled."""
    for case, dice in {"2 dice": mj.dice(), "loaded": mj.dice(1, weights=[1] * 5 + [20])}.items():
        dice_set, luck = dice._lab.dice_set, Random(0)
        for size in SIZES:
            for _ in samples(size, "dice"):
                counts = Counter(map(sum, dice_set.roll(luck, size)))
                for total, chance in dice.totals.items():
                    ends = band(size, float(chance))
                    scores.add("Dice lab's bands", size, case, ends, counts[total], None)


def least_coverage(trials: int, chances: Iterable[float]) -> float:
    """Of a share's interval, exactly, at the most awkward of these chances."""
    found = [share(hits / trials, trials) for hits in range(trials + 1)]
    return min(
        sum(
            comb(trials, hits) * p**hits * (1 - p) ** (trials - hits)
            for hits, (_, low, high) in enumerate(found)
            if low <= p <= high
        )
        for p in chances
    )


def main() -> None:
    parts = {part.__name__: part for part in (runs, comparisons, positions, reviews, lab)}
    for name in sys.argv[1:] or parts:
        parts[name](scores := Scores())
        scores.print()
    chances = [n / 2_000 for n in range(1, 2_000)]
    least = min(least_coverage(trials, chances) for trials in range(1, 101))
    print(f"\nAny share of 1 to 100 trials, exactly: at least {least:.1%}")


if __name__ == "__main__":
    main()
