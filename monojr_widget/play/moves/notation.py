"""Moves as text: `roll 3 5`, `draw to-24`, `build 39`, `offer to=1 give=39,$100 take=5,card`.

A square may be read by its name, and is always written as its number.
"""

import re
from collections.abc import Sequence
from functools import cache

from ...core.deeds import NO_DEEDS, squares_of, with_deed
from ...core.dice import faces_of, throw_of
from ...core.errors import MAX_AMOUNT, IllegalMove, quote, suggest
from ...core.moves import UNTOLD, Move, Verb, simple
from ...core.state import MAX_PLAYERS, MAX_SQUARES, State, Step, due
from ...core.terms import Side, Terms
from ...editions.edition import Edition
from ...editions.squares import its_number, square_named, squares_named
from ...rules.rulebook import RULEBOOKS

MAX_LENGTH = 1_000
MAX_SUM = MAX_AMOUNT**2  # a player may come to hold more than any one amount

_WORDS = {verb: verb.name.lower().replace("_", " ") for verb in Verb}
_ON_A_SQUARE = (Verb.BOOTH, Verb.GO, Verb.BUILD, Verb.SELL, Verb.MORTGAGE, Verb.REDEEM)
_OFFER = 'An offer reads like "offer to=1 give=39,$100 take=5,card"'
_ITEM = f"{_OFFER}, with commas between items. An item is $ and an amount, card, or a square"


@cache
def _verbs(game: str) -> dict[str, Verb]:
    return {_WORDS[verb]: verb for verb in RULEBOOKS[game].verbs}


def write_move(edition: Edition, move: Move) -> str:
    word = _WORDS[move.verb]
    match move.verb:
        case _ if move.value == UNTOLD:
            return word
        case Verb.ROLL:
            return " ".join([word, *map(str, faces_of(move.value))])
        case Verb.DRAW:
            return f"{word} {edition.cards[move.value].id}"
        case Verb.OFFER:
            sides = zip(Terms._fields, map(_write_side, move.terms), strict=True)
            return " ".join([word, f"to={move.value}", *(f"{k}={v}" for k, v in sides if v)])
    return f"{word} {move.value}" if move.verb in (Verb.BID, *_ON_A_SQUARE) else word


def write_moves(edition: Edition, moves: Sequence[Move]) -> str:
    return "; ".join(write_move(edition, move) for move in moves)


def split_moves(edition: Edition, text: object) -> list[str]:
    """Empty unless it is several moves. A square's name may have a semicolon of its own."""
    if not isinstance(text, str) or ";" not in text:
        return []
    names = (square.name.lower() for square in edition.squares if ";" in square.name)
    return [] if any(name in text.lower() for name in names) else text.split(";", MAX_SQUARES)


def read_move(edition: Edition, state: State, text: object, seat: int) -> Move:
    """Checks that the move makes sense in this edition; not that it is legal now."""
    if not isinstance(text, str) or not text.strip() or len(text) > MAX_LENGTH:
        raise IllegalMove(f'A move is short text, such as "roll" or "booth 14"; not {quote(text)}.')
    verbs = _verbs(edition.game)
    words = text.split()
    length = 2 if " ".join(words[:2]).lower() in verbs else 1
    verb, rest = verbs.get(" ".join(words[:length]).lower()), words[length:]
    if verb is None:
        fix = suggest(words[0], verbs)
        raise IllegalMove(f"{quote(words[0])} is not a move in this game. {fix}")
    if verb == Verb.OFFER:
        return _offer(edition, seat, " ".join(rest))
    return simple(verb, seat, _value(edition, state, verb, rest))


def _value(edition: Edition, state: State, verb: Verb, words: Sequence[str]) -> int:
    rest = " ".join(words)
    match verb:
        case Verb.ROLL:
            return _throw(edition, words) if words else UNTOLD
        case Verb.DRAW:
            return _card(edition, state, rest) if words else UNTOLD
        case Verb.BID:
            return _number(_unsigned(edition, rest), "bid takes an amount", 0, MAX_SUM)
        case _ if verb in _ON_A_SQUARE:
            return _square(edition, rest, f"{_WORDS[verb]} takes a square")
    if words:
        raise IllegalMove(f"{_WORDS[verb]!r} is the whole move; leave out {quote(words[0])}.")
    return 0


