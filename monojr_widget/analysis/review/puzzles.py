"""A player's mistakes as puzzles. A question that came up more than once is set only once."""

from collections.abc import Hashable
from typing import NamedTuple

from ...core.deeds import Deeds, squares_of
from ...core.moves import Move, Verb
from ...core.state import Step, Task
from ...editions.edition import Edition
from .result import Choice, Review

WORTH_A_PUZZLE = 0.01  # of a win: a smaller mistake may be real, but nobody could spot it


class Puzzle(NamedTuple):
    before: int  # the node at which the choice was made
    mistake: Choice  # the costliest
    task: Task  # what the game was waiting for
    offer: Move | None  # the latest that had been made
    times: int  # how many of the mistakes were about this question


def puzzles(edition: Edition, review: Review, seat: int) -> list[Puzzle]:
    """The costliest comes first."""
    mistakes = {
        choice.node: choice
        for choice in review.choices
        if choice.seat == seat and choice.mistake and choice.cost.value >= WORTH_A_PUZZLE
    }
    alike: dict[Hashable, list[Puzzle]] = {}
    before, offer = review.points[0].node, None
    for node, (played, _) in review.moves.items():
        if node in mistakes:
            puzzle = Puzzle(before, mistakes[node], review.tasks[node], offer, 1)
            question = _question(edition, puzzle, played, review.better[node])
            alike.setdefault(question, []).append(puzzle)
        before, offer = node, played if played.verb == Verb.OFFER else offer
    costliest = (max(same, key=_cost)._replace(times=len(same)) for same in alike.values())
    return sorted(costliest, key=_cost, reverse=True)


def _cost(puzzle: Puzzle) -> float:
    return puzzle.mistake.cost.value


def _question(edition: Edition, puzzle: Puzzle, played: Move, better: Move | None) -> Hashable:
    """Equal for two mistakes if whoever has solved one has the answer to the other."""
    seat, task = played.seat, puzzle.task
    # Rolling or waiting says nothing of what was at stake, so then the move played does.
    move = played if better is None or better.verb == Verb.ROLL else better
    if move.verb == Verb.OFFER:
        return _trade(edition, seat, move)
    if task.seat != seat or task.step == Step.ROLL:
        if move.verb in (Verb.BAIL, Verb.BAIL_CARD):
            return "bail", move == better
        return "deed", move.verb, edition.squares[move.value].group, move == better
    match task.step:
        case Step.OFFER if puzzle.offer:
            return _trade(edition, seat, puzzle.offer)
        case Step.BUY | Step.BID:
            return "price", task.subject
        case Step.DEBT:
            return "debt", puzzle.mistake.turn
        case Step.COLLECT:
            return "collect"
    return "choice", task.step, task.subject, better


def _trade(edition: Edition, seat: int, offer: Move) -> Hashable:
    """A trade is about the groups that it adds to; or if there are none, that it takes from."""

    def groups(deeds: Deeds) -> frozenset[str]:
        return frozenset(edition.squares[square].group for square in squares_of(deeds))

    gives, gets = offer.terms if offer.seat == seat else reversed(offer.terms)
    return ("gain", groups(gets.deeds)) if gets.deeds else ("sale", groups(gives.deeds))
