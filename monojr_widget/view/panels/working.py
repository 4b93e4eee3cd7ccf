"""The working behind one chance: the throws that lead there, and the tree through the cards."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from ...analysis.odds.working import Twig
from ...core.dice import is_double, throw_of, total
from ...core.moves import Verb
from ..chances import TIMES, brief, chance
from ..style import Json
from ..styles import STYLES
from ..voice import Voice

MOST_CELLS = 144
MOST_TERMS = 8


def working_block(voice: Voice, title: str, twigs: Sequence[Twig], answer: Fraction) -> Json:
    terms = [brief(twig.reach * twig.onward).removeprefix("≈ ") for twig in twigs]
    added = " + ".join(terms) if len(terms) <= MOST_TERMS else f"These {len(terms)} together"
    result = chance(answer, voice.throws)
    equals = " " if result[0] in "≈<>" else " = "
    return {
        "type": "working",
        "title": title,
        "grid": _grid(voice, twigs),
        "twigs": [_twig(voice, twig) for twig in twigs],
        "sum": f"{added}{equals}{result}" if len(twigs) > 1 else result,
    }


def paths(
    voice: Voice, twigs: Sequence[Twig], above: str = ""
) -> Iterator[tuple[str, str, Fraction]]:
    """Each way there: its moves, its product in words, and its chance."""
    for twig in twigs:
        moves = f"{above}{_moves(voice, twig)}"
        if twig.twigs:
            yield from paths(voice, twig.twigs, f"{moves}; ")
        else:
            more = "" if twig.onward == 1 else "; and so on"
            yield moves + more, _factors(twig), twig.reach * twig.onward


def _twig(voice: Voice, twig: Twig) -> Json:
    factors, part = _factors(twig), brief(twig.reach * twig.onward)
    equals = " " if part[0] == "≈" else " = "
    return {
        "moves": _moves(voice, twig),
        "reaches": voice.where(twig.square),
        "chance": "{}/{}".format(*twig.path[-1]),
        "product": part if twig.twigs or factors == part else f"{factors}{equals}{part}",
        "twigs": [_twig(voice, each) for each in twig.twigs],
    }


def _factors(twig: Twig) -> str:
    factors = [f"{ways}/{out_of}" for ways, out_of in twig.path if out_of > 1] or ["1"]
    onward = [] if twig.onward == 1 else [f"({brief(twig.onward)} from there)"]
    return f" {TIMES} ".join(factors + onward)


def _moves(voice: Voice, twig: Twig) -> str:
    move = twig.moves[0]
    if move is None:
        return "Decide"
    if move.verb == Verb.ROLL:
        pips, dice = total(move.value), voice.edition.board.dice.count
        return f"Roll double {pips // dice}" if is_double(move.value) else f"Roll {pips}"
    if len(twig.moves) > 1:
        return f"Draw any of {twig.path[-1][0]} cards that move no pawn"
    return f"Draw “{STYLES[voice.edition.game].card(voice, voice.edition.cards[move.value]).title}”"


def _grid(voice: Voice, twigs: Sequence[Twig]) -> list[list[float]] | None:
    """For each throw of one or two dice, the chance of the square once it has been thrown."""
    dice = voice.edition.board.dice
    throws = [(twig.moves[0], twig.onward) for twig in twigs]
    if dice.count > 2 or dice.sides**dice.count > MOST_CELLS:
        return None
    if any(move is None or move.verb != Verb.ROLL for move, _ in throws):
        return None
    onward = {(total(m.value), is_double(m.value)): float(p) for m, p in throws if m}
    faces = range(1, dice.sides + 1)

    def cell(*shown: int) -> float:
        throw, possible = throw_of(shown), all(dice.weights[face - 1] for face in shown)
        return onward.get((total(throw), is_double(throw)), 0.0) if possible else 0.0

    return [
        [cell(*first, face) for face in faces] for first in product(faces, repeat=dice.count - 1)
    ]
