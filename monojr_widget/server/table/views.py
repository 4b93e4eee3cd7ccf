"""One person's connection to a hosted game. It has two views: the choice of seat, and the board."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from ...presenters.game.seat import SeatPresenter
from ...presenters.guests import admit
from ...presenters.replies import replying
from ...presenters.views import Post, Views
from ...protocol.messages import Reply
from ...protocol.table import SeatChoiceFrame, TakeSeatForm
from ...protocol.updates import Posted
from ...protocol.validation import dispatch
from ...view.game.board import pieces_of
from ..room.register import Person

if TYPE_CHECKING:
    from .activity import TableActivity

NOT_SAVED = "That was done, but the host's computer could not save it."
TAKEN = "That seat is no longer free."
SETTLED = "You have begun to play, so only the host can change your seat."


class PersonViews:
    """Call all but `receive` with the game's lock."""

    def __init__(self, table: "TableActivity", person: Person, post: Post) -> None:
        self._table, self._post, self._ended = table, post, False
        self._views = Views(self._post_truthfully)
        self._choice = SeatChoice(table, person)
        self._board = SeatPresenter(
            table.shared, lambda: None if self._ended else self._choice.seat
        )
        self._shown = self._choice.update()  # as the device has it
        self._asked_at = 0  # the game's revision when the message in hand arrived
        self._views.show("seats", self._choice)
        self._views.show("board", self._board, follows=self._board.device)

    def refresh(self) -> None:
        if (choice := self._choice.update()) != self._shown:
            self._shown = choice
            self._views.publish("seats")

    def receive(self, view: str, message: object) -> None:
        self._asked_at = self._table.live.revision
        self._views.receive(view, message)

    def end(self) -> None:
        """A move that is already on its way finds that it has no seat."""
        self._ended = True
        self._views.hide("board")
        self._views.hide("seats")
        self._board.device.refresh()
        self._board.close()

    def _post_truthfully(self, posted: Posted) -> None:
        reply, table = posted.get("reply"), self._table
        is_unsaved = table.unsaved and table.live.revision != self._asked_at
        if is_unsaved and reply and not reply["error"] and "answer" not in reply:
            reply["error"] = NOT_SAVED
        self._post(posted)


class SeatChoice:
    def __init__(self, table: "TableActivity", person: Person) -> None:
        self.table, self.person = table, person

    @property
    def seat(self) -> int | None:
        return self.table.seating.seat_of(self.person.id)

    @property
    def is_settled(self) -> bool:
        """Otherwise a player could take a free seat, give its deeds away, and go back."""
        moves = (node.move for node in self.table.live.match.cursor.line)
        return self.seat is not None and any(move and move.seat == self.seat for move in moves)

    def update(self) -> dict[str, SeatChoiceFrame]:
        seating, setup, yours = self.table.seating, self.table.live.match.setup, self.seat
        pieces, free = pieces_of(setup), seating.free
        frame: SeatChoiceFrame = {
            "seats": [
                {"seat": n, "name": setup.names[n], "pawn": pieces[f"pawn-{n}"], "free": n in free}
                for n in seating.for_people
            ],
            "yours": yours,
            "away": yours is not None and seating.is_away(yours),
            "undecided": seating.is_undecided(self.person.id),
            "settled": self.is_settled,
        }
        return {"frame": frame}

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        allowed = frozenset(ACTIONS)
        with replying(message, send, allowed):
            admit(message, allowed)
            with self.table.changing():
                if self.is_settled:
                    raise ValueError(SETTLED)
                dispatch(message, ACTIONS, self)


def _take(choice: SeatChoice, form: TakeSeatForm) -> None:
    seating, names = choice.table.seating, choice.table.live.match.setup.names
    wanted = [seat for seat in seating.free if (seat, names[seat]) == (form["seat"], form["name"])]
    if not wanted:
        raise ValueError(TAKEN)
    seating.give(wanted[0], choice.person.id)


def _watch(choice: SeatChoice) -> None:
    choice.table.seating.watch(choice.person.id)


ACTIONS: dict[str, Callable[..., None]] = {"take": _take, "watch": _watch}
