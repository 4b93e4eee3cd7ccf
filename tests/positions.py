"""Stated positions and home-made editions for the tests."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import monojr_widget as mj

EDITIONS = ["junior", "junior-1990"]
JUNIOR_TOML = Path(mj.__file__).with_name("editions") / "junior.toml"


def at_table(edition="junior", players=2, *, cash=None, squares=None, owners=None, **options):
    """A game in which seat 0 is to roll, and every roll and card waits to be told."""
    stated = {"cash": cash, "squares": squares, "owners": owners}
    start = {key: value for key, value in stated.items() if value is not None}
    rules = mj.edition(edition, **options)
    # The seed deals the games that an estimate or a hint plays from here.
    return mj.Game(rules, players, dice="table", first=0, start=start, seed=1)


def play(game, *moves):
    """Play each move in turn; a number is a roll of one die. Returns the new position."""
    for move in moves:
        game.play(move if isinstance(move, str) else f"roll {move}")
    return game.position


def payments(game):
    return [(row.payer, row.payee, row.amount, row.reason) for row in game.ledger()]


def saved(game):
    """The game's record, as bytes."""
    with TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        return Path(folder, "game.json").read_bytes()


def reopened(record):
    with TemporaryDirectory() as folder:
        Path(folder, "game.json").write_bytes(record)
        return mj.load(Path(folder, "game.json"))


def moves_played(game):
    """(seat, move) for every node but the root, oldest first."""
    return [(node["seat"], node["move"]) for node in json.loads(saved(game))["nodes"][1:]]


def square(kind, **keys):
    return {"kind": kind, "name": kind.title(), **keys}


def ride(colour, amount):
    return square("attraction", colour=colour, amount=amount)


def advance_to(target, copies=1):
    return {"id": f"to-{target}", "effect": "advance", "target": target, "copies": copies}


def free_booth(colour):
    return {"id": f"booth-{colour}", "effect": "free-booth", "target": colour}


def card(effect, amount=None, **keys):
    return {
        "id": effect,
        "effect": effect,
        **({} if amount is None else {"amount": amount}),
        **keys,
    }


def home_made(squares, chance=(), chest=None, /, *, game="junior", **options):
    """An edition read from a file, with GO followed by these squares."""
    colours = sorted({entry["colour"] for entry in squares if "colour" in entry})
    lines = [
        f'game = "{game}"',
        *(f"{name} = {json.dumps(value)}" for name, value in options.items()),
        *(f'colours.{colour} = "#336699"' for colour in colours),
        f"squares = {_tables([square('go'), *squares])}",
        f"chance = {_tables(chance)}",
        f"chest = {_tables(chest)}" if chest else "",
    ]
    with TemporaryDirectory() as folder:
        Path(folder, "home-made.toml").write_text("\n".join(lines), encoding="utf-8")
        return mj.edition(Path(folder, "home-made.toml"))


def _tables(entries):
    rows = (", ".join(f"{k} = {json.dumps(v)}" for k, v in entry.items()) for entry in entries)
    return "[" + ", ".join(f"{{ {row} }}" for row in rows) + "]"


@cache
def odd_boards():
    """Editions at the limits of what a file may hold."""
    tiny = [ride("red", 2), ride("red", 3), square("chance")]
    blocks = [
        [ride(f"c{n}", 1 + n % 5), square("chance"), ride(f"c{n}", 2), square("roll-again")]
        for n in range(29)
    ]
    long = [entry for block in blocks for entry in block]
    long += [square("lunch"), square("free-time"), square("go-to-lunch", amount=3)]
    full_deck = [advance_to(n) for n in range(90)] + [free_booth(f"c{n}") for n in range(29)]
    full_deck.append({"id": "to-lunch", "effect": "go-to-lunch", "amount": 3})
    return {
        "ring-of-4": home_made(tiny, [free_booth("red"), advance_to(3), advance_to(1)]),
        "ring-of-120": home_made(long, full_deck),
        "six-big-dice": home_made(long, full_deck, dice=6, sides=100),
        "no-cards": home_made([ride("red", 0), square("fee", amount=9), ride("red", 7)], dice=2),
        "every-junior-card": _every_junior_card(),
        "all-cards-held": home_made(
            [ride("red", 1), square("chance"), ride("red", 2), square("jail")],
            [card("keep-jail-card")],
        ),
        "jumps": mj.ring(9, dice=2, jumps={3: 7, 7: 0}),
        "loaded": mj.edition("junior-1990", dice=2, weights=[5, 0, 1, 0, 0, 1_000]),
    }


def _every_junior_card():
    squares = [ride("red", 2), square("chance"), square("chance"), square("jail"), ride("red", 3)]
    squares += [square("roll-again"), square("prize", amount=2), square("go-to-jail")]
    squares += [ride("blue", 1), square("free-parking"), ride("blue", 4), square("chance")]
    gifts = [card("give-to-seat", target=n, id=f"for-{n}", copies=2) for n in (0, 1, 3)]
    moves = [card("move-up-to", 3), card("move-or-redraw", 1), card("advance-free", target=6)]
    moves += [card("choose-free", target=["red", "blue"]), card("go-to-jail"), free_booth("red")]
    money = [card("pay", 3), card("collect", 1), card("collect-from-each-player", 2)]
    cards = [*gifts, *moves, *money, card("keep-jail-card", copies=2)]
    return home_made(squares, cards, start_cash=9, booths=3, too_dear="out", theme="town")
