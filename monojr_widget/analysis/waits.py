"""A wait has no longest outcome. Those that are not listed are worked out when they are needed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import inf, nan
from typing import Any, Protocol

from .distributions import Chance, Part, is_too_long, printable, total
from .spans import Line, Span, answers

NEGLIGIBLE = 1e-9  # waits are listed until the rest have this chance
NEVER = Span(inf, inf)
LEAST_TRUSTED = 0.01  # a float's share of a wait, below which a difference of moments is all error


class Wait(Protocol):
    """A number of steps, from 1, that is sure to be finite."""

    @property
    def mean(self) -> Any: ...

    @property
    def variance(self) -> Any: ...

    def chances(self) -> dict[int, Any]:
        """Of the shortest waits, in order: as many as are worth listing."""

    def after(self, steps: int) -> "tuple[Chance, Chance, Wait | None]":
        """The chances that it is over by then and that it is not, and any wait that is left."""


@dataclass(frozen=True)
class Tail:
    """The outcomes of a wait that lie in some spans. At first, that is all of them."""

    wait: Wait | None  # what is left after `start` steps
    weight: Chance = Fraction(1)  # of lasting so long, and then ending
    never: Chance = Fraction(0)  # of not ending at all
    start: int = 0
    spans: tuple[Span, ...] = (Span(1, inf), NEVER)
    line: Line = Line()  # noqa: RUF009

    @cached_property
    def parts(self) -> list[Part]:
        """One for each span that can happen."""
        return [part for _, part in self._each()]

    @property
    def chance(self) -> Any:
        return printable(total(part.chance for part in self.parts))

    def where(self, test: Callable[[Any], object]) -> "Tail | None":
        """The outcomes that pass; or None if that cannot be known of them all."""
        found = answers(test, self.line, self.spans)
        if found is None or any(answer not in (True, False) for _, answer in found):
            return None
        return self._within(span for span, answer in found if answer)

    def mapped(self, fn: Callable[[Any], Any]) -> "tuple[list[tuple[Any, Chance]], Tail] | None":
        """The new outcomes that whole spans share, with their chances; and all the rest."""
        found = answers(fn, self.line, self.spans)
        lines = {answer for _, answer in found or () if type(answer) is Line}
        if found is None or len(lines) > 1:
            return None
        shared = {span: answer for span, answer in found if type(answer) is not Line}
        parts = replace(self, spans=tuple(shared))._each()
        rest = replace(self, line=lines.pop() if lines else self.line)
        return (
            [(shared[span], part.chance) for span, part in parts],
            rest._within(span for span, _ in found if span not in shared),
        )

    def listed(self) -> "tuple[dict[Any, Chance], Tail]":
        """The chances of its shortest waits, and the rest of it."""
        found: dict[Any, Chance] = {}
        end = self.start
        for steps, share in self.wait.chances().items() if self.wait else ():
            if is_too_long(chance := self.weight * share) and found:
                break
            end = self.start + steps
            if any(first <= end <= last for first, last in self.spans):
                found[self.line.at(end)] = printable(chance)
        later = (Span(max(first, end + 1), last) for first, last in self.spans if last > end)
        return found, self._within(later)

    def out_of(self, chance: Chance) -> "Tail":
        return replace(self, weight=printable(self.weight / chance), never=self.never / chance)

    def alone(self) -> "Tail":
        """In proportion, if nothing else can happen. A float may be too small to divide by."""
        return self if self.never else replace(self, weight=Fraction(1))

    def _within(self, spans: Iterable[Span]) -> "Tail":
        """It moves on to the first of them, so that no later question goes over that again."""
        kept = list(spans)
        never = self.never if NEVER in kept else Fraction(0)
        kept = [span for span in kept if span != NEVER]
        start = kept[0].first - 1 if kept else self.start
        _, lasts, wait = self.wait.after(start - self.start) if kept and self.wait else (0, 0, None)
        possible = [*(kept if wait else []), *([NEVER] if never else [])]
        return Tail(wait, printable(self.weight * lasts), never, start, tuple(possible), self.line)

    def _each(self) -> Iterator[tuple[Span, Part]]:
        wait, weight, start = self.wait, self.weight, self.start
        for span in self.spans:
            if span == NEVER:
                if self.never:
                    yield span, Part(self.never, self.line.at(inf), inf)
            elif wait:
                _, lasts, wait = wait.after(span.first - 1 - start)
                weight, start = printable(weight * lasts), span.first - 1
                if wait and (part := _up_to(wait, span.last - start)):
                    mean, variance = self.line.moments(start + part.mean, part.variance)
                    yield span, Part(printable(weight * part.chance), mean, variance)


def _up_to(wait: Wait, steps: Any) -> Part | None:
    """The waits of up to so many steps: all of them, less those that are longer."""
    share, lasts, later = (Fraction(1), 0, None) if steps == inf else wait.after(steps)
    if not share:
        return None
    if steps == 1:
        return Part(share, 1, 0)
    if not later or not lasts:
        return Part(share, wait.mean, wait.variance)
    if isinstance(share, float) and share < LEAST_TRUSTED:
        return Part(share, nan, nan)
    longer = steps + later.mean
    mean = (wait.mean - lasts * longer) / share
    square = (wait.variance + wait.mean**2 - lasts * (later.variance + longer**2)) / share
    return Part(share, mean, max(square - mean**2, 0))
