"""A game's review: the graph of win chances, the turning points, and luck against choices."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from ...analysis.review.puzzles import Puzzle, puzzles
from ...analysis.review.result import Choice, Point, Review, TurningPoint, kept_review
from ...analysis.review.reviewer import FEWEST_GAMES, Reviewer
from ...core.errors import switch
from ...play.history.questions import coming_questions
from ...play.history.tree import Node
from ...play.match import Match
from ...play.timed import timed
from ...protocol.blocks import Block, FigureBlock, Row
from ...protocol.charts import LinesChart, Pick
from ...protocol.review import PlayerPuzzles, ReviewAnswer, ReviewForm
from ...simulation.engines import choose_engine
from ...simulation.estimates import Estimate
from ...simulation.series import from_here
from ..figures import blocks, estimates
from ..figures.chances import rounded
from ..text.clock import about_the_clock
from ..text.line_names import answer_first, line_name
from ..text.moves import in_words
from ..text.puzzles import about_puzzles, situation
from ..text.wording import Wording
from .context import GUESS_FIRST, Answers, PanelContext

MOST_POINTS = 600
PROGRESS_STEPS = 20  # each one sends the chart again
INVITATION = "A review plays on from every position many times, to tell luck from choices."


def review(context: PanelContext, form: ReviewForm) -> Answers[ReviewAnswer]:
    """The work is kept in the context, so stepping through the game does not start it again."""
    match, wanted = context.match, switch(form["run"], "run")
    if context.hides_odds or (context.predict_first and not match.state.over):
        yield {"blocks": [blocks.remark(f"{GUESS_FIRST} A review waits for the end.")]}
        return
    if questions := coming_questions(match.cursor):
        yield {"blocks": [blocks.remark(answer_first(questions[0]))]}
        return
    line = list(match.cursor.line)
    if wanted and not _is_whole(kept_review(match, line), line):
        yield from _early_results(context, line)
    if not (kept := kept_review(match, line)):
        yield {"blocks": [blocks.remark(INVITATION)], "current": False}
        return
    wording = context.wording
    yield {
        "blocks": [*about_its_line(match, kept, line), *_luck_and_choices(kept, wording)],
        "current": _is_whole(kept, line),
        "players": [_puzzles(kept, wording, seat) for seat in range(len(wording.names))],
    }


def _early_results(context: PanelContext, line: Sequence[Node]) -> Answers[ReviewAnswer]:
    """They have only the graph. What comes under it is added at the end, so nothing moves."""
    match, begun = context.match, context.reviewing
    if begun is None or begun[0] is not line[-1] or begun[1].series.timed != timed(match):
        slow = choose_engine(from_here(match)) != "compiled"  # it would take an hour
        reviewer = Reviewer(match, FEWEST_GAMES if slow else None)
        begun = context.reviewing = line[-1], reviewer, reviewer.steps()

    def draw(found: Review | None, done: float) -> ReviewAnswer:
        if found is None:
            return {"blocks": [blocks.remark(INVITATION)], "progress": done}
        shown = [*about_its_line(match, found, line), _graph(found, context.wording)]
        return {"blocks": shown, "progress": done}

    _, reviewer, steps = begun
    drawn, next_at = None, 0.0
    for done in steps:
        if reviewer.review is drawn and done < next_at:
            yield None
        else:
            drawn, next_at = reviewer.review, done + 1 / PROGRESS_STEPS
            yield partial(draw, drawn, done)
    context.reviewing = None


def _puzzles(found: Review, wording: Wording, seat: int) -> PlayerPuzzles:
    """The table of mistakes gives the answers, so it is kept apart."""
    theirs = puzzles(wording.edition, found, seat)
    mistakes = [choice for choice in found.choices if choice.mistake and choice.seat == seat]
    return {
        "about": about_puzzles(wording.who(seat), len(theirs)),
        "puzzles": [
            {
                "before": puzzle.before,
                "node": puzzle.mistake.node,
                "turn": puzzle.mistake.turn,
                "situation": situation(wording, puzzle),
                "stake": _stake(puzzle),
            }
            for puzzle in theirs
        ],
        "answers": [_mistakes(found, wording, mistakes)] if mistakes else [],
    }


def _stake(puzzle: Puzzle) -> str:
    cost = f"It cost {_give_or_take(puzzle.mistake.cost)[0]} of a win."
    return blocks.sentences([cost, puzzle.times > 1 and f"It came up {puzzle.times} times."])


def _is_whole(found: Review | None, line: Sequence[Node]) -> bool:
    return found is not None and len(found.points) == len(line)


def about_its_line(match: Match, found: Review, line: Sequence[Node]) -> list[Block]:
    """Which line it is of, if there are several; and how far it goes, if not to the end."""
    name, turn = line_name(match.tree, line[len(found.points) - 1]), found.points[-1].turn
    notes = [
        bool(match.tree.forks) and f"This review is of the line “{name}”.",
        not _is_whole(found, line) and f"It was made in turn {turn:,}, and goes no further.",
    ]
    return [blocks.remark(said)] if (said := blocks.sentences(notes)) else []


def review_blocks(found: Review, wording: Wording) -> list[Block]:
    """All of it, for where there are no puzzles."""
    mistakes = [choice for choice in found.choices if choice.mistake]
    return [*_luck_and_choices(found, wording), _mistakes(found, wording, mistakes)]


def _luck_and_choices(found: Review, wording: Wording) -> list[Block]:
    names = wording.names
    luck = [account.luck for account in found.accounts]
    choices = [account.choices for account in found.accounts]
    by_luck = estimates.by_seat("Who was lucky?", "Win chance gained", names, luck, "+.0%")
    by_choice = estimates.by_seat("What did choices cost?", "Win chance", names, choices, "+.0%")
    return [
        _graph(found, wording),
        _turning_points(found, wording),
        {**by_luck, "note": "Each roll and card, against the mean of all that could have come."},
        {**by_choice, "note": "Each choice, against the best alternative that was tried."},
    ]


def _move(found: Review, wording: Wording, node: int) -> str:
    return in_words(wording, *found.moves[node]) if node in found.moves else "The start"


def _graph(found: Review, wording: Wording) -> FigureBlock:
    at, names = _places(found.points), wording.names
    points = [found.points[n] for n in blocks.thinned(len(found.points), MOST_POINTS)]
    chances = {point.node: point.chances for point in found.points}
    chart: LinesChart = {
        "kind": "lines",
        "x": blocks.axis("Turn"),
        "y": blocks.axis("Chance of winning", "%", covers=[0, 1]),
        "xs": [at[point.node] for point in points],
        "series": [
            estimates.banded(name, seat, [point.chances[seat] for point in points])
            for seat, name in enumerate(names)
        ],
        "picks": [{"node": point.node} for point in points],
        "marks": [
            {"x": at[turn.node], "y": chances[turn.node][turn.gainer].value, "label": str(number)}
            for number, turn in enumerate(found.turning_points, 1)
        ],
    }
    rows: Iterable[Row] = (
        [
            point.turn,
            _move(found, wording, point.node),
            *(estimates.cells(each)[0] for each in point.chances),
        ]
        for point in points
    )
    note = f"95% bands from up to {found.games:,} games at each position."
    return blocks.figure(
        "Who was winning? (Not final)" if found.provisional else "Who was winning?",
        chart,
        blocks.table(["Turn", "Move", *names], rows, picks=chart["picks"]),
        note + estimates.standing_in(found.assumed, names) + about_the_clock(found.timed),
    )


def _places(points: Sequence[Point]) -> dict[int, float]:
    """A turn's moves are spread evenly up to its number."""
    places: dict[int, float] = {}
    for turn, within in groupby(points, key=lambda point: point.turn):
        nodes = [point.node for point in within]
        places |= {n: round(max(0, turn - 1 + k / len(nodes)), 3) for k, n in enumerate(nodes, 1)}
    return places


