"""Weighing an offer, in the Trade dialog: figures that sharpen as more games are played."""

from functools import partial
from itertools import zip_longest

from ...analysis.futures import QUICK
from ...analysis.weighing import EvenFinder, SideChances, Weigher, read_trade
from ...core.errors import switch
from ...play.history.questions import unanswered
from ...protocol.trade import WeighAnswer, WeighedSide, WeighForm
from ..figures.chances import rounded
from ..text.weighing import Weighed
from .context import Answers, PanelContext

FOR_THE_CHANCES, FOR_THE_SUM = 3 * QUICK, 12 * QUICK  # steps
GUESS_FIRST: WeighAnswer = {
    "verdict": "Make your guess first.",
    "favours": None,
    "sides": [],
    "even": "",
    "compared": "",
    "method": [],
}


def weigh(context: PanelContext, form: WeighForm) -> Answers[WeighAnswer]:
    match, guessed = context.match, switch(form["guessed"], "guessed")
    if unanswered([match.cursor.node]) or (context.predict_first and not guessed):
        yield GUESS_FIRST
        return
    trade = read_trade(match, form["offer"], form["seat"])
    weigher = context.keep(Weigher, trade.offer, lambda: Weigher(trade))
    finder = context.keep(EvenFinder, trade.for_cash(0).offer, lambda: EvenFinder(trade))
    draw, shown = partial(_answer, Weighed(match.setup, trade), weigher, finder), None
    for _ in zip_longest(weigher.sharpen(FOR_THE_CHANCES), finder.sharpen(FOR_THE_SUM)):
        found = weigher.chances and (weigher.chances, finder.even)
        yield None if found == shown else draw
        shown = found
    yield draw()


def _answer(words: Weighed, weigher: Weigher, finder: EvenFinder) -> WeighAnswer:
    chances, even = weigher.chances, finder.even
    assert chances
    answer: WeighAnswer = {
        "verdict": words.verdict(chances),
        "favours": chances.favours,
        "sides": [_side(side) for side in chances.sides],
        "even": words.even(even) if even else "",
        "compared": words.compared,
        "method": words.method(chances, even),
    }
    if even and even.cash is not None:
        answer["evenCash"] = max(even.cash, 0), max(-even.cash, 0)
    return answer


def _side(side: SideChances) -> WeighedSide:
    figures = []
    for estimate, style, unit in zip(side[1:], (".1f", ".1f", "+.1f"), ("%", "%", ""), strict=True):
        value, low, high = (rounded(100 * each, style) for each in estimate)
        figures.append((f"{value}{unit}", f"{low} to {high}"))
    return {"seat": side.seat, "figures": figures}
