"""The Odds tab's answer where the exact tree is too large. Every figure has its interval."""

from collections import Counter

from ...analysis.odds.trials import Trials
from ...protocol.blocks import Block
from ...protocol.topics import Heat
from ...simulation.estimates import Estimate, share
from ..figures import blocks
from ..figures.chances import percent
from ..figures.estimates import about_chance, about_money, cells
from .odds_question import OddsQuestion, SquareChance

COLUMNS = ["Estimate", "Low", "High"]


def notice(trials: Trials) -> Block:
    return blocks.remark(
        f"Too many ways to count, so these are estimates from {trials.done:,} simulated games, "
        "with 95% intervals."
    )


def heat(question: OddsQuestion, trials: Trials) -> list[Heat]:
    shares = {n: count / trials.done for n, count in sorted(_counts(question, trials).items())}
    return [{"square": n, "share": p, "text": _roughly(p)} for n, p in shares.items()]


def _roughly(value: float) -> str:
    text = percent(value)
    return f"≈{text}" if text[0].isdigit() else text


def chosen(question: OddsQuestion, trials: Trials) -> list[Block]:
    """For several squares that may be visited, `trials` must have had them as its targets."""
    counts, squares = _counts(question, trials), question.chosen
    hits = trials.on_target if question.visits and squares[1:] else sum(counts[n] for n in squares)
    found: Block
    if squares[1:]:
        found = blocks.facts((question.event(question.visits), about_chance(trials.share(hits))))
    else:
        ways = (each[squares[0]] for each in (trials.squares, trials.visits))
        found = question.both_ways(*(about_chance(trials.share(count)) for count in ways))
    verb = "landed" if question.visits else "ended"
    shown = [
        found,
        blocks.facts((f"Games in which it {verb} there", f"{hits:,} of {trials.done:,}")),
    ]
    if hits and squares[1:] and not question.visits:
        among = {n: _square_chance(share(counts[n] / hits, hits)) for n in squares}
        shown.append(question.given(among, COLUMNS, f"It counts only those {hits:,} games."))
    return shown


def overview(question: OddsQuestion, trials: Trials) -> list[Block]:
    counts = sorted(_counts(question, trials).items())
    chances = {n: _square_chance(trials.share(count)) for n, count in counts}
    where = question.where(chances, COLUMNS, "Choose a square, here or on the board.")
    if question.horizon.until == "lap":
        return [where]
    currency = question.wording.edition.currency
    facts = [
        ("Expected change in cash", about_money(currency, trials.expected)),
        ("Chance of going out", about_chance(trials.share(trials.out))),
    ]
    if question.wording.edition.has_jail:
        facts.append(("Chance of going to jail", about_chance(trials.share(trials.jailed))))
    return [blocks.facts(*facts), where]


def _counts(question: OddsQuestion, trials: Trials) -> Counter[int]:
    return trials.visits if question.visits else trials.squares


def _square_chance(found: Estimate) -> SquareChance:
    return SquareChance(found.value, about_chance(found), cells(found, ".2%"), found[1:])
