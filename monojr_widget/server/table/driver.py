"""The moves that nobody at a hosted game makes: the bots', and the clock's."""

from ...play.history.tree import Node
from ...play.match import Match
from ...play.sharing import SharedGame
from ...presenters.game.bots import play_bot
from ...protocol.scene import Keyframe
from ...protocol.timing import BOT_THINKS, LENGTHS, LONGEST_WALK, PACES
from ...view.game.frame import MOST_ANIMATED
from ...view.game.keyframes import keyframes
from ...view.game.sharing import awaited_dealers
from ...view.game_view import GAME_VIEWS
from ...view.text.wording import Wording

QUICKEST = 0.01  # a pace that still lets a press in between two bots' moves
IDLE = 1000  # no wait is longer, since a computer that sleeps does not count the time


class Driver:
    def __init__(self, shared: SharedGame) -> None:
        self._shared = shared
        self._node: Node | None = None  # that the boards were last sent
        self._since = 0  # when that was
        self._length = 0  # and how long they take to show it, at the normal speed

    def step(self, now: int, speed: str) -> int:
        """Makes a move if one is due. Returns how long to wait, unless the game changes first."""
        live = self._shared.live
        with live.changing() as match:
            if match.dealers.drop_silent():
                live.announce()
            if self._shared.hold or match.state.over:
                self._node = None
                return IDLE
            if match.cursor.node is not self._node:
                self._length = _animation(match, self._node) + BOT_THINKS
                self._node, self._since = match.cursor.node, now
            match.clock = match.clock and match.clock.started(now)
            left = match.clock.stopped().left if match.clock else IDLE
            if not left and _is_between_rounds(match):
                match.play("time")
                return IDLE
            wait = IDLE
            if match.bot_is_due and not (live.problem or awaited_dealers(match)):
                length = round(self._length * (PACES[speed] or QUICKEST))
                # If the computer's time is put back, a bot does not wait for it to catch up.
                wait = max(length - abs(now - self._since), 0)
            if not wait:
                play_bot(live)
            return min(wait, left or IDLE, IDLE)


def _is_between_rounds(match: Match) -> bool:
    """A timed game ends only then, so that all have had as many turns."""
    dealing = GAME_VIEWS[match.setup.edition.game].dealing(match, _wording(match))
    return bool(dealing and dealing["betweenRounds"])


def _animation(match: Match, since: Node | None) -> int:
    cursor = match.cursor
    if not (since and cursor.on_line(since) and cursor.depth - since.depth <= MOST_ANIMATED):
        return 0
    return sum(map(_length, keyframes(match, _wording(match), since.depth)))


def _length(keyframe: Keyframe) -> int:
    if keyframe["kind"] == "hop":
        return min(LENGTHS["hop"] * len(keyframe["path"]), LONGEST_WALK)
    return LENGTHS[keyframe["kind"]]


def _wording(match: Match) -> Wording:
    return Wording(match.setup.edition, match.setup.names)
