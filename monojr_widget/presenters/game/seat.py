"""The board on one device at a shared game. It moves for one seat, or only watches."""

from collections.abc import Callable

from ...core.errors import IllegalMove, whole
from ...core.moves import UNTOLD, Move, Verb
from ...core.state import Step, due
from ...play.moves.legality import check_plainly
from ...play.moves.notation import read_move
from ...play.sharing import DeviceGame, SharedGame
from ...protocol.frame import Frame
from ...protocol.messages import Deal, Reply
from ...protocol.new_game import PieceForm
from ...protocol.validation import handle
from ...view.game.sharing import HOLDS, sharing
from .actions import ACTIONS, read_deal
from .bots import hold_bots
from .presenter import TOO_LATE, GamePresenter

WATCHING = "You are watching, so you cannot play."
IN_THE_PAST = "You are looking at an earlier move. Go back to the game to play."
TAKEN = "That piece is taken. Pick another!"


def _own_move(device: DeviceGame, text: object, seat: object) -> Move:
    """The rules leave the dice, the deck and the clock to whoever keeps the game."""
    if device.seat is None or seat != device.seat:
        raise IllegalMove("You can move only for your own player.")
    setup, state = device.match.setup, device.match.state
    move = read_move(setup.edition, state, text, device.seat)
    if move.verb == Verb.TIME:
        raise IllegalMove("Only the host can end the game.")
    is_told = move.verb in (Verb.ROLL, Verb.DRAW) and move.value != UNTOLD
    if (is_told or move.verb == Verb.RESHUFFLE) and not setup.table_dice:
        raise IllegalMove("In this game, the computer rolls the dice and shuffles the cards.")
    draws = not state.over and (due(state).step, due(state).seat) == (Step.CARD, seat)
    if move.verb == Verb.RESHUFFLE and not draws:
        raise IllegalMove("You can shuffle the deck only when you are to draw a card.")
    return move


def _play(device: DeviceGame, move: str) -> None:
    match = device.shared.live.match
    check_plainly(match.setup, match.state, _own_move(device, move, device.seat))
    match.play(move, device.seat)


def _deal(device: DeviceGame, moves: Deal) -> None:
    for seat, text in read_deal(moves):
        _own_move(device, text, seat)
    ACTIONS["deal"](device.shared.live, moves)


def _piece(device: DeviceGame, form: PieceForm) -> None:
    """Choosing one that is taken would swap it with another player's."""
    pawns = device.match.setup.pawns
    seat = whole(form["seat"], "seat", 0, len(pawns) - 1)
    if seat != device.seat:
        raise IllegalMove("You can change only your own piece.")
    if form["piece"] != pawns[seat] and form["piece"] in pawns:
        raise IllegalMove(TAKEN)
    ACTIONS["piece"](device.shared.live, form)


# These change the host's game. The other actions move only the device's own cursor.
PLAYING: dict[str, Callable[..., None]] = {"play": _play, "deal": _deal, "piece": _piece}
ALLOWED = frozenset({
    *PLAYING,
    "dealing",
    *("seek", "goto", "jump", "latest"),
    *("odds", "faces", "money", "payments", "moves", "deeds", "trade", "weigh"),
})  # fmt: skip


class SeatPresenter(GamePresenter):
    """Its host sends an `update` after each change to its `device`.

    `seat` is asked again after each change, under the game's lock.
    """

    def __init__(self, shared: SharedGame, seat: Callable[[], int | None]) -> None:
        self.device = DeviceGame(shared, seat)
        super().__init__(self.device, ALLOWED)

    def close(self) -> None:
        self.device.close()

    def _next_frame(self) -> Frame:
        device, frame = self.device, super()._next_frame()
        if dealing := frame["dealing"]:
            own = [device.seat] if device.match.cursor.at_end else []
            dealing["people"] = [seat for seat in dealing["people"] if seat in own]
            dealing["dealers"] = [seat for seat in dealing["dealers"] if seat in own]
        return {**frame, "bot": None, "shared": sharing(device)}

    def _answer(self, question: object, reply: Reply) -> None:
        with self.device.shared.answering:
            super()._answer(question, reply)

    def _act(self, message: dict[str, object]) -> str | None:
        name, device = str(message["action"]), self.device
        if name == "dealing":
            if (seat := device.seat) is not None:
                hold_bots(device.shared.live, seat, message.get("value"))
            return None
        if name not in PLAYING:
            return super()._act(message)
        with device.shared.live.changing():
            device.refresh()  # her seat may have changed since the game last did
            if self._is_late(name, message.get("revision")):
                return TOO_LATE
            if device.seat is None:
                raise IllegalMove(WATCHING)
            if device.hold:
                raise IllegalMove(HOLDS[device.hold])
            if not device.match.cursor.at_end:
                raise IllegalMove(IN_THE_PAST)
            handle(PLAYING[name], device, name, message.get("value"))
        return None
