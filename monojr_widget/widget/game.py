"""The board as a widget. Actions come up as messages, and state goes down in two traits."""

from typing import Any

import traitlets

from ..core.errors import IllegalMove, one_of, only_keys, quote
from ..play.match import Match
from ..play.position import position_of
from ..play.referee import actor
from ..play.setup import Setup
from ..play.table import Table
from ..view.board import board
from ..view.frame import Frames
from ..view.still import still_html
from ..view.style import Json
from ..view.summary import summary
from .actions import ACTIONS, BARE
from .bundles import bundle
from .hosted import Hosted
from .new_game import menu
from .questions import Questions
from .replies import describe, replying

# These are about no one position, so they hold for as long as their game is on the table.
_LASTING = ("annotate", "open", "pieces")
_FROM_POSITION = ("cash", "squares", "turn", "waiting_for", "winners")


class GameWidget(Hosted):
    """Get one from `Game.widget`.

    Observe `node`, `cash`, `squares`, `turn`, `waiting_for` and `winners`, which follow the game.
    Set `speed` to "slow", "normal", "fast" or "instant". Set `predict_first` to hide the odds of
    each position until the learner has guessed, and `win_bar` to show who is winning. Set
    `young` for a player who cannot read yet.
    """

    _css = bundle("widget.css")

    node = traitlets.Int(read_only=True)
    cash = traitlets.Tuple(read_only=True)
    squares = traitlets.Tuple(read_only=True)
    turn = traitlets.Int(read_only=True)
    waiting_for = traitlets.Unicode(None, allow_none=True, read_only=True)
    winners = traitlets.Tuple(read_only=True)
    speed = traitlets.Enum(["slow", "normal", "fast", "instant"], "normal").tag(sync=True)
    predict_first = traitlets.Bool(False)
    young = traitlets.Bool(False).tag(sync=True)
    win_bar = traitlets.Bool(False).tag(sync=True)

    _board = traitlets.Dict().tag(sync=True)
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, table: Table) -> None:
        self._setup: Setup | None = None
        super().__init__(bundle("widget.js"))
        self._table = table
        self._frames: Frames | None = None
        self._stuck: tuple[int, str] | None = None  # the revision at which a bot failed, and why
        self._publish()
        table.watchers.append(self._publish)

    def open(self) -> None:
        if self._setup is not None:
            self._print_board(self._setup)
        super().open()

    def close(self) -> None:
        if self._publish in self._table.watchers:
            self._table.watchers.remove(self._publish)
        super().close()

    def __repr__(self) -> str:
        return f"GameWidget(node={self.node})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """With a still picture and a summary, for wherever there is no kernel."""
        data, metadata = super()._repr_mimebundle_(**kwargs)
        with self._table.reading() as match:
            return {**data, "text/plain": summary(match), "text/html": still_html(match)}, metadata

    @traitlets.observe("predict_first")
    def _ask_again(self, change: object) -> None:
        with self._table.reading():
            self._table.announce()

    def _put_away(self) -> None:
        super()._put_away()
        self._board = {}  # most of its weight, and `Out` may hold the game for long

    def _print_board(self, setup: Setup) -> None:
        self._setup, self._board = setup, {**board(setup), "menu": menu(setup)}

    def _publish(self) -> None:
        match = self._table.match
        with self.hold_sync():
            if self._frames is None or self._frames.match is not match:
                self._game_began = self._table.revision
                self._frames, self._questions = Frames(match), Questions(match)
            if self._setup is not match.setup:
                self._print_board(match.setup)
            self._frame = self._frames.next() | self._status()
        position = position_of(match.setup.edition, match.state)
        with self.hold_trait_notifications():  # so that an observer of one can trust the others
            self.set_trait("node", match.cursor.node.id)
            for name in _FROM_POSITION:
                self.set_trait(name, getattr(position, name))

    def _status(self) -> Json:
        revision = self._table.revision
        return {
            "revision": revision,
            "game": self._game_began,
            "predictFirst": self.predict_first,
            "clock": self._table.clock,
            "previous": self._table.previous is not None,
            "visiting": self._table.home is not None,
            "backup": self._questions.backup.update(),
            "warning": self._table.warning,
            "problem": self._stuck[1] if self._stuck and self._stuck[0] == revision else None,
        }

    def _receive(self, message: Any, buffers: object = None) -> None:
        with replying(message, self._reply) as reply:
            fields = only_keys(message, "a message", ["id", "revision", "action", "value"])
            if fields.get("action") == "ask":
                reply |= self._answer(fields.get("value"))
            else:
                reply["notice"] = self._act(fields)

    def _reply(self, reply: Json) -> None:
        self.send({"revision": self._table.revision, **reply})

    def _answer(self, question: object) -> Json:
        with self._table.reading():
            revision, self._questions.study.predict_first = self._table.revision, self.predict_first
            return self._questions.answer(question, revision) | {"revision": revision}

    def _act(self, message: Json) -> str | None:
        name, revision = one_of(message.get("action"), "action", ACTIONS), message.get("revision")
        if type(revision) is not int or not 0 <= revision <= self._table.revision:
            raise ValueError("A message must say which revision it acts on.")
        if name in BARE and message.get("value") is not None:
            raise ValueError(f"{name} takes no value, not {quote(message['value'])}.")
        with self._table.changing() as match:
            oldest = self._game_began if name in _LASTING else self._table.revision
            if revision < oldest:
                return None  # a second click, or another view's: that position has gone
            if name == "bot" and match.bot_is_due:
                self._play_bot(match)
                return None
            return ACTIONS[name](self._table, message.get("value"))

    def _play_bot(self, match: Match) -> None:
        """A learner's mistake goes in the frame, so that every view shows it and stops asking."""
        try:
            ACTIONS["bot"](self._table, None)
        except (Exception, SystemExit) as error:
            name = match.setup.names[actor(match.state)]
            raised = f"{name}'s strategy raised {describe(error)}"
            problem = str(error) if isinstance(error, IllegalMove) else raised
            self._stuck = (self._table.revision + 1, problem[:600])
            self._table.announce()
