"""Moves as text: `roll 3`, `draw to-24`, `booth 14`, `keep`."""

import re
from collections.abc import Sequence

from ..core.dice import faces_of, throw_of
from ..core.errors import IllegalMove, quote, suggest
from ..core.moves import Move, Verb
from ..editions.edition import Edition

MAX_LENGTH = 200
UNTOLD = -1  # the value of a plain `roll` or `draw`, which leaves the outcome to the seed

_VERBS = {verb.name.lower(): verb for verb in Verb}
_WORDS = {verb: word for word, verb in _VERBS.items()}


def write_move(edition: Edition, move: Move) -> str:
    word = _WORDS[move.verb]
    match move.verb:
        case _ if move.value == UNTOLD:
            return word
        case Verb.ROLL:
            return " ".join([word, *map(str, faces_of(move.value))])
        case Verb.DRAW:
            return f"{word} {edition.cards[move.value].id}"
        case Verb.BOOTH:
            return f"{word} {move.value}"
    return word


def read_move(edition: Edition, text: object, seat: int) -> Move:
    """Checks that the move makes sense in this edition; not that it is legal now."""
    if not isinstance(text, str) or not text.strip() or len(text) > MAX_LENGTH:
        raise IllegalMove(f'A move is short text, such as "roll" or "booth 14"; not {quote(text)}.')
    word, *rest = text.split()
    verb = _VERBS.get(word.lower())
    if verb is None:
        raise IllegalMove(f"{quote(word)} is not a move in this game. {suggest(word, _VERBS)}")
    return Move(verb, seat, _value(edition, verb, rest))


def _value(edition: Edition, verb: Verb, words: Sequence[str]) -> int:
    match verb:
        case Verb.ROLL:
            return _throw(edition, words) if words else UNTOLD
        case Verb.DRAW:
            return _card(edition, " ".join(words)) if words else UNTOLD
        case Verb.BOOTH:
            return _number(" ".join(words), "booth takes a square", 0, edition.board.size - 1)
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


def _card(edition: Edition, name: str) -> int:
    names = [card.id for card in edition.cards]
    if name not in names:
        raise IllegalMove(f"There is no card {quote(name)}. {suggest(name, names)}")
    return names.index(name)


def _number(word: str, what: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]+", word) or not low <= int(word) <= high:
        raise IllegalMove(f"{what} from {low} to {high}, not {quote(word)}.")
    return int(word)
