"""Puzzles in words. They say only what could be seen on the board, so they give nothing away."""

from ...analysis.review.puzzles import WORTH_A_PUZZLE, Puzzle
from ...core.state import NOBODY, Step
from .wording import Wording


def about_puzzles(name: str, count: int) -> str:
    if count:
        return f"Where could {name} have done better? The costliest choice comes first."
    return f"The review found no mistake by {name} that cost {WORTH_A_PUZZLE:.0%} of a win or more."


def situation(wording: Wording, puzzle: Puzzle) -> str:
    task, name = puzzle.task, wording.who(puzzle.task.seat)
    match task.step:
        case Step.ROLL:
            return f"{name} is about to roll."
        case Step.BUY:
            return f"{wording.where(task.subject)} is for sale."
        case Step.BID if task.subject == NOBODY:
            return "A building is up for auction."
        case Step.BID:
            return f"{wording.where(task.subject)} is up for auction."
        case Step.PLACE:
            return f"{name} has won a building at auction."
        case Step.DEBT:
            return f"{name} owes {wording.money(task.amount)}."
        case Step.OFFER if puzzle.offer:
            return f"{wording.who(puzzle.offer.seat)} has made {name} an offer."
        case Step.MORTGAGE:
            return f"{name} has received {wording.where(task.subject)}, which is mortgaged."
        case Step.BOOTH:
            return f"{name} has drawn a card for a free {wording.edition.theme.booth}."
        case Step.COLLECT:
            return f"{name} is owed {wording.money(task.amount)}."
        case Step.GO:
            return f"{name} may choose where to go."
    return f"{name} is about to draw a card."
