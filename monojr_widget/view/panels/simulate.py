"""The Simulate tab, and the bar of win chances: estimates that close in as more is played."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial

from ...analysis.batches import Games, Rolls
from ...analysis.chances import certain_wins
from ...analysis.odds.horizon import Horizon
from ...analysis.odds.walk import Walk
from ...core.errors import one_of, whole
from ...core.words import listed, several
from ...protocol.blocks import Block, Row
from ...protocol.charts import ChartLine, ExactLine, LinesChart
from ...protocol.topics import SimulateAnswer, SimulateForm, WinBarAnswer
from ...simulation.engines import MAX_GAMES
from ...simulation.estimates import Estimate
from ..figures import blocks, estimates
from ..figures.chances import chance, lower_bound
from ..text.assumptions import unlike_play
from ..text.bots import bot_name
from ..text.clock import about_the_clock
from .context import GUESS_FIRST, Answer, Answers, PanelContext

FOR_THE_BAR = 2_000  # games
FOR_THE_BAR_UNCOMPILED = 100
SLOW = "The fast engine cannot be used here, so games are slow."
OVER = "The game is over. Go back a few moves, and simulate from there."


def simulate(context: PanelContext, form: SimulateForm) -> Answers[SimulateAnswer]:
    question = one_of(form["question"], "question", ["wins", "roll", "landings"])
    target, square = whole(form["count"], "count", 0, MAX_GAMES), context.square(form["square"])
    if context.match.state.over or context.hides_odds:
        yield {"blocks": [blocks.remark(GUESS_FIRST if context.hides_odds else OVER)], "done": None}
    elif question == "roll":
        rolls, (walk, steps) = context.batch(Rolls), context.walk(Horizon("roll"))
        yield from steps
        yield from _growing(rolls.grow(target), partial(_next_roll, context, rolls, walk, square))
    else:
        games = context.batch(Games)
        draw = partial(_landings, context, games, square) if question == "landings" else None
        yield from _growing(games.grow(target), draw or partial(_wins, context, games))


def win_bar(context: PanelContext) -> Answers[WinBarAnswer]:
    if certain := certain_wins(context.match.state):
        yield {"wins": certain, "note": "The game is over."}
    elif context.hides_odds:
        yield {"wins": [], "note": GUESS_FIRST}
    else:
        games = context.batch(Games, "for the bar")
        yield from _growing(_enough_for_the_bar(games), partial(_bar, games))


def _growing(steps: Iterator[None], draw: Callable[[], Answer]) -> Answers[Answer]:
    for _ in steps:
        yield draw
    yield draw


def _enough_for_the_bar(games: Games) -> Iterator[None]:
    for _ in games.grow(FOR_THE_BAR):
        yield
        if games.engine != "compiled" and games.done >= FOR_THE_BAR_UNCOMPILED:
            return


def _bar(games: Games) -> WinBarAnswer:
    return {"wins": games.history[games.done].wins, "note": _played(games)}


def _played(games: Games) -> str:
    setup = games.series.setup
    bots = [bot_name(seat, setup.edition.game) for seat in setup.seats]
    seats = f"{bots[0]} bots in every seat" if len(set(bots)) == 1 else f"{listed(bots)} bots"
    unfinished = f" {games.tally.unfinished:,} were unfinished." if games.tally.unfinished else ""
    clock = about_the_clock(games.series.timed)
    return f"95% intervals from {several(games.done, 'game')}, with {seats}.{unfinished}{clock}"


def _wins(context: PanelContext, games: Games) -> SimulateAnswer:
    if not games.done:
        return _invitation("Bots play on from this position, again and again. Who will win most?")
    names, history = context.wording.names, games.history
    series = [
        estimates.banded(name, seat, [found.wins[seat] for found in history.values()])
        for seat, name in enumerate(names)
    ]
    chart = _closing_in("Games", "Share of wins", list(history), series)
    rows: Iterable[Row] = (
        [count, name, *estimates.cells(found.wins[seat])]
        for count, found in history.items()
        for seat, name in enumerate(names)
    )
    behind = blocks.table(["Games", "Player", "Wins", "Low", "High"], rows)
    shown: list[Block] = [
        estimates.by_seat("Who wins from here?", "Share of wins", names, history[games.done].wins),
        blocks.figure("How sure is that?", chart, behind, _played(games)),
        estimates.lengths(games.tally),
    ]
    return {"blocks": _status(games) + shown, "done": games.done}


def _next_roll(
    context: PanelContext, rolls: Rolls, walk: Walk, square: int | None
) -> SimulateAnswer:
    odds = walk.squares
    if not rolls.done or not odds:
        return _invitation("Try the next roll again and again, and see how near the odds it comes.")
    square = max(odds, key=odds.__getitem__) if square is None else square
    exact, wording = odds.get(square, Fraction(0)), context.wording
    found = {count: ends[square] for count, ends in rolls.history.items()}
    title = f"How often does this roll end on {wording.which(square)}?"
    known = f"Exact: {chance(exact, wording.throws)}"
    line: ExactLine = {
        "name": f"At least {lower_bound(exact)}" if walk.doubt else known,
        "value": float(exact),
    }
    shown = _one_square(title, "Rolls", found, line, "Tap another square to follow that one.")
    return {"blocks": shown, "done": rolls.done}


def _landings(context: PanelContext, games: Games, square: int | None) -> SimulateAnswer:
    if not games.done:
        return _invitation("Count where every roll ends, in whole games played from here.")
    long_run = context.long_run
    square = max(long_run, key=long_run.__getitem__, default=0) if square is None else square
    found = {count: each.landings[square] for count, each in games.history.items()}
    share = long_run.get(square)
    line = None if share is None else ExactLine(name=f"Endless game: {share:.2%}", value=share)
    note = (
        "One landing leads to the next, so the band counts whole games as its trials. The dashes "
        "are the Markov chain's long run. "
        + unlike_play(context.wording.edition, "stay", endless=True)
    )
    title = f"What share of all rolls end on {context.wording.which(square)}?"
    shown = _one_square(title, "Games", found, line, note)
    if caveat := estimates.landings_caveat(games.done):
        shown.append(blocks.remark(caveat))
    return {"blocks": _status(games) + shown, "done": games.done}


def _one_square(
    title: str, trials: str, found: Mapping[int, Estimate], exact: ExactLine | None, note: str
) -> list[Block]:
    series = [estimates.banded("Estimate, with its 95% band", None, list(found.values()))]
    chart = _closing_in(trials, "Share", list(found), series)
    if exact:
        chart["exact"] = exact
    rows: Iterable[Row] = ([count, *estimates.cells(each, ".2%")] for count, each in found.items())
    latest = estimates.with_interval(found[max(found)], ".2%")
    return [
        blocks.figure(title, chart, blocks.table([trials, "Share", "Low", "High"], rows), note),
        blocks.facts((f"After {max(found):,}", f"≈ {latest}")),
    ]


def _closing_in(
    trials: str, measure: str, counts: list[int], series: list[ChartLine]
) -> LinesChart:
    x, y = blocks.axis(trials, log=True), blocks.axis(measure, "%")
    return {"kind": "lines", "x": x, "y": y, "xs": counts, "series": series}


def _status(games: Games) -> list[Block]:
    return [blocks.remark(SLOW)] if games.engine != "compiled" else []


def _invitation(text: str) -> SimulateAnswer:
    return {"blocks": [blocks.remark(text)], "done": 0}
