"""The chance of landing on each square up to GO, added up along a route from its end."""

from collections import defaultdict
from collections.abc import Generator, Sequence

from .frozen_decks import FrozenDecks
from .route import Route
from .state_graph import Edge, SharedState

AT_GO = -2  # counted among the squares, for a line that was followed to the end
MOST_BITS = 30_000  # in one number, since each node keeps one


def reached(route: Route) -> Generator[None, None, dict[int, int]]:
    """The chance of each square that can be reached, over the route's denominator."""
    edges = {edge for stage in route.stages for _, edge, _ in stage.branches}
    squares = sorted({square for edge in edges for square in _squares_of(edge)})
    certain = route.denominator
    chances: dict[int, int] = {}
    at_once = 1 + MOST_BITS // certain.bit_length()
    for first in range(0, len(squares), at_once):
        some = squares[first : first + at_once]
        misses = yield from _missed(route, edges, some)
        chances |= {square: certain - miss for square, miss in zip(some, misses, strict=True)}
    return chances


def _missed(
    route: Route, edges: set[Edge], squares: Sequence[int]
) -> Generator[None, None, list[int]]:
    """The chance of missing each square, which a line that is not followed is taken to do.

    The chances sit side by side in one long number, so that one addition serves every square.
    """
    certain, width = route.denominator, route.denominator.bit_length()
    width += max(stage.total for stage in route.stages).bit_length()  # room for a sum of branches
    places = {square: place * width for place, square in enumerate(squares)}
    full, misses_all = 2**width - 1, sum(certain << place for place in places.values())
    everywhere = 2 ** (width * len(squares)) - 1
    elsewhere = {
        edge: everywhere - sum(full << places[n] for n in _squares_of(edge) if n in places)
        for edge in edges
    }
    later: dict[SharedState | None, dict[FrozenDecks, int]] = defaultdict(dict)
    for shared, lines, total, branches in reversed(route.stages):
        sums = [0] * len(lines)
        for weight, edge, after in branches:
            known, mask = later[edge.shared], elsewhere[edge]
            parts = [known.get(decks, misses_all) & mask for decks in after]
            sums = [n + (weight * p if weight > 1 else p) for n, p in zip(sums, parts, strict=True)]
            yield
        later[shared].update(zip(lines, [n // total for n in sums], strict=True))
    root = route.stages[0]
    return [later[root.shared][root.decks[0]] >> place & full for place in places.values()]


def _squares_of(edge: Edge) -> tuple[int, ...]:
    return edge.visited if edge.shared else (*edge.visited, AT_GO)
