"""A game's review, as plain values. Every figure is a chance of winning, or a change in one."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...core.moves import Move
from ...core.state import Task
from ...play.history.tree import Node
from ...play.match import Match
from ...play.timed import Timed, timed
from ...simulation.estimates import Estimate

MOST_TURNING_POINTS = 5
MOST_KEPT = 8  # reviews of one game


class Point(NamedTuple):
    """A position on the line, and the move that led to it."""

    node: int
    turn: int
    move: str
    chances: tuple[Estimate, ...]  # by seat, after the move
    luck: tuple[float, ...]  # by seat: what came up, against the mean of all that could have


class Choice(NamedTuple):
    """A decision, against the best alternative tried: one of a review's `choices` or `mistakes`.

    Attributes:
        node: The number of the position after the move, which `game.goto` takes.
        turn: The turn in which it was made, counting every player's turns from 1.
        seat: Who made it.
        move: What they played.
        better: The alternative that looked better in the first games, or None if none did.
        cost: How much more often that alternative wins in fresh games, as a `value` with an
            interval from `low` to `high`. It is 0 if none looked better.
        mistake: Whether the cost is more than the noise of the whole review could explain.

    Example:
        >>> game = mj.Game("classic", 2, dice="table", first=0)
        >>> game.roll(2, 4)
        >>> game.play("buy")
        >>> choice = game.review(games=100).choices[0]
        >>> choice.move, choice.mistake
        ('buy', False)
    """

    node: int  # after the move
    turn: int
    seat: int
    move: str
    better: str | None  # the alternative that looked better in the first games, if one did
    cost: Estimate  # how much more it wins, in fresh games; 0 if none looked better
    mistake: bool  # whether that is beyond the noise of the whole review


class TurningPoint(NamedTuple):
    """A move that changed the chances of winning a great deal: one of a review's `turning_points`.

    Attributes:
        node: The number of the position after the move, which `game.goto` takes.
        turn: The turn in which it came, counting every player's turns from 1.
        seat: Who moved.
        move: The roll, card or choice.
        cause: "luck" or "choice".
        gainer: The seat whose chance rose most.
        swing: How much it rose, as a `value` with an interval from `low` to `high`.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0, start=dict(cash=[2, 2]))
        >>> game.roll(6)  # the ride takes the first player's last $2
        >>> point = game.review(games=100).turning_points[0]
        >>> point.move, point.cause, point.gainer
        ('roll 6', 'luck', 1)
    """

    node: int
    turn: int
    seat: int  # who moved
    move: str
    cause: str  # "luck" or "choice"
    gainer: int  # the seat whose chance rose most
    swing: Estimate  # by how much


class Account(NamedTuple):
    """What changed one player's chance of winning: one of a review's `players`.

    `start + luck.value + play` comes to `end`. `luck`, `own_luck` and `choices` each have a
    `value`, and a 95% interval from `low` to `high`.

    Attributes:
        start: Their chance at the start.
        luck: What everyone's rolls and cards added, against the mean of all that could have
            come up. It averages zero.
        own_luck: The part of that from their own rolls and cards.
        play: What everyone's choices added, where they differed from those of the bots that
            stood in.
        end: Their chance after the last move.
        choices: How their own choices did, against the best alternatives tried. A cost is
            negative. The costs add up, so they can pass 100%.
        mistakes: How many mistakes they made.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0)
        >>> game.roll(2)
        >>> player = game.review(games=100).players[0]
        >>> abs(player.start + player.luck.value + player.play - player.end) < 1e-9
        True
    """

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
    accounts: tuple[Account, ...]  # by seat
    assumed: dict[int, str]  # the bots that stood in, by seat
    timed: Timed | None  # what its games made of a clock
    games: int  # the most from any position
    engine: str
    moves: dict[int, tuple[Move, int]]  # by node, with the subject of the task that it answered
    provisional: bool = True  # if so, it has chances and luck, but nothing below
    choices: tuple[Choice, ...] = ()
    turning_points: tuple[TurningPoint, ...] = ()  # in the order of play
    better: dict[int, Move | None] = field(default_factory=dict)  # by node; None is to wait
    tasks: dict[int, Task] = field(default_factory=dict)  # by node, what each decision answered


_kept: WeakKeyDictionary[Match, deque[Review]] = WeakKeyDictionary()


def keep(match: Match, review: Review) -> None:
    _kept.setdefault(match, deque(maxlen=MOST_KEPT)).appendleft(review)


def kept_review(match: Match, line: Sequence[Node]) -> Review | None:
    """The latest review that goes furthest along this line, and nowhere else.

    One that was made before time ran out is of games that can no longer be played.
    """
    along = (
        review
        for review in _kept.get(match, ())
        if len(review.points) <= len(line)
        and line[len(review.points) - 1].id == review.points[-1].node
        and review.timed == timed(match)
    )
    return max(along, key=lambda review: len(review.points), default=None)
