"""What a click can ask for. Each action is a message: {"action": name, "value": ...}.

A handler's second parameter gives the value's type. It may return a notice for the view that asked.
"""

from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace

from ...core.errors import IllegalMove, RecordError, quote, whole
from ...core.files import decode
from ...play.clock import read_clock, read_time
from ...play.live_game import LiveGame
from ...play.match import Match
from ...play.moves.dry_run import play_together
from ...play.moves.legality import check_plainly
from ...play.moves.notation import split_moves
from ...play.records import loading
from ...protocol.messages import ClockForm, Deal, Draft
from ...protocol.new_game import NewGameForm, PieceForm
from ...simulation.engines import MAX_GAMES
from ...simulation.series import from_here
from ...view.panels.position import read_draft, why_not_start
from .bots import hold_bots
from .edits import EDITS
from .moves import refuse_plainly
from .new_game import read_new_game


def _play(live: LiveGame, move: str) -> None:
    if several := split_moves(live.shown.setup.edition, move):
        play_together(live.shown, [(None, each) for each in several])
    else:
        refuse_plainly(live.shown, move)
        live.shown.play(move)


def _deal(live: LiveGame, moves: Deal) -> None:
    """Moves by any seats: a dialog has already tried them in this order."""
    play_together(live.shown, read_deal(moves))


def read_deal(moves: object) -> Deal:
    if not isinstance(moves, list) or not all(map(_is_pair, moves)):
        raise ValueError(f"A deal is a list of [seat, move] pairs, not {quote(moves)}.")
    return moves


def _is_pair(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2


def _dealing(live: LiveGame, is_open: bool) -> None:
    hold_bots(live, None, is_open)


def _clock(live: LiveGame, form: ClockForm) -> None:
    """The browser keeps the time, and asks for `time` when it has run out and the round is over."""
    now = read_time(form["now"])
    live.shown.clock = None if form["minutes"] == 0 else read_clock(form["minutes"]).started(now)


def _resume_clock(live: LiveGame, now: int) -> None:
    time, match = read_time(now), live.shown
    match.clock = match.clock and match.clock.started(time)


def _time(live: LiveGame) -> None:
    """The browser's word counts: by this machine's time, the clock may have a little left."""
    _end(live)
    match = live.shown
    match.clock = match.clock and read_clock(match.clock.minutes, 0)


def _end(live: LiveGame) -> None:
    """At the latest move. Those that a host has taken back are no longer part of the game."""
    match = live.shown
    plays_on = live.is_hosted and not match.browsing
    latest = match.cursor.node if plays_on else match.cursor.line[-1]
    if match.tree.moment(latest).state.over:
        raise IllegalMove("The game has already ended.")
    match.seek(latest.depth)
    _play(live, "time")


def _bot(live: LiveGame) -> None:
    live.shown.play_bot()


def _again(live: LiveGame) -> None:
    """The seed's next game, so that a seeded lesson stays repeatable."""
    _play_after(live, live.match.setup.game)


def _again_with_new_dice(live: LiveGame) -> None:
    """A pupil's earlier games are all her own, and her hand-in tells them apart by their dice."""
    setup, earlier = live.match.setup, (copy.saved for copy in live.earlier)
    played = [saved["game"] for saved in earlier if saved["seed"] == str(setup.seed)]
    _play_after(live, max([setup.game, *played]))


def _play_after(live: LiveGame, game: int) -> None:
    """It gets as long again."""
    old = live.match
    live.replace(Match(old.setup.numbered(game + 1)))
    live.match.clock = old.clock and read_clock(old.clock.minutes)


def _sample(live: LiveGame, number: int) -> None:
    """One of the games simulated from here, ready to step through."""
    series = from_here(live.shown)
    live.simulated = series.reopen(whole(number, "game", 0, MAX_GAMES))
    live.simulated.seek(len(series.moves))


def _ours(live: LiveGame) -> None:
    live.simulated = None


def _new(live: LiveGame, form: NewGameForm) -> None:
    """The same dice are those of the game on show, even a simulated one, as in a link."""
    shown = live.shown.setup
    current = replace(live.match.setup, seed=shown.seed, game=shown.game)
    live.replace(Match(read_new_game(current, form)))


def _piece(live: LiveGame, form: PieceForm) -> None:
    match = live.shown
    match.choose_piece(whole(form["seat"], "seat", 0, len(match.setup.seats) - 1), form["piece"])


def _start(live: LiveGame, draft: Draft) -> None:
    setup = live.match.setup
    start, first = read_draft(setup, draft)
    if refusal := why_not_start(setup, start):
        raise ValueError(refusal)
    live.replace(Match(replace(setup, start=start, first=first)))


def _open(live: LiveGame, file: str) -> None:
    """The file's bytes, in Base64. It is read in full before the table is touched."""
    if not isinstance(file, str):
        raise ValueError(f"A file is sent as text, not {quote(file)}.")
    try:
        match = loading.from_text(decode(b64decode(file, validate=True)), check_plainly)
    except ValueError as error:
        raise RecordError(f"That file cannot be opened: {error}") from None
    live.replace(match)


def _earlier(live: LiveGame, number: int) -> None:
    if not (earlier := live.earlier):
        raise ValueError("There is no earlier game to go back to.")
    live.bring_back(earlier[whole(number, "The game's number", 0, len(earlier) - 1)].id)


MOVES = ("play", "deal", "bot")
# These mean something else at another position. Any other holds for as long as its game is shown.
POSITIONAL = (*MOVES, "time", "whatIf", "correct", "fix", "promote", "sample")
ACTIONS: dict[str, Callable[..., str | None]] = {
    "play": _play,
    "deal": _deal,
    "dealing": _dealing,
    "clock": _clock,
    "resumeClock": _resume_clock,
    "time": _time,
    "end": _end,
    "bot": _bot,
    **EDITS,
    "again": _again,
    "sample": _sample,
    "ours": _ours,
    "new": _new,
    "piece": _piece,
    "start": _start,
    "open": _open,
    "earlier": _earlier,
}
GUESTS_ACTIONS = ACTIONS | {"again": _again_with_new_dice}
