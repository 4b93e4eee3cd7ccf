"""What the browser is sent after each change."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from .move_list import MoveRow, ShownAnnotation
from .prompt import Dealing, Prompt
from .scene import Keyframe, Scene
from .sharing import Sharing

BotStatus: TypeAlias = Literal["plays", "waits"] | None


class AssetsRow(TypedDict):
    seat: int
    amounts: Sequence[str]
    total: str


class Assets(TypedDict):
    """How each player's wealth adds up, when a limit or the clock has ended the game."""

    parts: Sequence[str]
    rows: Sequence[AssetsRow]


class GameResult(TypedDict):
    title: str
    winners: Sequence[int]
    assets: Assets | None


class Variation(TypedDict):
    node: int  # its first
    name: str  # as typed, which may be nothing
    called: str
    played: int  # the move of the main line that it, or the variation that it is in, replaces


class Unanswered(TypedDict):
    """The open questions that a view would give away: each node, and a sentence that says so."""

    compare: Sequence[tuple[int, str]]  # in this variation, or the line that it branches from
    main: Sequence[tuple[int, str]]
    all: Sequence[tuple[int, str]]


class Correcting(TypedDict):
    """A slip is being fixed, and later moves are waiting to be played again."""

    adding: bool
    text: str


class NodeFrame(TypedDict):
    """The part of a frame that is the same whichever line runs on from its node."""

    node: int
    depth: int
    since: int
    keyframes: Sequence[Keyframe]  # how the table got from depth `since` to `depth`
    scene: Scene
    prompt: Prompt | None
    result: GameResult | None
    dealing: Dealing | None
    round: str | None
    annotation: ShownAnnotation
    variation: Variation | None
    unanswered: Unanswered


class LineFrame(NodeFrame):
    """With what depends on the whole line of play."""

    bot: BotStatus
    moves: Sequence[MoveRow]  # those near the cursor
    length: int
    end: int  # the line's last node
    questions: Sequence[tuple[int, int]]  # the node and depth of each with no guess, from here on
    watchAgain: bool  # it is over, but its questions make it one to study and not to replace
    canUndo: bool
    canRedo: bool


class Frame(LineFrame):
    revision: int  # goes up with every change
    game: int  # changes when another game is shown
    predictFirst: bool
    hasChoice: bool  # there is a decision that the coach can help with
    clock: int | None  # when a timed game ends, by the browser's clock
    clockWaits: bool  # it is stopped, until a view shows the game's latest move
    earlier: Sequence[tuple[str, int]]  # each game to go back to, and its time; the latest first
    simulated: bool  # a simulated game is on show, in place of the real one
    correcting: Correcting | None
    warning: str | None
    problem: str | None  # why a bot cannot move
    hosted: bool  # a server plays the bots and runs the clock, so no board does
    shared: Sharing | None  # only on a device at a shared game


class Backup(TypedDict):
    """A change to the page's copy of the record: `cut` lines from `start` give way to `lines`."""

    serial: int
    whole: bool  # if not, it follows from the one with the serial before
    head: str | None
    place: str
    start: int
    cut: int
    lines: Sequence[str]
