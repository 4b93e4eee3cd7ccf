"""The end of each module, by which Python knows that it was built from the running rules."""

from collections import defaultdict

from monojr_widget.simulation import modules

from .program import Program
from .scope import Untranslatable


def stamp(program: Program, module: modules.Module) -> bytes:
    """A custom section, which WebAssembly ignores: the names that were read, and their digest."""
    names = names_in(program)
    section = f"\x07sources\0{names}\0{module.digest(names)}".encode()
    return b"\0" + _leb128(len(section)) + section


def names_in(program: Program) -> str:
    if unwatched := program.files - set(modules.SOURCES):
        raise Untranslatable(f"{min(unwatched)} is compiled, so add it to {modules.__file__}.")
    inside = defaultdict(list)
    for (owner, name), value in sorted(program.names.items()):
        if modules.look_up(owner, name) is not value:
            raise Untranslatable(f"{owner}.{name} is compiled, so it must be found by that name.")
        inside[owner].append(name)
    return "\n".join(" ".join([owner, *names]) for owner, names in inside.items())


def _leb128(number: int) -> bytes:
    rest, low = divmod(number, 128)
    return bytes([128 + low]) + _leb128(rest) if rest else bytes([low])
