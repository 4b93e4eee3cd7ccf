"""Games with learners' functions, in which the rules and the built-in bots are still compiled."""

from array import array
from dataclasses import replace
from functools import cache

from ..core.moves import Move, Verb, simple
from ..core.state import State, due
from ..play.moves.autoplay import learner_seats, read_answer
from ..play.moves.notation import write_move
from ..play.position import position_of
from ..play.setup import Setup
from .compiled import borrowed
from .loop import Orders
from .mirror import Mirror
from .packing import WORD, pack, words_in
from .questions import Answer, LegalMoves, listed_move
from .series import Series

_LEGAL_SIZE = WORD * words_in(LegalMoves)


def play_games(series: Series, orders: Orders) -> tuple[bytes, bytes]:
    """Returns the `Landings`, and as much of the `Endings` as was filled."""
    with borrowed(series.setup.edition) as player:
        instance, asker = player.instance, _Asker(series.setup, player.wide_words)
        mirror = Mirror(series.moment.state, player.wide_words)
        player.begin(series, replace(orders, learners=learner_seats(series.setup)))
        while True:
            instance.call("run")
            legal = instance.read("legal", _LEGAL_SIZE)
            if not (count := int.from_bytes(legal[:WORD], "little")):
                return player.results(orders)
            state = mirror.read(instance.read("state", mirror.size))
            instance.write("answer", asker.ask(state, legal[WORD : WORD * (1 + count)]))


class _Asker:
    """The same few moves come up again and again, so each is read and packed once."""

    def __init__(self, setup: Setup, wide_words: int) -> None:
        self._setup, self._wide_words = setup, wide_words
        self._read, self._packed = cache(self._read_move), cache(self._pack)

    def ask(self, state: State, codes: bytes) -> bytes:
        setup, seat = self._setup, due(state).seat
        listed = dict([self._read(seat, code) for code in array("q", codes)])
        strategy = setup.seats[seat].strategy
        assert callable(strategy)
        answer = strategy(position_of(setup.edition, state), list(listed))
        return self._packed(read_answer(setup, state, answer, listed))

    def _read_move(self, seat: int, code: int) -> tuple[str, Move]:
        move = listed_move(seat, code)
        return write_move(self._setup.edition, move), move

    def _pack(self, move: Move | None) -> bytes:
        return pack(Answer(move is not None, move or simple(Verb.ROLL, 0, 0)), self._wide_words)
