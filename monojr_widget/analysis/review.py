"""A game's review, as plain values. Every figure is a chance of winning, or a change in one."""

from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..play.match import Match
from ..simulation.estimates import Estimate

MOST_TURNING_POINTS = 5


class Point(NamedTuple):
    """A position on the line, and the move that led to it."""

    node: int
    turn: int
    seat: int | None  # who moved; None at the start
    move: str
    chances: tuple[Estimate, ...]  # by seat, after the move
    luck: tuple[float, ...]  # by seat: what came up, against the mean of all that could have


class Choice(NamedTuple):
    """A decision, against the best alternative tried."""

    node: int  # after the move
    turn: int
    seat: int
    move: str
    better: str | None  # the alternative that looked better in the first games, if one did
    cost: Estimate  # how much more it wins, in fresh games; 0 if none looked better
    mistake: bool  # whether that is beyond the noise of the whole review


class TurningPoint(NamedTuple):
    node: int
    turn: int
    seat: int  # who moved
    move: str
    cause: str  # "luck" or "choice"
    gainer: int  # the seat whose chance rose most
    swing: Estimate  # by how much


class Account(NamedTuple):
    """For one player, `start + luck + play == end`."""

    start: float
    luck: Estimate  # from everyone's rolls and cards
    own_luck: Estimate  # the part of that from their own
    play: float  # from everyone's choices, where they were not the assumed bots'
    end: float
    choices: Estimate  # their own choices, against the best alternatives tried
    mistakes: int


@dataclass(frozen=True)
class Review:
    points: tuple[Point, ...]  # one for each node of the line, from the start
    choices: tuple[Choice, ...]
    turning_points: tuple[TurningPoint, ...]  # in the order of play
    accounts: tuple[Account, ...]  # by seat
    assumed: dict[int, str]  # the bots that stood in, by seat
    games: int  # from each position
    engine: str


_kept: WeakKeyDictionary[Match, Review] = WeakKeyDictionary()


def keep(match: Match, review: Review) -> None:
    _kept[match] = review


def kept_review(match: Match) -> Review | None:
    """The last review of this game. The line may have grown or changed since: see `is_current`."""
    return _kept.get(match)


def is_current(match: Match, review: Review) -> bool:
    return review.points[-1].node == match.cursor.line[-1].id
