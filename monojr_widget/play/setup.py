"""All that is settled before the first move."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from ..bots.strategies import STRATEGIES, PlainBot
from ..core.dice import possible_totals
from ..core.errors import one_of, quote, whole
from ..core.luck import MAX_SEED, game_key
from ..core.start import Start
from ..core.state import NOBODY, State
from ..core.turns import begin
from ..editions.edition import Edition
from ..editions.start import read_start
from ..rules.rulebook import RULEBOOKS, Rulebook
from .seats import Seat, distinct_names, with_pawn_names


@dataclass(frozen=True)
class Setup:
    edition: Edition
    seats: tuple[Seat, ...]
    dice: str  # "computer" or "table"
    seed: int
    first: int | None  # None leaves it to the rules
    start: Start
    game: int = 0  # which of the seed's games this is
    pieces: tuple[int, ...] = ()  # each seat's pawn, where they are not in seat order

    @cached_property
    def rules(self) -> Rulebook:
        return RULEBOOKS[self.edition.game]

    @cached_property
    def key(self) -> int:
        return game_key(self.seed, self.game)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return distinct_names(self.seats)

    @cached_property
    def bots(self) -> list[PlainBot]:
        """The built-in that plays each seat, or that is behind its function."""
        game = self.edition.game
        return [STRATEGIES[game].plain(s.built_in(game), dict(s.settings)) for s in self.seats]

    @property
    def table_dice(self) -> bool:
        return self.dice == "table"

    @property
    def starter(self) -> int | None:
        """The seat that goes first, or None if an opening roll decides. The youngest is seat 0."""
        always_ties = len(possible_totals(self.edition.board.dice)) == 1
        settled = always_ties or self.edition.options.get("starts") == "youngest"
        return 0 if self.first is None and settled else self.first

    @property
    def pawns(self) -> tuple[int, ...]:
        return self.pieces or tuple(range(len(self.seats)))

    def with_pieces(self, pieces: object) -> "Setup":
        seats, last = len(self.seats), self.edition.players[-1] - 1
        listed = pieces if isinstance(pieces, list) and len(pieces) == seats else []
        chosen = tuple(whole(piece, "A piece", 0, last) for piece in listed)
        if len(set(chosen)) != seats:
            raise ValueError(f"pieces must give each seat a different one, not {quote(pieces)}.")
        return replace(self, pieces=chosen)

    def named_after_pawns(self, unnamed: Collection[int]) -> "Setup":
        """These seats take their pawns' names, as do any that have taken one before."""
        seats = [
            seat._replace(named_after="pawn") if number in unnamed else seat
            for number, seat in enumerate(self.seats)
        ]
        return replace(self, seats=with_pawn_names(seats, self.pawns))

    def with_named_after(self, stored: object) -> "Setup":
        """Each name stays as it was stored, whatever language that was in."""
        listed = stored if isinstance(stored, list) and len(stored) == len(self.seats) else []
        if not listed or any(each not in (None, "seat", "pawn") for each in listed):
            raise ValueError(
                f'named_after must list "seat", "pawn" or null for each seat, not {quote(stored)}.'
            )
        pairs = zip(self.seats, listed, strict=True)
        return replace(self, seats=tuple(seat._replace(named_after=each) for seat, each in pairs))

    def numbered(self, game: int) -> "Setup":
        return replace(self, game=game)

    def first_state(self) -> State:
        state = self.rules.set_up(self.edition.board, len(self.seats), self.start)
        begin(state, NOBODY if self.starter is None else self.starter)
        return state


def new_seed() -> int:
    """Too many to try against the rolls so far, and no more digits than a spreadsheet keeps."""
    return secrets.randbelow(10**15)


def read_setup(
    edition: Edition,
    seats: tuple[Seat, ...],
    *,
    dice: object = "computer",
    seed: object = None,
    first: object = None,
    start: object = None,
) -> Setup:
    return Setup(
        edition,
        seats,
        dice=one_of(dice, "dice", ["computer", "table"]),
        seed=new_seed() if seed is None else whole(seed, "seed", 0, MAX_SEED),
        first=None if first is None else whole(first, "first, a seat,", 0, len(seats) - 1),
        start=read_start(edition, len(seats), start),
    )
