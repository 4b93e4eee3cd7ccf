"""Each game's WebAssembly module, and whether it was built from the rules that are running."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..bots.strategies import STRATEGIES
from ..editions.edition import Edition
from ..rules.rulebook import RULEBOOKS
from .digest import digest


class Module(NamedTuple):
    name: str
    game: str
    wide_words: int  # to a set of deeds, which has a bit for each square
    asks: bool = False  # whether it can stop for a learner's function, which slows it a little

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(f"{self.name}.wasm")

    def digest(self, names: str) -> str:
        return digest((RULEBOOKS[self.game], STRATEGIES[self.game]), names)


MODULES: list[Module] = []  # games.py fills it


def module_for(edition: Edition, asks: bool = False) -> Module:
    fitting = (each for each in MODULES if 64 * each.wide_words >= edition.board.size)
    return next(each for each in fitting if (each.game, each.asks) == (edition.game, asks))


def code_of(module: Module) -> bytes:
    code = module.path.read_bytes()
    with suppress(ImportError, KeyError, ValueError):  # something has moved, or it has no stamp
        names, built_from = map(bytes.decode, code.rsplit(b"\0", 2)[1:])
        if module.digest(names) == built_from:
            return code
    raise ValueError(
        "their source has been edited since they were compiled; "
        "in a checkout, `python -m translator` compiles them again"
    )
