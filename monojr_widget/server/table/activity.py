"""A hosted game: the notebook's own, with each person's device joined to it."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from time import time_ns

from ...core.errors import name_or_number
from ...play.records.autosave import AutosavedGame
from ...play.sharing import SharedGame
from ...presenters.views import Post
from ...protocol.messages import Speed
from ...storage.saveable import Copy
from ..room.activity import Activity
from ..room.live_room import LiveRoom
from ..room.register import Person
from ..state_file import PRIVATE
from .driver import IDLE, Driver
from .presenter import SeatsPresenter
from .seating import Seating, read_speed
from .views import PersonViews

SEATS = Path(PRIVATE, "seats.json")
UNSAVED = (
    "The host's computer cannot save this game, so the latest moves would be lost if it stopped."
)

log = logging.getLogger(__name__)


class TableActivity(Activity):
    """The game's lock guards all of it. A seat is given by its number, or by its player's name."""

    kind = "table"

    def __init__(self, live: AutosavedGame, folder: Path) -> None:
        """A damaged file is refused here, before whatever the room is doing has to end."""
        live.check_kept_in(folder)
        Seating(folder / SEATS)
        self.live = live
        self.kept: Copy | None = None  # last time's game, if it was set aside for this one
        self.unsaved: str | None = None  # why; read without the lock, so set once for each change
        self._seats_unsaved: str | None = None
        self._views: dict[Person, PersonViews] = {}
        self._match = live.match  # in which bots have been stood in
        self._is_running = False
        self._wake = Event()

    @property
    def title(self) -> str:  # type: ignore[override]
        return self.live.match.setup.edition.name

    def begin(self, room: LiveRoom) -> None:
        self.room, live = room, self.live
        self.seating = Seating(room.folder / SEATS)
        with live.changing():
            if live.is_hosted:
                raise ValueError("This game is being hosted in another folder. Close that first.")
            self._has_own_file = live.autosave is not None
            if live.autosave:
                live.autosave.catch_up()  # an earlier run of the same cells may have played on
            else:
                self.kept = live.keep_in(room.folder)
        with live.reading():
            self.shared = SharedGame(live)
            live.is_hosted = self._is_running = True
            live.watchers.insert(0, self._seat_everyone)
            live.watchers.append(self._tell_everyone)
            live.announce()
        Thread(target=self._drive, name="monojr-table", daemon=True).start()

    def end(self) -> None:
        live = self.live
        with live.reading():
            if not self._is_running:
                return
            live.is_hosted = self._is_running = False
            self._wake.set()
            for person in list(self._views):
                self.disconnect(person)
            live.watchers.remove(self._seat_everyone)
            live.watchers.remove(self._tell_everyone)
            self.shared.close()
            live.match.stand_in([])
            live.announce()
            if not self._has_own_file:
                live.stop_keeping()

    def presenter(self) -> SeatsPresenter:
        return SeatsPresenter(self)

    def connect(self, person: Person, post: Post) -> None:
        with self.live.reading():
            if self._is_running:
                self.disconnect(person)
                self._seat_by_name(person)
                self.live.announce()
                self._views[person] = PersonViews(self, person, post)

    def receive(self, person: Person, view: str, message: object) -> None:
        if views := self._views.get(person):
            views.receive(view, message)

    def disconnect(self, person: Person) -> None:
        with self.live.reading():
            if views := self._views.pop(person, None):
                views.end()

    def person_changed(self, person: Person) -> None:
        with self.live.reading():
            self.live.announce()

    @property
    def seats(self) -> dict[str, str | None]:
        """For each player who is not a bot, the name of the person who has that seat."""
        with self.live.reading() as match:
            people = {match.setup.names[n]: self.person_in(n) for n in self.seating.for_people}
            return {player: person.name if person else None for player, person in people.items()}

    @property
    def speed(self) -> Speed:
        return self.seating.speed

    @speed.setter
    def speed(self, speed: object) -> None:
        with self.changing():
            self.seating.speed = read_speed(speed)

    def person_in(self, seat: int) -> Person | None:
        holder = self.seating.holder(seat)
        return next((each for each in self.room.people if each.id == holder), None)

    def give_seat(self, seat: object, person: object) -> None:
        """`person` is a name in the room. If she had another seat, that becomes free."""
        with self.changing():
            found = self.room.person_called(person)
            self.seating.give(self._number(seat), found.id)

    def free_seat(self, seat: object) -> None:
        with self.changing():
            if holder := self.seating.holder(self._number(seat)):
                self.seating.watch(holder)

    def give_to_bot(self, seat: object, away: bool = True) -> None:
        """Its person keeps the seat, and watches while she is `away`."""
        with self.changing():
            self.seating.set_away(self._number(seat), away)

    def carry_on(self) -> None:
        """The game on the table becomes one of the earlier games."""
        with self.live.changing():
            if not (self._is_running and self.kept):
                raise ValueError("No game from last time was set aside.")
            self.live.bring_back(self.kept.id)
            self.kept = None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For a change to the seating, which is then saved and shown."""
        with self.live.reading():
            if not self._is_running:
                raise ValueError("This game is no longer being hosted.")
            yield
            self.live.announce()

    def _number(self, seat: object) -> int:
        names = self.live.match.setup.names
        number = name_or_number(seat, "seat", names)
        if number not in self.seating.for_people:
            raise ValueError(f"{names[number]} is one of the game's bots, and keeps that seat.")
        return number

    def _seat_everyone(self) -> None:
        """Before any board hears of a change, since it may be to another game."""
        seating, match = self.seating, self.live.match
        seating.follow(match.setup)
        seating.keep_only({each.id for each in self.room.people})
        for person in self._views:
            self._seat_by_name(person)
        if self._match is not match:
            self._match.stand_in([])
        self._match = match
        match.stand_in([seat for seat in seating.for_people if seating.is_away(seat)])
        try:
            seating.save()
            self._seats_unsaved = None
        except OSError as error:
            self._seats_unsaved = f"The seats could not be saved: {error}"
            warnings.warn(self._seats_unsaved, stacklevel=1)

    def _seat_by_name(self, person: Person) -> None:
        """Someone who gave the name of a free seat need not be asked."""
        seating, names = self.seating, self.live.match.setup.names
        if seating.is_undecided(person.id):
            hers = [n for n in seating.free if self.room.register.called(names[n]) is person]
            if len(hers) == 1:
                seating.give(hers[0], person.id)

    def _tell_everyone(self) -> None:
        self.unsaved = self.live.warning or self._seats_unsaved
        self.room.warn(None, self.unsaved and UNSAVED)
        for views in self._views.values():
            views.refresh()
        self.room.changed()
        self._wake.set()

    def _drive(self) -> None:
        driver, wait, live = Driver(self.shared), 0, self.live
        while True:
            was_woken = self._wake.wait(wait / 1000)
            try:
                with live.reading():
                    self._wake.clear()
                    if not self._is_running:
                        return
                    if self.unsaved and not was_woken:
                        live.announce()  # which tries to save again
                    wait = driver.step(time_ns() // 1_000_000, self.speed)
            except Exception:  # from a notebook's own observer of the game, which must not stop it
                log.exception("Something that follows the hosted game failed.")
                wait = IDLE
