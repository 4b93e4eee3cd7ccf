"""Help me choose: each option's chance of winning, and why. It also sets a review's puzzles."""

from functools import partial

from ...analysis.coach.coach import Advice, Coach
from ...analysis.coach.options import moves_of, options
from ...analysis.futures import QUICK
from ...analysis.review.alternatives import as_chosen
from ...analysis.review.result import kept_review
from ...core.errors import label, switch
from ...core.moves import Move
from ...core.state import due
from ...play.history.questions import coming_questions
from ...play.history.tree import Node
from ...play.moves.legality import check_plainly
from ...play.moves.notation import MAX_LENGTH, read_move, write_moves
from ...protocol.coach import CoachAnswer, CoachForm, CoachOption
from ...simulation.series import from_here
from ..figures import blocks, estimates
from ..text.advice import Adviser
from ..text.moves import as_an_order
from ..text.wording import capital
from .context import Answers, PanelContext

THOROUGH = 16 * QUICK
NOTHING: CoachAnswer = {
    "question": "There is nothing to choose just now.",
    "guessing": False,
    "verdict": "",
    "options": [],
    "blocks": [],
}


def coach(context: PanelContext, form: CoachForm) -> Answers[CoachAnswer]:
    match, asks = context.match, switch(form["guessFirst"], "guessFirst")
    mistake = None if form["puzzle"] is None else match.node(form["puzzle"])
    text = None if form["guess"] is None else label(form["guess"], "A guess", MAX_LENGTH)
    seat, moves = _choice(context, mistake)
    if len(moves) < 2:
        yield NOTHING
        return
    guess = _guess(context, text, seat, moves)
    moves = list(dict.fromkeys([*moves, *guess]))
    worker = context.keep(Coach, moves, lambda: Coach(from_here(match), seat, moves))
    adviser = Adviser(match.setup, worker)
    asked: CoachAnswer = {**NOTHING, "question": _question(context, seat, mistake)}
    if not guess and (asks or mistake or context.predict_first):
        rows = [_option(context, adviser, move) for move in moves]
        yield {**asked, "guessing": True, "options": rows}
        return
    yield from adviser.prepare(moves)
    draw, shown = partial(_answer, context, adviser, worker, asked, guess, mistake), None
    for _ in worker.sharpen(THOROUGH):
        yield None if worker.advice is shown else draw
        shown = worker.advice
    yield draw()


def _choice(context: PanelContext, mistake: Node | None) -> tuple[int, list[Move | None]]:
    """Who chooses, and among what. A puzzle always has what was played, and what was better."""
    match = context.match
    seat, usual = due(match.state).seat, options(match.setup, match.moment)
    if mistake is None:
        return seat, [] if from_here(match).is_called else list(usual)
    review = None if coming_questions(match.cursor) else kept_review(match, match.cursor.line)
    if not (mistake.move and mistake.parent == match.cursor.node.id and review):
        return seat, []
    played, better = as_chosen(mistake.move), review.better.get(mistake.id)
    if played.seat != seat:
        return played.seat, [None, played]
    return seat, list(dict.fromkeys([*usual, played, better or played]))


def _guess(
    context: PanelContext, text: str | None, seat: int, moves: list[Move | None]
) -> list[Move | None]:
    """Empty if there is none. One that is made on the board may be a move that is not listed."""
    if text is None:
        return []
    listed = [move for move in moves if _text(context, move) == text]
    if listed:
        return listed
    match = context.match
    move = as_chosen(read_move(match.setup.edition, match.state, text, seat))
    check_plainly(match.setup, match.state, move)
    return [move]


def _text(context: PanelContext, move: Move | None) -> str:
    setup, moment = context.match.setup, context.match.moment
    return write_moves(setup.edition, moves_of(setup, moment, move)) if move else "wait"


def _question(context: PanelContext, seat: int, mistake: Node | None) -> str:
    name = context.wording.who(seat)
    if mistake:
        return f"Turn {mistake.turn:,}. What should {name} have done?"
    return f"What should {name} do?"


def _option(context: PanelContext, adviser: Adviser, move: Move | None) -> CoachOption:
    return {
        "move": _text(context, move),
        "label": capital(adviser.order(move)),
        "chance": "",
        "reason": "",
    }


def _answer(
    context: PanelContext,
    adviser: Adviser,
    worker: Coach,
    asked: CoachAnswer,
    guess: list[Move | None],
    mistake: Node | None,
) -> CoachAnswer:
    advice = worker.advice
    assert advice
    rows: list[CoachOption] = [
        {
            **_option(context, adviser, each.move),
            "chance": f"Wins ≈ {estimates.with_interval(each.chance)}",
            "reason": adviser.reason(each.move),
        }
        for each in advice.options
    ]
    labels, chances = [row["label"] for row in rows], [each.chance for each in advice.options]
    along = blocks.axis("Chance of winning", "%")
    figure = estimates.by_name("Which choice wins most?", along, labels, chances, ".1%")
    figure["table"]["columns"] = ["Choice", *figure["table"]["columns"][1:]]
    played = mistake and mistake.move and as_chosen(mistake.move)
    order = played and as_an_order(context.wording, played, due(context.match.state).subject)
    verdict = [
        bool(guess) and _marked(advice, guess[0]),
        adviser.verdict(advice),
        order and f"In the game, the choice was to {order}.",
    ]
    figure["note"] = adviser.method(advice)
    return {**asked, "verdict": blocks.sentences(verdict), "options": rows, "blocks": [figure]}


def _marked(advice: Advice, guess: Move | None) -> str:
    if guess not in [option.move for option in advice.close]:
        return "There is a better choice than your guess."
    return "Well guessed!" if len(advice.close) == 1 else "Well guessed: that is one of the best."
