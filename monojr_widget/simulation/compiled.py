"""Games in WebAssembly, which was made from the same loop, rules and bots."""

import atexit
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock, local

from ..editions.edition import Edition
from . import wasm
from .loop import BEFORE_CASH, Landings, Orders, Progress
from .modules import Module, code_of, module_for
from .packing import WORD, pack, words_in
from .series import Series

_NO_LANDINGS = bytes(WORD * words_in(Landings))

_loading = Lock()
_this_thread = local()


class _Player:
    """A review plays from one board thousands of times, so what is in place is not sent again."""

    def __init__(self, module: Module) -> None:
        with _loading:
            self.instance = _loaded(module)()
        self.wide_words = module.wide_words
        self._placed: dict[str, object] = {}

    def place(self, **slots: object) -> None:
        for slot, data in slots.items():
            if self._placed.pop(slot, None) is not data:
                self.instance.write(slot, pack(data, self.wide_words))
            self._placed[slot] = data

    def begin(self, series: Series, orders: Orders) -> None:
        state, luck, memory = series.moment
        self.place(board=series.setup.edition.board, orders=orders, progress=Progress())
        self.place(first_state=state, first_luck=luck, first_memory=memory)
        self.instance.write("landings", _NO_LANDINGS)
        self.instance.write("legal", bytes(WORD))

    def results(self, orders: Orders) -> tuple[bytes, bytes]:
        read, numbers = self.instance.read, orders.games * (BEFORE_CASH + len(orders.bots))
        return read("landings", len(_NO_LANDINGS)), read("endings", WORD * numbers)


def why_not(edition: Edition, asks: bool = False) -> str | None:
    """None if the module that plays it is ready."""
    try:
        _player(edition, asks)
    except Exception as error:  # a missing or foreign engine may fail in any way
        return str(error).partition("\n")[0] or type(error).__name__
    return None


def play_games(series: Series, orders: Orders) -> tuple[bytes, bytes]:
    """Returns the `Landings`, and as much of the `Endings` as was filled."""
    player = _player(series.setup.edition)
    player.begin(series, orders)
    player.instance.call("run")
    return player.results(orders)


def play_trials(edition: Edition, size: int, **slots: object) -> bytes:
    """Returns `size` bytes of the `Findings`."""
    player = _player(edition)
    player.place(**slots)
    player.instance.write("findings", bytes(size))
    player.instance.call("trials")
    return player.instance.read("findings", size)


@contextmanager
def borrowed(edition: Edition) -> Iterator[_Player]:
    """For games that stop half way. A learner's function may run a simulation of its own."""
    player, name = _player(edition, asks=True), module_for(edition, asks=True).name
    del vars(_this_thread)[name]
    try:
        yield player
    finally:
        vars(_this_thread)[name] = player


def _player(edition: Edition, asks: bool = False) -> _Player:
    module, players = module_for(edition, asks), vars(_this_thread)
    player: _Player = players.get(module.name) or players.setdefault(module.name, _Player(module))
    return player


@cache
def _loaded(module: Module) -> Callable[[], wasm.Instance]:
    return wasm.load(code_of(module))


@atexit.register
def _unload() -> None:
    """While wasmtime is still there to free what it made."""
    vars(_this_thread).clear()
    _loaded.cache_clear()
    wasm.engine.cache_clear()
