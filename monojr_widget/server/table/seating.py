"""Who has which seat. It lasts from game to game, for as long as a seat keeps its name."""

from pathlib import Path
from typing import TypeAlias, cast, get_args

from ...core.errors import RecordError, one_of
from ...core.files import contents
from ...play.setup import Setup
from ...protocol.messages import Speed
from ...storage.saveable import DAMAGE, Saved
from ..state_file import StateFormat

FORMAT = StateFormat("monojr-seats", 1)

# A player's name; or the seat's number if nobody has named it, since picking a piece renames it.
Key: TypeAlias = str | int


class Seating:
    """People are known by their ids."""

    def __init__(self, path: Path) -> None:
        self.speed: Speed = "normal"  # of the bots
        self._path = path
        self._keys: list[Key | None] = []  # of this game's seats, with None for a bot's
        self._places: dict[str, Key | None] = {}  # with None for someone who only watches
        self._away: list[Key] = []
        self._saved: Saved = {}
        if contents(path):
            self._read()

    @property
    def for_people(self) -> list[int]:
        return [seat for seat, key in enumerate(self._keys) if key is not None]

    @property
    def free(self) -> list[int]:
        return [seat for seat in self.for_people if self.holder(seat) is None]

    def holder(self, seat: int) -> str | None:
        return next((person for person in self._places if self.seat_of(person) == seat), None)

    def seat_of(self, person: str) -> int | None:
        key = self._places.get(person)
        return self._keys.index(key) if key is not None and key in self._keys else None

    def is_undecided(self, person: str) -> bool:
        return self.seat_of(person) is None and self._places.get(person, "") is not None

    def is_away(self, seat: int) -> bool:
        return self._keys[seat] in self._away

    def follow(self, setup: Setup) -> None:
        """In a game with other players, nobody is away, and those who watched may choose again."""
        keys: list[Key | None] = [
            None if seat.strategy else number if seat.named_after else setup.names[number]
            for number, seat in enumerate(setup.seats)
        ]
        if set(keys) != set(self._keys):
            self._away = []
            self._places = {person: key for person, key in self._places.items() if key is not None}
        self._keys = keys

    def give(self, seat: int, person: str) -> None:
        """Whoever had it is left watching."""
        if holder := self.holder(seat):
            self.watch(holder)
        self._places[person] = self._keys[seat]

    def watch(self, person: str) -> None:
        self._places[person] = None

    def keep_only(self, people: set[str]) -> None:
        self._places = {person: key for person, key in self._places.items() if person in people}

    def set_away(self, seat: int, is_away: bool) -> None:
        key = self._keys[seat]
        assert key is not None
        self._away = [each for each in self._away if each != key] + ([key] if is_away else [])

    def save(self) -> None:
        """Only if something has changed."""
        if (fields := self._fields()) != self._saved:
            FORMAT.write(self._path, fields)
            self._saved = fields

    def _read(self) -> None:
        try:
            stored = FORMAT.read(self._path)
            self.speed = read_speed(stored["speed"])
            self._keys, self._away = list(stored["seats"]), list(stored["away"])
            self._places = dict(stored["people"])
            keys = [*self._keys, *self._away, *self._places.values()]
            if not all(isinstance(key, str | int | None) for key in keys):
                raise ValueError
        except DAMAGE:
            raise RecordError(
                f"{self._path} is damaged, or is from a later version. If you delete it, "
                "everyone chooses a seat again, and no move is lost."
            ) from None
        self._saved = self._fields()

    def _fields(self) -> Saved:
        seats = {"seats": list(self._keys), "people": dict(self._places), "away": list(self._away)}
        return {"speed": self.speed, **seats}


def read_speed(speed: object) -> Speed:
    return cast(Speed, one_of(speed, "speed", get_args(Speed)))
