"""Python's side of a board, whether a notebook shows it or a page of the site does."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...analysis.coach.options import options
from ...core.errors import one_of, only_keys
from ...core.state import Step, due
from ...play.history.questions import passed_questions, stop_at_question
from ...play.live_game import LiveGame, title
from ...play.match import Match
from ...play.moves.legality import actor
from ...play.setup import Setup
from ...protocol.board import Board
from ...protocol.frame import BotStatus, Frame
from ...protocol.messages import Reply
from ...protocol.updates import GameUpdate
from ...protocol.validation import handle
from ...view.game.board import board
from ...view.game.frame import Frames
from ...view.work import APART
from ..guests import Allowed, admit, shown_warning
from ..replies import log, replying
from . import corrections
from .actions import ACTIONS, GUESTS_ACTIONS, MOVES, POSITIONAL
from .backup import BackupWriter
from .bots import play_bot
from .new_game import menu
from .topics import Answerer

TOO_LATE = "The game had moved on before that press arrived, so it did nothing."
_UNASKED = ("bot", "time")  # every view sends these by itself


class _Kept(NamedTuple):
    """What is kept about a game while it is on the table, or under a simulated one."""

    number: int
    names: tuple[str, ...]  # that its frames and answers are worded with
    frames: Frames
    questions: Answerer


class GamePresenter:
    """Its host sends an `update` after each change to the game, and hands it each message."""

    def __init__(self, live: LiveGame, allowed: Allowed = None) -> None:
        self.allowed = allowed
        self._live = live
        self._setup: Setup | None = None  # of the board that was last sent
        self._games: dict[Match, _Kept] = {}
        self._copy = BackupWriter()

    def board(self) -> Board:
        live = self._live
        if self.allowed is None:
            return board(live.shown.setup, menu(live.match.setup))
        return {**board(live.shown.setup), "guest": {"can": sorted(self.allowed), "work": live.id}}

    def update(self) -> GameUpdate:
        live, match = self._live, self._live.match
        self._games = {each: self._kept(each) for each in (live.shown, match)}
        update: GameUpdate = {"frame": self._next_frame()}
        if self.allowed is None:
            update["backup"] = self._copy.update(match)
        if self._setup is not live.shown.setup:
            self._setup, update["board"] = live.shown.setup, self.board()
        return update

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        def send_with_revision(reply: Reply) -> None:
            send({"revision": self._live.revision, **reply})

        with replying(message, send_with_revision, self.allowed) as reply:
            admit(message, self.allowed)
            fields = only_keys(message, "a message", ["id", "revision", "action", "value"])
            if fields.get("action") == "ask":
                self._answer(fields.get("value"), reply)
            else:
                reply["notice"] = self._act(fields)

    def _kept(self, match: Match) -> _Kept:
        kept, names = self._games.get(match), match.setup.names
        if kept and kept.names == names:
            return kept
        number = kept.number if kept else self._live.revision
        fresh = _Kept(number, names, Frames(match), Answerer(match))
        if kept:
            fresh.questions.context.guesses = kept.questions.context.guesses
        return fresh

    def _next_frame(self) -> Frame:
        live, clock = self._live, self._live.shown.clock
        frame = self._games[live.shown].frames.next()
        is_apart = live.autosave and live.autosave.is_apart
        return {
            **frame,
            "bot": self._bot(frame["bot"]),
            "revision": live.revision,
            "game": self._games[live.shown].number,
            "predictFirst": live.predict_first,
            "hasChoice": not live.shown.bot_is_due
            and len(options(live.shown.setup, live.shown.moment)) > 1,
            "clock": clock.ends if clock else None,
            "clockWaits": clock is not None and clock.ends is None,
            "earlier": [(title(copy.saved), round(1000 * copy.time)) for copy in live.earlier],
            "simulated": live.simulated is not None,
            "correcting": corrections.status(live),
            "warning": shown_warning(live.warning, self.allowed) or (APART if is_apart else None),
            "problem": self._problem(),
            "hosted": live.is_hosted,
            "shared": None,
        }

    def _problem(self) -> str | None:
        """Its own words may quote the owner's code."""
        match, problem = self._live.shown, self._live.problem
        if self.allowed is None or problem is None:
            return problem
        log.error("%s", problem)
        name = match.setup.names[actor(match.state)]
        return f"{name}'s strategy has a mistake, so {name} cannot move."

    def _bot(self, usual: BotStatus) -> BotStatus:
        """While a missed move is being added, a bot answers what it is asked but does not roll."""
        live, match = self._live, self._live.shown
        corrector, step = live.correcting, due(match.state).step
        is_aside = corrector or live.simulated or (match.browsing and match.cursor.variation)
        if usual and live.is_hosted and is_aside:  # where the server does not follow
            return "waits"
        return "waits" if usual and corrector and corrector.adding and step == Step.ROLL else usual

    def _answer(self, question: object, reply: Reply) -> None:
        live = self._live
        with live.reading():
            reply["revision"] = live.revision
            if question == {"topic": "backup", "form": None}:
                reply["answer"], reply["more"] = self._copy.whole(), False
                return
            questions = self._games[live.shown].questions
            questions.context.predict_first = live.predict_first
            reply["answer"], reply["more"] = questions.answer(question, live.revision, reply["id"])

    def _is_late(self, action: str, revision: object) -> bool:
        live = self._live
        if type(revision) is not int or not 0 <= revision <= live.revision:
            raise ValueError("A message must say which revision it acts on.")
        return revision < (live.moved_at if action in POSITIONAL else live.shown_at)

    def _act(self, message: dict[str, object]) -> str | None:
        name, live = one_of(message.get("action"), "action", ACTIONS), self._live
        with live.changing():
            if self._is_late(name, message.get("revision")):
                return None if name in _UNASKED else TOO_LATE
            corrector = live.correcting if name in MOVES else None
            actions = ACTIONS if self.allowed is None else GUESTS_ACTIONS
            act = play_bot if name == "bot" and live.shown.bot_is_due else actions[name]
            shown, passed = live.shown, passed_questions(live.shown.cursor)
            try:
                notice = handle(act, live, name, message.get("value"))
            finally:
                stop_at_question(shown.cursor, passed)
            return corrections.answered(live, corrector) if corrector else notice
