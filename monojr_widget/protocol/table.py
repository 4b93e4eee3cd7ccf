"""Who has which seat at a hosted game, for the host and for each device."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from .messages import Speed


class Sitter(TypedDict):
    id: str
    name: str
    here: bool


class HostedSeat(TypedDict):
    name: str
    pawn: str  # a drawing
    bot: str | None  # the level of one of the game's own, whose seat no person can have
    away: bool  # a bot is playing it for its person
    person: Sitter | None  # with none, it is played on the host's board
    due: bool
    out: bool


class SeatsFrame(TypedDict):
    title: str
    status: str
    seats: Sequence[HostedSeat]
    watchers: Sequence[Sitter]
    lookingBack: bool  # so the game waits
    problems: Sequence[str]  # why a bot cannot move, or why nothing is being saved
    kept: str | None  # the game from last time, which was set aside
    speed: Speed


class GiveSeatForm(TypedDict):
    seat: int
    person: str


class StandInForm(TypedDict):
    seat: int
    bot: bool


class OfferedSeat(TypedDict):
    seat: int
    name: str
    pawn: str
    free: bool


class SeatChoiceFrame(TypedDict):
    seats: Sequence[OfferedSeat]  # only people's
    yours: int | None
    away: bool
    undecided: bool  # between a seat and watching
    settled: bool  # she has moved, so only the host can change her seat


class TakeSeatForm(TypedDict):
    seat: int
    name: str  # as it was shown, in case another game has begun since
