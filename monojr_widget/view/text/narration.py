"""A move's events as sentences."""

from collections.abc import Sequence

from ...core.dice import faces_of, total
from ...core.events import (
    Drew,
    Ended,
    Ending,
    Event,
    Paid,
    Reason,
    Reshuffled,
    Rolled,
    Tied,
    WentFirst,
    Won,
)
from ...core.ring import GO
from ...core.words import listed
from ..game_view import GAME_VIEWS, card_face
from .wording import Line, Wording

SIGN_LENGTH = 130
_LIMITS = {Ending.ROUND_LIMIT: "That was the last round. ", Ending.TIME: "Time is up. "}


def lines(wording: Wording, events: Sequence[Event]) -> list[Line]:
    return [line for index in range(len(events)) if (line := line_about(wording, events, index))]


def line_about(wording: Wording, events: Sequence[Event], index: int) -> Line | None:
    own = GAME_VIEWS[wording.edition.game].line(wording, events, index)
    return own or _shared_line(wording, events, index)


def sign(said: Sequence[Line]) -> Line:
    """The latest sentences that fit, less any that only repeat the dice or the card."""
    news = [line for line in said if not line.shown] or list(said)
    while len(news) > 1 and sum(len(line.text) for line in news) > SIGN_LENGTH:
        news.pop(0)
    return Line("\n".join(line.text for line in news), news[-1].mood)


def _shared_line(wording: Wording, events: Sequence[Event], index: int) -> Line | None:
    who, money = wording.who, wording.money
    match events[index]:
        case Rolled(seat, throw):
            faces = faces_of(throw)
            sum_shown = " + ".join(map(str, faces)) + " = " if len(faces) > 1 else ""
            return Line(f"{who(seat)} rolls {sum_shown}{total(throw)}.", shown=True)
        case Tied(highest):
            return Line(f"A tie! Those who rolled {highest} roll again.")
        case WentFirst(seat):
            return Line(f"{who(seat)} rolled the highest, and goes first.", "happy")
        case Drew(seat, number):
            card = card_face(wording, number)
            return Line(f"{who(seat)} draws “{card.title}”.", shown=True)
        case Reshuffled():
            return Line("The cards are shuffled.")
        case Paid(_, seat, amount, Reason.SALARY):
            return Line(f"{who(seat)} collects {money(amount)} at {wording.where(GO)}.", "happy")
        case Paid(_, seat, amount, Reason.POT, square):
            won = f"wins the pot: {money(amount)}!"
            return Line(f"{who(seat)} lands on {wording.where(square)} and {won}", "happy")
        case Ended(why):
            winners = [event for event in events if isinstance(event, Won)]
            return Line(_ending(wording, why, winners), "happy")
    return None


def _ending(wording: Wording, why: Ending, winners: Sequence[Won]) -> str:
    names = listed([wording.who(won.seat) for won in winners])
    wealth, limit = wording.money(winners[0].wealth), _LIMITS.get(why, "")
    if why == Ending.LAST_STANDING:
        return f"{names} is the last one left, and wins!"
    if len(winners) > 1:
        return f"{limit}{names} have {wealth} each, and share the win!"
    return f"{limit}{names} has the most, {wealth}, and wins!"
