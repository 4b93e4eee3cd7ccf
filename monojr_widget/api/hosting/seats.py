"""The part of a `Room` that is for a game."""

from typing import TYPE_CHECKING, cast

from ...core.errors import switch

if TYPE_CHECKING:
    from ...server.host.service import Service
    from ...server.table.activity import TableActivity


class Seats:
    _service: "Service"

    @property
    def seats(self) -> dict[str, str | None]:
        """For each player of a game who is not a bot, the name of whoever has that seat."""
        table = self._any_table()
        return table.seats if table else {}

    def give_seat(self, seat: int | str, to: str | None) -> None:
        """Choose whose device moves for a player.

        Args:
            seat: The player's name, or the seat's number, from 0.
            to: The name of someone who has joined. None frees the seat.

        Example:
            >>> with mj.host(mj.Game("junior", ["Ana", "Ben"]), port=0) as room:
            ...     room.give_seat("Ana", None)
            ...     room.seats
            {'Ana': None, 'Ben': None}
        """
        if to is None:
            self._table().free_seat(seat)
        else:
            self._table().give_seat(seat, to)

    def give_to_bot(self, seat: int | str, away: bool = True) -> None:
        """Let a bot move for a player who is away.

        Args:
            seat: The player's name, or the seat's number, from 0.
            away: False gives the seat back.

        Example:
            >>> with mj.host(mj.Game("junior", ["Ana", "Ben"]), port=0) as room:
            ...     room.give_to_bot("Ben")
            ...     room.give_to_bot("Ben", False)
        """
        table = self._table()
        (table.give_to_bot if switch(away, "away") else table.take_from_bot)(seat)

    def bot_speed(self, speed: str) -> None:
        """Choose how quickly the bots move.

        Args:
            speed: "slow", "normal", "fast" or "instant".

        Example:
            >>> with mj.host(mj.Game("junior", ["Ana", mj.Bot()]), port=0) as room:
            ...     room.bot_speed("fast")
        """
        self._table().speed = speed

    def play_from_here(self) -> None:
        """After `game.back` or `game.goto`, have everyone play on from that move.

        Example:
            >>> game = mj.Game("junior", 2)
            >>> with mj.host(game, port=0) as room:
            ...     game.roll()
            ...     game.back()
            ...     room.play_from_here()
        """
        self._table().shared.resume()

    def carry_on(self) -> None:
        """Go back to last time's game, which was set aside because this one had been played in.

        Example:
            >>> with mj.host(mj.Game(), port=0) as room:
            ...     room.carry_on()
            Traceback (most recent call last):
            ValueError: No game from last time was set aside.
        """
        self._table().carry_on()

    def _any_table(self) -> "TableActivity | None":
        activity = self._service.activity
        return cast("TableActivity", activity) if activity and activity.kind == "table" else None

    def _table(self) -> "TableActivity":
        self._service.running_room()
        if not (table := self._any_table()):
            raise ValueError("That is for a game, and this room is hosting a lesson.")
        return table
