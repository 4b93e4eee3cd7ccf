"""The working behind one chance: the throws that lead there, and the tree through the cards."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product

from ...analysis.odds.walk import Walk
from ...analysis.odds.working import Branch
from ...core.dice import is_double, throw_of, total
from ...core.moves import Verb
from ...protocol.blocks import WorkingBlock, WorkingBranch
from ..figures.chances import TIMES, at_least, brief, chance
from ..game_view import card_face
from ..text.wording import Wording

MOST_CELLS = 144
MOST_TERMS = 8

Kind = tuple[int, bool] | None  # a throw's total and whether it is a double; None if impossible


def working_block(
    wording: Wording, squares: Sequence[int], visits: bool, branches: Sequence[Branch], walk: Walk
) -> WorkingBlock:
    answer, doubt = sum((branch.chance for branch in branches), Fraction(0)), walk.doubt
    if doubt:
        in_all = f"In all, {chance(answer, doubt=doubt)}"
    elif branches:
        in_all = _sum(wording, branches, answer)
    else:
        in_all = no_way("lands" if visits else "ends", walk)
    return {
        "type": "working",
        "title": which_ways(wording, squares, visits),
        "grid": None if doubt else _grid(wording, branches),  # an unlit throw would claim too much
        "branches": [_branch(wording, branch, doubt) for branch in branches],
        "sum": in_all,
    }


def which_ways(wording: Wording, squares: Sequence[int], visits: bool) -> str:
    return f"Which ways {'land' if visits else 'end'} on {wording.any_of(squares)}?"


def no_way(verbs: str, walk: Walk) -> str:
    return f"No {'way that was followed' if walk.remainder else 'roll or card'} {verbs} there."


def paths(
    wording: Wording, branches: Sequence[Branch], doubt: Fraction, above: str = ""
) -> Iterator[tuple[str, str, Fraction, bool]]:
    """Each way there: its moves, its product in words, its chance, and whether it is cut short."""
    for branch in branches:
        moves = f"{above}{_moves(wording, branch)}"
        if branch.branches:
            yield from paths(wording, branch.branches, doubt, f"{moves}; ")
        else:
            cut = branch.onward != 1
            more = "; and so on" if cut else ""
            yield moves + more, _factors(branch, doubt), branch.chance, cut


def _sum(wording: Wording, branches: Sequence[Branch], answer: Fraction) -> str:
    terms = [brief(branch.chance).removeprefix("≈ ") for branch in branches]
    added = " + ".join(terms) if len(terms) <= MOST_TERMS else f"These {len(terms)} together"
    result = chance(answer, wording.throws)
    return _equated(added, result) if len(branches) > 1 else result


def _branch(wording: Wording, branch: Branch, doubt: Fraction) -> WorkingBranch:
    written = at_least if doubt and branch.onward < 1 else brief
    factors, part = _factors(branch, doubt), written(branch.chance)
    return {
        "moves": _moves(wording, branch),
        "reaches": wording.which(branch.square),
        "chance": "{}/{}".format(*branch.path[-1]),
        "product": part if branch.branches or factors == part else _equated(factors, part),
        "branches": [_branch(wording, each, doubt) for each in branch.branches],
    }


def _equated(working: str, result: str) -> str:
    return f"{working}{' ' if result[0] in '≈<>≥' else ' = '}{result}"


def _factors(branch: Branch, doubt: Fraction) -> str:
    factors = [f"{ways}/{out_of}" for ways, out_of in branch.path if out_of > 1] or ["1"]
    written = at_least if doubt else brief
    onward = [] if branch.onward == 1 else [f"({written(branch.onward)} from there)"]
    return f" {TIMES} ".join(factors + onward)


def _moves(wording: Wording, branch: Branch) -> str:
    move = branch.moves[0]
    if move is None:
        return "Decide"
    if move.verb == Verb.ROLL:
        pips, dice = total(move.value), wording.edition.board.dice.count
        return f"Roll double {pips // dice}" if is_double(move.value) else f"Roll {pips}"
    if len(branch.moves) > 1:
        return f"Draw any of {branch.path[-1][0]} cards that move no pawn"
    return f"Draw “{card_face(wording, move.value).title}”"


def _grid(wording: Wording, branches: Sequence[Branch]) -> list[list[float]] | None:
    """For each throw of one or two dice, the chance of the square once it has been thrown."""
    dice = wording.edition.board.dice
    throws = [(branch.moves[0], branch.onward) for branch in branches]
    if dice.count > 2 or dice.sides**dice.count > MOST_CELLS:
        return None
    if any(move is None or move.verb != Verb.ROLL for move, _ in throws):
        return None
    onward = {_kind(m.value): float(p) for m, p in throws if m}
    return [[onward.get(kind, 0.0) for kind in row] for row in _kinds(dice.count, *dice.weights)]


@lru_cache(maxsize=64)
def _kinds(count: int, *weights: int) -> list[list[Kind]]:
    """The cells of the grid, which depend only on the dice."""
    faces = range(1, len(weights) + 1)

    def cell(*shown: int) -> Kind:
        return _kind(throw_of(shown)) if all(weights[face - 1] for face in shown) else None

    return [[cell(*first, face) for face in faces] for first in product(faces, repeat=count - 1)]


def _kind(throw: int) -> Kind:
    return total(throw), is_double(throw)
