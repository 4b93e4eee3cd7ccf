"""Every edition, with house rules, players and a start position drawn at random."""

from random import Random
from typing import NamedTuple

import monojr_widget as mj
from monojr_widget.editions.edition import HOTEL
from monojr_widget.editions.loader import BUILT_IN, SCHEMAS
from monojr_widget.editions.trading.board import Kind
from tests import positions, trading
from tests.options import values_by_name

EDITIONS = {name: name for name in BUILT_IN} | positions.odd_boards() | trading.odd_boards()


class Case(NamedTuple):
    """The arguments of a `Game`."""

    edition: object
    players: int
    seed: int
    dice: str
    first: int | None
    start: dict | None

    def game(self):
        return mj.Game(**self._asdict())


def case(name, number):
    """Case 0 is the edition as it stands. The odd ones of the trading game start late in a game."""
    random, edition = Random(f"{name} {number}"), mj.edition(EDITIONS[name])
    game = edition._edition.game
    rules = values_by_name(SCHEMAS[game]).items() if number else ()
    options = {option: random.choice(values) for option, values in rules if random.random() < 0.25}
    edition = mj.edition(edition, **options)
    players = random.choice(edition._edition.players)
    late = game == "trading" and number % 2
    return Case(
        edition,
        players,
        seed=random.getrandbits(64),
        dice=random.choice(["computer", "table"]),
        first=random.choice([None, 0, 1]),
        start=_late_in_a_game(edition._edition.board, players, random) if late else None,
    )


def _late_in_a_game(board, players, random):
    """Random play seldom gathers a colour group, so here most are dealt whole and built on."""
    owners, buildings, mortgaged = {}, {}, []
    houses, hotels = board.houses, board.hotels
    for group in random.sample(board.groups, len(board.groups)):
        level = random.randint(0, HOTEL) if group.kind == Kind.STREET else 0
        needs = level % HOTEL * group.size, level // HOTEL * group.size
        if random.random() < 0.3:
            owners |= {square: random.randrange(players) for square in group.squares[1:]}
            mortgaged += [square for square in group.squares[1:] if random.random() < 0.5]
            continue
        owners |= dict.fromkeys(group.squares, random.randrange(players))
        if needs[0] <= houses and needs[1] <= hotels:
            buildings |= dict.fromkeys(group.squares, level)
            houses, hotels = houses - needs[0], hotels - needs[1]
    cash = [random.randint(0, min(2 * board.start_cash, 10**9)) for _ in range(players)]
    return {"cash": cash, "owners": owners, "buildings": buildings, "mortgaged": mortgaged}
