"""The Odds tab's exact answer."""

from collections.abc import Mapping
from fractions import Fraction
from math import sqrt

from ...analysis.odds.trials import Trials
from ...analysis.odds.walk import MOST_OVERLOOKED, Ending, Walk
from ...analysis.odds.working import Working
from ...protocol.blocks import Block, Row
from ...protocol.topics import Heat
from ..figures import blocks
from ..figures.chances import TIMES, at_least, brief, chance, mean, percent, signed
from ..figures.estimates import about_money
from ..results.distribution import bounds_cells
from ..text import assumptions
from ..text.wording import Wording
from .odds_question import OddsQuestion, SquareChance
from .working import working_block

MOST_OUTCOMES = 20


def heat(question: OddsQuestion, walk: Walk) -> list[Heat]:
    written, chances = at_least if walk.doubt else percent, _chances(question, walk)
    return [{"square": n, "share": float(p), "text": written(p)} for n, p in chances.items() if p]


def chosen(question: OddsQuestion, walk: Walk, working: Working) -> list[Block]:
    wording, squares, total = question.wording, question.chosen, working.chance
    ways = working_block(wording, squares, question.visits, working.branches, walk)
    if not squares[1:]:
        return [both_ways(question, walk), ways]
    event, chances = question.event(question.visits), _chances(question, walk)
    shown: list[Block] = [blocks.facts((event, chance(total, wording.throws, walk.doubt)))]
    each = {square: chances.get(square, Fraction(0)) for square in squares}
    if question.visits and not walk.doubt:
        shown += _overlap(each, total)
    elif total and walk.remainder <= MOST_OVERLOOKED * total:  # dividing magnifies the remainder
        shown.append(_given(question, each, total))
    elif total and not question.visits:
        shown.append(blocks.remark("Too much was left out to say which of them it would be."))
    return [*shown, ways]


def both_ways(question: OddsQuestion, walk: Walk) -> Block:
    chances = (each.get(question.chosen[0], Fraction(0)) for each in (walk.squares, walk.visits))
    return question.both_ways(*(chance(p, question.wording.throws, walk.doubt) for p in chances))


def _overlap(each: Mapping[int, Fraction], total: Fraction) -> list[Block]:
    added = sum(each.values(), Fraction(0))
    text = (
        f"Their own chances add up to {percent(float(added))}. That is too much, since the pawn "
        "can land on more than one of them."
    )
    return [blocks.remark(text)] if percent(float(added)) != percent(float(total)) else []


def _given(question: OddsQuestion, each: Mapping[int, Fraction], total: Fraction) -> Block:
    among = {n: _square_chance(p / total, 1, Fraction(0)) for n, p in each.items()}
    note = f"Each is the square's own chance, divided by {brief(total).replace('≈', 'about')}."
    return question.given(among, ["Chance"], note)


def overview(question: OddsQuestion, walk: Walk, trials: Trials | None) -> list[Block]:
    """`trials` give the mean, if the walk cannot."""
    if question.horizon.until == "lap":
        return [_where(question, walk)]
    return [_where(question, walk), *_money(question, walk, trials)]


def _where(question: OddsQuestion, walk: Walk) -> Block:
    wording, chances, doubt = question.wording, _chances(question, walk), walk.doubt
    notes = [
        "Choose a square, here or on the board, to see why.",
        walk.remainder and not doubt and f"Not followed to the end: {percent(walk.remainder)}.",
    ]
    found = {n: _square_chance(p, wording.throws, doubt) for n, p in chances.items()}
    columns = ["At least", "At most"] if doubt else ["Chance"]
    return question.where(found, columns, blocks.sentences(notes))


def _chances(question: OddsQuestion, walk: Walk) -> dict[int, Fraction]:
    return walk.visits if question.visits else walk.squares


def _square_chance(least: Fraction, out_of: int, doubt: Fraction) -> SquareChance:
    value, text = float(least), chance(least, out_of, doubt)
    if not doubt:
        return SquareChance(value, text, [(text, value)])
    interval = value, min(1.0, float(least + doubt))
    return SquareChance(value, text, bounds_cells(least, doubt), interval)


def _money(question: OddsQuestion, walk: Walk, trials: Trials | None) -> list[Block]:
    wording, name = question.wording, question.name
    sign, out_of = wording.edition.currency, wording.throws
    risks = [("Chance of going out", chance(walk.out, out_of, walk.doubt))]
    if question.wording.edition.has_jail:
        risks.append(("Chance of going to jail", chance(walk.jail, out_of, walk.doubt)))
    if trials and not trials.endless:
        about = "Expected change in cash", about_money(sign, trials.expected)
        source = f"The change is an estimate from {trials.done:,} games, with its 95% interval."
        return [blocks.facts(about, *risks), blocks.remark(source)]
    if not walk.has_mean:
        return [blocks.facts(*risks), blocks.remark(assumptions.NO_MEAN)]
    expected, variance = walk.expected, walk.variance
    spread = f"≈ {sign}{sqrt(variance):,.2f}" if variance else f"{sign}0"
    summary = blocks.facts(
        ("Expected change in cash", mean(sign, expected)),
        ("Spread (standard deviation)", spread),
        *risks,
    )
    columns = ["Outcome", "Chance", f"{TIMES} Money", "= Part"]
    total: Row = ["Expected", "", "", (signed(sign, expected), float(expected))]
    sums = blocks.table(columns, _outcomes(wording, walk.endings), foot=total)
    return [summary, blocks.figure(f"What will it cost {name}, on average?", None, sums)]


def _outcomes(wording: Wording, endings: Mapping[Ending, Fraction]) -> list[Row]:
    """The likeliest, and then all the rest as one, so that the parts still add up."""
    likeliest = sorted(endings, key=endings.__getitem__, reverse=True)
    sign = wording.edition.currency

    def row(label: str, share: Fraction, change: Fraction | int) -> Row:
        money = ((signed(sign, amount), float(amount)) for amount in (change, share * change))
        return [label, (brief(share, wording.throws), float(share)), *money]

    rows = [
        row(wording.which(e.square) + (", and out" if e.out else ""), endings[e], e.change)
        for e in likeliest[:MOST_OUTCOMES]
    ]
    if rest := likeliest[MOST_OUTCOMES:]:
        share = sum((endings[e] for e in rest), Fraction(0))
        part = sum((endings[e] * e.change for e in rest), Fraction(0))
        rows.append(row(f"{len(rest):,} more, on average", share, part / share))
    return rows