def _turning_points(found: Review, wording: Wording) -> Block:
    if not found.turning_points:
        return blocks.remark("No one move changed the chances by more than the noise.")
    rows: Iterable[Row] = (
        [
            str(number),
            f"Turn {at.turn}: {_move(found, wording, at.node)} ({_cause(at)})",
            wording.who(at.gainer),
            _give_or_take(at.swing, "+"),
        ]
        for number, at in enumerate(found.turning_points, 1)
    )
    picks: list[Pick] = [{"node": at.node} for at in found.turning_points]
    behind = blocks.table(["", "Move", "Helped", "By"], rows, picks=picks)
    return blocks.figure("Where did the game turn?", None, behind)


def _give_or_take(change: Estimate, sign: str = "") -> tuple[str, float]:
    """Close to the noise it has a decimal, since 3% ± 3% would read as perhaps nothing."""
    style, reach = ".1%" if change.low < 0.01 else ".0%", change.high - change.value
    return f"{rounded(change.value, sign + style)} ± {reach:{style}}", change.value


def _cause(at: TurningPoint) -> str:
    """A roll is a choice where there was something better to do before it."""
    rolled = at.cause == "choice" and at.move.startswith("roll")
    return "the choice to roll straight away" if rolled else at.cause


def _better(found: Review, wording: Wording, at: Choice) -> str:
    move, (_, subject) = found.better[at.node], found.moves[at.node]
    return in_words(wording, move, subject) if move else f"{wording.who(at.seat)} waits"


def _mistakes(found: Review, wording: Wording, mistakes: Sequence[Choice]) -> Block:
    if not mistakes:
        return blocks.remark("No choice was worse than its alternatives by more than the noise.")
    rows: Iterable[Row] = (
        [
            at.turn,
            _move(found, wording, at.node),
            _better(found, wording, at),
            _give_or_take(at.cost),
        ]
        for at in mistakes
    )
    picks: list[Pick] = [{"node": at.node} for at in mistakes]
    behind = blocks.table(["Turn", "Move", "Better", "Cost"], rows, picks=picks)
    return blocks.figure("Which choices were mistakes?", None, behind)
