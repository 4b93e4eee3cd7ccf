"""The board as a widget. Actions come up as messages, and state goes down in three traits."""

from typing import Any, get_args

import traitlets

from ..bundles import bundle
from ..play.live_game import LiveGame
from ..play.position import position_of
from ..presenters.game.presenter import GamePresenter
from ..protocol.messages import Speed
from ..view.game.still import still_html
from ..view.text.summary import summary
from .base import BaseWidget

_FROM_POSITION = ("cash", "squares", "turn", "waiting_for", "winners")


class GameWidget(BaseWidget):
    """The board, as an ipywidgets widget. Get it from `game.widget`.

    You can change the first four attributes. The rest are read-only and follow the game, so
    `observe` can call a function of yours whenever one changes.

    Attributes:
        speed: How fast the board moves: "slow", "normal" (the default), "fast" or
            "instant".
        predict_first: Set it to True to hide each position's odds until the learner has
            guessed.
        win_bar: Set it to True to show each player's chance of winning beside the board.
        young: Set it to True to show Junior for a player who cannot read yet.
        node: The number of the current position, as in `game.node`.
        cash: Each seat's money.
        squares: The square that each seat's pawn is on.
        turn: The seat whose turn it is.
        waiting_for: What must be answered next, as in `game.position`.
        winners: The seats that won.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0)
        >>> game.widget.speed = "fast"
        >>> game.widget.observe(lambda change: print(change.new), "cash")
        >>> game.roll(2)
        (30, 31)
    """

    _css = bundle("widget.css")
    _presenter: GamePresenter

    node = traitlets.Int(read_only=True)
    cash = traitlets.Tuple(read_only=True)
    squares = traitlets.Tuple(read_only=True)
    turn = traitlets.Int(read_only=True)
    waiting_for = traitlets.Unicode(None, allow_none=True, read_only=True)
    winners = traitlets.Tuple(read_only=True)
    speed = traitlets.Enum(get_args(Speed), "normal").tag(sync=True)
    predict_first = traitlets.Bool(False)
    young = traitlets.Bool(False).tag(sync=True)
    win_bar = traitlets.Bool(False).tag(sync=True)

    _board = traitlets.Dict().tag(sync=True)
    _frame = traitlets.Dict().tag(sync=True)
    _backup = traitlets.Dict().tag(sync=True)

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        super().__init__(
            GamePresenter(live),
            bundle("widget.js"),
            young=live.young,
            predict_first=live.predict_first,
        )
        self._publish()
        live.watchers.append(self._publish)

    def open(self) -> None:
        if self._frame:  # it has been put away
            self._board = dict(self._presenter.board())
        super().open()

    def close(self) -> None:
        if self._publish in self._live.watchers:
            self._live.watchers.remove(self._publish)
        super().close()

    def __repr__(self) -> str:
        return f"GameWidget(node={self.node})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """With a still picture and a summary, for wherever there is no kernel."""
        data, metadata = super()._repr_mimebundle_(**kwargs)
        with self._live.reading() as match:
            return {**data, "text/plain": summary(match), "text/html": still_html(match)}, metadata

    @traitlets.observe("predict_first", "young")
    def _tell_game(self, change: dict[str, Any]) -> None:
        with self._live.changing():
            setattr(self._live, change["name"], change["new"])

    def _put_away(self) -> None:
        super()._put_away()
        self._board = {}  # most of its weight, and `Out` may hold the game for long

    def _publish(self) -> None:
        update, match = self._presenter.update(), self._live.match
        with self.hold_sync():
            if "board" in update:
                self._board = dict(update["board"])
            self._backup, self._frame = dict(update["backup"]), dict(update["frame"])
        position = position_of(match.setup.edition, match.state)
        with self.hold_trait_notifications():  # so that an observer of one can trust the others
            self.set_trait("node", match.cursor.node.id)
            for name in _FROM_POSITION:
                self.set_trait(name, getattr(position, name))