def _throw(edition: Edition, faces: Sequence[str]) -> int:
    dice = edition.board.dice
    if len(faces) != dice.count:
        wanted = "one die, so give one face" if dice.count == 1 else f"{dice.count} dice"
        each = "" if dice.count == 1 else ", so give a face for each"
        raise IllegalMove(f"This game has {wanted}{each}, not {len(faces)}.")
    return throw_of(_number(face, "A die shows a face", 1, dice.sides) for face in faces)


def _card(edition: Edition, state: State, name: str) -> int:
    """Two decks may each have a card of this id. The one that is being drawn from is meant."""
    deck = due(state).subject if not state.over and due(state).step == Step.CARD else 0
    found = [number for number, card in enumerate(edition.cards) if card.id == name]
    if not found:
        names = (card.id for card in edition.cards if card.deck == deck)
        raise IllegalMove(f"There is no card {quote(name)}. {suggest(name, names)}")
    return min(found, key=lambda number: edition.cards[number].deck != deck)


def _offer(edition: Edition, seat: int, text: str) -> Move:
    fields: dict[str, str] = {}
    tidy = re.sub(r" ?([,=]) ?(?!(?:to|give|take) ?=)", r"\1", text.lower())
    for part in filter(None, re.split(r" (?=[^ =]*=)", tidy)):  # a name may have spaces
        key, _, value = part.partition("=")
        if key not in ("to", *Terms._fields) or key in fields:
            raise IllegalMove(f"{_OFFER}, with each part once; not {quote(part)}.")
        fields[key] = value
    partner = _number(fields.get("to", ""), f"{_OFFER}. to= takes a seat", 0, MAX_PLAYERS - 1)
    give, take = (_read_side(edition, fields.get(key, "")) for key in Terms._fields)
    return Move(Verb.OFFER, seat, partner, Terms(give, take))


def _read_side(edition: Edition, text: str) -> Side:
    if re.search(r"[^\d,]\d+,\d{3}\b", text):
        raise IllegalMove(f"Write cash with no comma inside it, as in $1000; not {quote(text)}.")
    deeds, cash, cards = NO_DEEDS, 0, 0
    for item in filter(None, text.split(",")):
        amount = _unsigned(edition, item)
        if item == "card":
            cards += 1
        # A currency's sign may be a letter, and so the start of a name.
        elif amount != item and (amount.isdigit() or not squares_named(edition.squares, item)):
            cash += _number(amount, "Cash is an amount", 0, MAX_SUM)
        else:
            deeds = with_deed(deeds, _square(edition, item, _ITEM))
    return Side(deeds, cash, cards)


def _write_side(side: Side) -> str:
    cash = [f"${side.cash}"] if side.cash else []
    return ",".join([*map(str, squares_of(side.deeds)), *cash, *["card"] * side.cards])


def _unsigned(edition: Edition, money: str) -> str:
    """Cash is written with $ in every edition, but the edition's own sign is understood too."""
    sign = "" if edition.currency[0].isdigit() else edition.currency.lower()
    return money.lower().removeprefix("$").removeprefix(sign)


def _square(edition: Edition, word: str, what: str) -> int:
    if not word.isdigit() and (named := square_named(edition.squares, word)) is not None:
        return named
    try:
        return _number(word, what, 0, edition.board.size - 1)
    except IllegalMove as error:
        raise IllegalMove(f"{error}{its_number(edition.squares, word)}") from None


def _number(word: str, what: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]+", word) or not low <= int(word) <= high:
        limits = " in whole numbers" if high == MAX_SUM else f" from {low} to {high}"
        raise IllegalMove(f"{what}{limits}, not {quote(word)}.")
    return int(word)
