"""All that the front end draws after a move. js/src/protocol.ts has the shapes."""

from ..play.match import Match
from .beats import beats, scene_at, scene_json
from .prompt import prompt, result
from .story import Story
from .style import Json
from .styles import STYLES
from .voice import Voice

MOST_ANIMATED = 12  # moves; a longer leap is shown at once


class Frames:
    """One game's frames. Each shows how the table got there from the one before."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._voice = Voice(match.setup.edition, match.setup.names)
        self._style = STYLES[match.setup.edition.game]
        self._story = Story(match, self._voice)
        self._shown = match.cursor.node

    def next(self) -> Json:
        match, voice, cursor = self.match, self._voice, self.match.cursor
        since, over = self._shown.depth, match.state.over
        if not cursor.on_line(self._shown) or not 0 < cursor.depth - since <= MOST_ANIMATED:
            since = cursor.depth
        self._shown = cursor.node
        return {
            "beats": list(beats(match, voice, since)),
            "scene": scene_json(voice, *scene_at(match, voice, cursor.depth)),
            "prompt": None if over else prompt(match, voice),
            "result": result(match, voice) if over else None,
            "dealing": self._style.dealing(match, voice),
            "bot": _bot(match),
            "story": self._story.window(),
            "node": cursor.node.id,
            "since": since,
            "depth": cursor.depth,
            "length": len(cursor.line) - 1,
        }


def _bot(match: Match) -> str | None:
    """A bot waits while someone is looking back through the game."""
    if not match.bot_is_due:
        return None
    return "waits" if match.browsing and not match.cursor.at_end else "plays"
