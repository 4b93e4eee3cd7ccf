"""`Room`: what `host` gives. Whatever its screen can do, it can too."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, cast

from ...core.errors import quote, switch
from ...core.words import several
from ..playing.game import Game
from ..results.interactive import Interactive
from ..teaching.lesson import Lesson
from ..teaching.work import Work

if TYPE_CHECKING:  # the site has no `server`
    from ...server.host.service import Service
    from ...server.live_class.activity import LiveClass
    from ...server.room.connections import Request
    from ...server.room.live_room import LiveRoom
    from ...server.table.activity import TableActivity

NOT_OPEN = "Only this computer can reach it, until you call open()."
NO_NETWORK = "This computer does not seem to be on Wi-Fi or a cable, so no other can reach it."


class Room(Interactive):
    """A class or a game that devices can join. Get one from `mj.host`.

    Show it in a notebook for the teacher's screen. After a `with` block, it is closed.

    Attributes:
        url: The link to join, with the code in it.
        code: The short code to type.
        teacher_url: The link to the teacher's screen, as a page of its own. Keep it secret.
        folder: Where the code, the names and the work are kept.
        is_open: Whether other devices can reach it.
        is_locked: Whether the door is locked.
        people: Each name, and whether that person is connected.
        requests: The name that each new device asks for, by the number that it shows.
        warnings: Whatever has gone wrong, such as a full disk.
        work: The class's work so far, as from `mj.read_work`.
        steps: The step that each pupil is on.
        seats: Who has each seat of a game.

    Example:
        >>> with mj.host(mj.Game("junior", 2), port=0) as room:
        ...     len(room.code), room.is_open, room.people
        (6, False, {})
    """

    _games: tuple[Game, ...] = ()  # the one that is hosted, if any
    _marked: Work | None = None

    def __init__(self, service: "Service") -> None:
        self._service = service

    @property
    def _room(self) -> "LiveRoom":
        """For reading, even after it has stopped."""
        assert self._service.room
        return self._service.room

    @property
    def url(self) -> str:
        """The link to join, with the code in it. Until it is open, that works only from here."""
        return self._service.url

    @property
    def code(self) -> str:
        """The short code to type. A folder keeps the same one."""
        return self._room.code

    @property
    def teacher_url(self) -> str:
        """The link to the teacher's screen. It has the secret, so do not leave it in an output."""
        return self._service.teacher_url

    @property
    def folder(self) -> Path:
        """Where the code, the names and the work are kept."""
        return self._room.folder

    @property
    def is_open(self) -> bool:
        """Whether other devices can reach it."""
        return self._service.server.is_open

    @property
    def is_locked(self) -> bool:
        """Whether the door is locked."""
        return self._room.register.is_locked

    @property
    def people(self) -> dict[str, bool]:
        """The name of each person who has joined, and whether they are connected."""
        return {each.name: self._room.is_here(each) for each in self._room.people}

    @property
    def requests(self) -> dict[int, str]:
        """The name whose work each new device asks for, by the number that the device shows."""
        return {each.check: each.person.name for each in self._room.door.requests}

    @property
    def warnings(self) -> list[str]:
        """Whatever has gone wrong and is not yet put right, such as a full disk."""
        return self._room.warnings

    @property
    def work(self) -> Work | None:
        """The class's work so far, as from `mj.read_work`, but live. A game has None."""
        from ...server.live_class.activity import HAND_INS

        if not (live := self._any_class()):
            return None
        if not (self._marked and self._marked._work is live.work):
            self._marked = Work(live.work, Lesson(live.lesson), live.room.folder / HAND_INS)
        return self._marked

    @property
    def steps(self) -> dict[str, int]:
        """The step that each pupil who has begun is on, counting from 1."""
        live = self._any_class()
        return live.steps if live else {}

    @property
    def seats(self) -> dict[str, str | None]:
        """For each player of a game who is not a bot, the name of whoever has that seat."""
        table = self._any_table()
        return table.seats if table else {}

    def open(self, everywhere: bool = True, *, network: str | None = None) -> None:
        """Let anyone on this network who has the code join. What they send is not encrypted.

        A room that was closed starts again, with the same code.

        Args:
            everywhere: False lets only this computer reach it, as **Close to the room** does.
            network: Which of this computer's addresses to show, such as "192.168.1.20". By
                default it is that of the Wi-Fi, or else of the cable.

        Example:
            >>> room = mj.host(mj.Game(), port=0)
            >>> room.close()
            >>> room.open(everywhere=False)
            >>> room.url.startswith("http://127.0.0.1:")
            True
            >>> room.close()
        """
        switch(everywhere, "everywhere")
        if network is not None:
            self._service.choose(network)
        self._service.open(everywhere)

    def close(self) -> None:
        """Stop the server. Everyone's work stays in the folder.

        Raises:
            ValueError: Some work is not saved yet, as when the disk is full. The room carries on.

        Example:
            >>> room = mj.host(mj.Game(), port=0)
            >>> room.close()
            >>> room
            Room: stopped.
        """
        self._service.check_saved()
        self._service.close()

    def lock(self, locked: bool = True) -> None:
        """Lock the door, so that nobody new can join. Those who have joined can still come back.

        Args:
            locked: False unlocks it.

        Example:
            >>> with mj.host(mj.Game(), port=0) as room:
            ...     room.lock()
            ...     room.is_locked
            True
        """
        self._service.running_room().door.lock(switch(locked, "locked"))

    def rename(self, name: str, to: str) -> None:
        """Change someone's name. Their work stays theirs.

        Args:
            name: The name that they have.
            to: A name that nobody else in the room has.

        Example:
            >>> with mj.host(mj.Game(), port=0) as room:
            ...     if "Batman" in room.people:
            ...         room.rename("Batman", "Ben")
        """
        self._service.running_room().rename(self._room.person_called(name), to)

    def remove(self, name: str) -> None:
        """Put someone out of the room. Their work is kept, and `bring_back` undoes this.

        Args:
            name: Their name.

        Example:
            >>> with mj.host(mj.Game(), port=0) as room:
            ...     for name, is_here in room.people.items():
            ...         if not is_here:
            ...             room.remove(name)
        """
        self._service.running_room().remove(self._room.person_called(name))

    def bring_back(self, name: str) -> None:
        """Let someone who was removed come back, with their work.

        Args:
            name: Their name. Of two with that name, it is the later to have joined.

        Example:
            >>> with mj.host(mj.Game(), port=0) as room:
            ...     room.bring_back("Ana")
            Traceback (most recent call last):
            ValueError: Nobody called 'Ana' has been removed.
        """
        room = self._service.running_room()
        removed = {each.name: each for each in room.removed}
        if not (isinstance(name, str) and name in removed):
            raise ValueError(f"Nobody called {quote(name)} has been removed.")
        room.bring_back(removed[name])

    def let_in(self, number: int) -> None:
        """Give a new device the work that it asks for. That person's old device is put out.

        Args:
            number: What the new device shows. See it for yourself, since anyone can type a name.

        Example:
            >>> with mj.host(mj.Game(), port=0) as room:
            ...     if room.requests.get(472) == "Ana":
            ...         room.let_in(472)
        """
        self._service.running_room().door.admit(self._request(number))

    def refuse(self, number: int) -> None:
        """Turn away a new device that asks for someone's work.

        Args:
            number: What the new device shows.

        Example:
            >>> with mj.host(mj.Game(), port=0) as room:
            ...     for number in room.requests:
            ...         room.refuse(number)
        """
        self._service.running_room().door.refuse(self._request(number))

    def pause(self, paused: bool = True) -> None:
        """Stop everyone's page, so that they look up.

        Args:
            paused: False lets them carry on.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.pause()
            ...     room.pause(False)
        """
        self._class().pause(paused)

    def hold(self, first: int | None, last: int | None = None) -> None:
        """Keep everyone to certain steps.

        Args:
            first: The first of those steps, counting from 1. None lets them go anywhere again.
            last: The last of them. By default there is just the one.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.hold(1, 3)
            ...     room.hold(None)
        """
        if first is None and last is None:
            self._class().release()
        else:
            self._class().hold(first, last)

    def show_chart(self, rolls: str | bool = True) -> None:
        """Put the chart of the class's rolls on everyone's screen.

        Args:
            rolls: Which rolls, by the start of their label on the Rolls tab. By default they are
                those that the tab shows. False takes the chart away.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.show_chart()
            Traceback (most recent call last):
            ValueError: Nobody has rolled yet, so there is no chart to show.
        """
        if rolls is False:
            self._class().hide_chart()
        else:
            self._class().show_chart(None if rolls is True else rolls)

    def hide_names(self, hidden: bool = True) -> None:
        """Hide the pupils' names on the teacher's screen, for a projector.

        Args:
            hidden: False shows them again.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.hide_names()
        """
        self._class().hide_names(hidden)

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
        self._table().give_to_bot(seat, switch(away, "away"))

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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        service = self._service
        if not (service.is_running and service.activity):
            return "Room: stopped."
        here = several(sum(self.people.values()), "device")
        lines = [f"Room: {service.activity.title}, with {here} connected."]
        lines += [f"Join at {self.url} (the code is {self.code})."]
        if not service.public_address:
            lines += [NO_NETWORK if self.is_open else NOT_OPEN]
        return "\n  ".join(lines)

    def _repr_html_(self) -> str:
        """For a saved notebook, in which nothing is running."""
        return "<p>Run this cell to host the room.</p>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        self._show_boards()
        return super()._repr_mimebundle_(**kwargs)

    def _follow(self, hosted: object) -> None:
        self._games = (hosted,) if isinstance(hosted, Game) else ()
        if self._shown:
            self._show_boards()

    def _show_boards(self) -> None:
        self._widget().show_above(*(game.widget for game in self._games))

    def _widget(self) -> Any:
        from ...widget.room import RoomWidget

        if self._shown is None or self._shown.closed:
            self._shown = RoomWidget(self._service)
        return self._shown

    def _any_class(self) -> "LiveClass | None":
        activity = self._service.activity
        return cast("LiveClass", activity) if activity and activity.kind == "lesson" else None

    def _class(self) -> "LiveClass":
        self._service.running_room()
        if not (live := self._any_class()):
            raise ValueError("That is for a lesson, and this room is hosting a game.")
        return live

    def _any_table(self) -> "TableActivity | None":
        activity = self._service.activity
        return cast("TableActivity", activity) if activity and activity.kind == "table" else None

    def _table(self) -> "TableActivity":
        self._service.running_room()
        if not (table := self._any_table()):
            raise ValueError("That is for a game, and this room is hosting a lesson.")
        return table

    def _request(self, number: object) -> "Request":
        showing = [each for each in self._room.door.requests if each.check == number]
        if not showing:
            raise ValueError(f"No device that is waiting shows {quote(number)}.")
        return showing[0]
