"""Python's side of the host's seats panel."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from ...core.errors import switch
from ...play.live_game import title
from ...play.moves.legality import actor
from ...presenters.replies import replying
from ...protocol.messages import Reply, Speed
from ...protocol.table import GiveSeatForm, HostedSeat, SeatsFrame, Sitter, StandInForm
from ...protocol.validation import dispatch
from ...view.game.board import pieces_of
from ...view.game.prompt import result
from ...view.game.sharing import awaited_dealers, waiting_for_deal
from ...view.text.bots import bot_name
from ...view.text.wording import Wording
from ..room.register import Person

if TYPE_CHECKING:
    from .activity import TableActivity

HOLDS = {
    "looking back": "The game waits, because your board is at an earlier move.",
    "simulated": "The game waits, because your board shows a simulated game.",
    "correcting": "The game waits while you fix a move.",
}
KEPT = "This game had already begun, so last time's was set aside: {game}."


class SeatsPresenter:
    def __init__(self, table: "TableActivity") -> None:
        self._table = table

    def update(self) -> dict[str, SeatsFrame]:
        table, live = self._table, self._table.live
        with live.reading() as match:
            pieces, kept = pieces_of(match.setup), table.kept
            watchers = (it for it in table.room.people if table.seating.seat_of(it.id) is None)
            frame: SeatsFrame = {
                "title": table.title,
                "status": self._status(),
                "seats": [self._seat(n, pieces[f"pawn-{n}"]) for n in range(match.state.seats)],
                "watchers": list(map(self._sitter, watchers)),
                "lookingBack": table.shared.hold == "looking back",
                "problems": [each for each in (live.problem, table.unsaved) if each],
                "kept": KEPT.format(game=title(kept.saved))
                if kept and kept.id != live.id
                else None,
                "speed": table.speed,
            }
        return {"frame": frame}

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        with replying(message, send):
            dispatch(message, ACTIONS, self._table)

    def _status(self) -> str:
        table, match = self._table, self._table.live.match
        setup, seat = match.setup, actor(match.state)
        if hold := table.shared.hold:
            return HOLDS[hold]
        if match.state.over:
            return result(match, Wording(setup.edition, setup.names))["title"]
        name = setup.names[seat]
        if table.live.problem:
            return f"The game is waiting for you to move for {name}, on your board."
        if dealers := awaited_dealers(match):
            return waiting_for_deal(match, dealers[0])
        if match.bot_is_due:
            return f"{name} is playing."
        if setup.seats[seat].is_bot:
            return f"The game is waiting for you to roll or draw for {name}, on your board."
        return f"The game is waiting for {name}."

    def _seat(self, number: int, pawn: str) -> HostedSeat:
        match, person = self._table.live.match, self._table.person_in(number)
        seat, state = match.setup.seats[number], match.state
        return {
            "name": match.setup.names[number],
            "pawn": pawn,
            "bot": bot_name(seat, match.setup.edition.game) if seat.strategy else None,
            "away": seat.is_away,
            "person": self._sitter(person) if person else None,
            "due": not state.over and actor(state) == number,
            "out": bool(state.players[number].out),
        }

    def _sitter(self, person: Person) -> Sitter:
        return {"id": person.id, "name": person.name, "here": self._table.room.is_here(person)}


def _give_seat(table: "TableActivity", form: GiveSeatForm) -> None:
    names = {each.id: each.name for each in table.room.people}
    if form["person"] not in list(names):
        raise ValueError("That person is no longer here.")
    table.give_seat(form["seat"], names[form["person"]])


def _free_seat(table: "TableActivity", seat: int) -> None:
    table.free_seat(seat)


def _stand_in(table: "TableActivity", form: StandInForm) -> None:
    table.give_to_bot(form["seat"], switch(form["bot"], "bot"))


def _speed(table: "TableActivity", speed: Speed) -> None:
    table.speed = speed


def _play_on(table: "TableActivity") -> None:
    table.shared.resume()


def _carry_on(table: "TableActivity") -> None:
    table.carry_on()


ACTIONS: dict[str, Callable[..., None]] = {
    "giveSeat": _give_seat,
    "freeSeat": _free_seat,
    "standIn": _stand_in,
    "speed": _speed,
    "playOn": _play_on,
    "carryOn": _carry_on,
}
