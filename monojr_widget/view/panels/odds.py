"""The Odds tab: where the pawn will go, and what that will cost."""

from collections.abc import Generator
from fractions import Fraction

from ...analysis.odds.horizon import read_horizon
from ...analysis.odds.trials import Trials
from ...analysis.odds.walk import MAX_TURNS, Walk
from ...analysis.odds.working import Working
from ...analysis.single_player import waits_for_chance
from ...core.errors import quote, switch, whole
from ...core.state import MAX_SQUARES
from ...protocol.blocks import Block
from ...protocol.topics import OddsAnswer, OddsForm
from ..figures import blocks
from ..figures.chances import chance
from ..figures.estimates import about_chance
from ..text import assumptions
from . import odds_estimated, odds_exact
from .context import Answers, PanelContext
from .odds_question import OddsQuestion

MOST_TURNS = 100
TRIALS = {"compiled": 100_000, "python": 1_000}


def odds(context: PanelContext, form: OddsForm) -> Answers[OddsAnswer]:
    question, state = _read(context, form), context.match.state
    horizon = question.horizon
    if form["guess"] is not None:
        guess = whole(form["guess"], "A guess, as a percentage,", 0, 100)
        if form["square"] is not None and context.hides_odds:
            context.guesses[context.match.cursor.node] = horizon, form["square"], guess
    if state.over or context.hides_odds:
        yield _withheld(context, question)
        return
    walk, steps = context.walk(horizon)
    for _ in steps if horizon.turns <= MAX_TURNS else ():
        if walk.falls_short:
            break
        yield None
    if walk.falls_short or horizon.turns > MAX_TURNS:
        trials = yield from _tried(context, question)
        if not trials.endless:
            yield _estimated(context, question, trials)
            return
    yield from context.walk(horizon)[1]
    yield from _exact(context, question, walk)


def _read(context: PanelContext, form: OddsForm) -> OddsQuestion:
    horizon = read_horizon(form["until"], form["turns"], form["policy"], MOST_TURNS)
    visits = switch(form["visits"], "visits") or horizon.until == "lap"
    others = form.get("others", [])
    if not isinstance(others, list) or len(others) > MAX_SQUARES:
        raise ValueError(f"others must be a list of squares, not {quote(others)}.")
    squares = map(context.square, [form["square"], *others])
    chosen = tuple(sorted({square for square in squares if square is not None}))
    name = context.wording.who(context.match.state.turn)
    return OddsQuestion(context.wording, name, horizon, visits, chosen)


def _withheld(context: PanelContext, question: OddsQuestion) -> OddsAnswer:
    if context.match.state.over:
        over = blocks.remark("The game is over. Go back a few moves to see what the odds were.")
        return {"blocks": [over], "heat": [], "guessing": None}
    name, span = question.name, question.span
    if question.chosen:
        verb = "lands on" if question.horizon.until == "lap" else "ends on"
        where = question.wording.any_of(question.chosen)
        guessing = f"What is the chance that {name} {verb} {where} {span}?"
    else:
        guessing = f"Guess first! Tap a square that {name} might reach {span}."
    return {"blocks": [], "heat": [], "guessing": guessing}


def _tried(context: PanelContext, question: OddsQuestion) -> Generator[None, None, Trials]:
    """Only landing on any of several squares needs the games to be played again."""
    targets = question.chosen if question.visits and question.chosen[1:] else ()
    trials = context.trials(question.horizon, targets)
    yield from trials.grow(TRIALS[trials.engine])
    return trials


def _estimated(context: PanelContext, question: OddsQuestion, trials: Trials) -> OddsAnswer:
    shown = [*_decision_first(context, question), odds_estimated.notice(trials)]
    if guessed := _guessed(context, question):
        counts = trials.visits if question.horizon.until == "lap" else trials.squares
        answer = about_chance(trials.share(counts[guessed[0]]))
        shown.append(question.against_guess(*guessed, answer))
    if question.chosen:
        shown += odds_estimated.chosen(question, trials)
    assumed = assumptions.of_trials(context.match.setup, context.match.state, trials)
    shown += odds_estimated.overview(question, trials)
    shown.append(blocks.folded(assumptions.ASSUMED, assumed))
    return {"blocks": shown, "heat": odds_estimated.heat(question, trials), "guessing": None}


def _exact(context: PanelContext, question: OddsQuestion, walk: Walk) -> Answers[OddsAnswer]:
    """It has only bounds if a turn can go on for ever, since then there is no estimate either."""
    shown = _decision_first(context, question)
    if walk.doubt:
        shown.append(blocks.remark(assumptions.left_out(walk)))
    if guessed := _guessed(context, question):
        chances = walk.visits if question.horizon.until == "lap" else walk.squares
        answer = chance(chances.get(guessed[0], Fraction(0)), question.wording.throws, walk.doubt)
        shown.append(question.against_guess(*guessed, answer))
    if question.chosen:
        working = Working(walk, question.chosen, question.visits)
        yield from working.steps()
        shown += odds_exact.chosen(question, walk, working)
    assumed = assumptions.of_odds(context.match.setup, context.match.state, walk)
    needs_trials = not walk.has_mean and question.horizon.until != "lap"
    trials = (yield from _tried(context, question)) if needs_trials else None
    shown += odds_exact.overview(question, walk, trials)
    shown.append(blocks.folded(assumptions.ASSUMED, assumed))
    yield {"blocks": shown, "heat": odds_exact.heat(question, walk), "guessing": None}


def _decision_first(context: PanelContext, question: OddsQuestion) -> list[Block]:
    until, turns, _ = question.horizon
    may_end = not waits_for_chance(context.match.state) and turns == 1 and until != "lap"
    return [blocks.remark(assumptions.DECISION_FIRST)] if may_end else []


def _guessed(context: PanelContext, question: OddsQuestion) -> tuple[int, int] | None:
    """The square and the percentage, if the guess was about this horizon."""
    guessed = context.guesses.get(context.match.cursor.node)
    return guessed[1:] if guessed and guessed[0] == question.horizon else None
