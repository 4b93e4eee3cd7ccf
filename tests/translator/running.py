"""Running a translated function on plain data."""

import sys
from array import array
from copy import deepcopy
from types import ModuleType

import wasmtime

from monojr_widget.core.plain import Listed, Wide, parts_of
from monojr_widget.simulation import wasm
from monojr_widget.simulation.packing import pack, words_in
from translator.build import build
from translator.expressions import PADDING


def imported(path, source):
    """Writes it out first, since the translator reads a function from its file."""
    path.write_text(source)
    module = sys.modules[path.stem] = ModuleType(path.stem)
    module.__file__ = str(path)
    exec(compile(source, path, "exec"), vars(module))
    return module


class Checked:
    """An instance of a program. If that has checks, it raises what they find, as Python would."""

    def __init__(self, program, wide_words=2):
        self._program, self.wide_words = program, wide_words
        self._new_instance = wasm.load(build(program, wide_words))
        self._instance = self._new_instance()

    def pack(self, data):
        return pack(data, self.wide_words, PADDING)

    def write(self, slot, data):
        self._instance.write(slot, data)

    def read(self, slot, size):
        return self._instance.read(slot, size)

    def call(self, entry):
        try:
            self._instance.call(entry)
        except wasmtime.Trap:
            fault, self._instance = self._instance.call("fault"), self._new_instance()
            if not fault:
                raise
            raise deepcopy(self._program.faults[fault - 1]) from None

    def run(self, **packed):
        """Returns those slots as they were left, packed."""
        for slot, data in packed.items():
            self.write(slot, data)
        self.call("run")
        return {slot: self.read(slot, len(data)) for slot, data in packed.items()}

    def field(self, kind, packed, name):
        """An integer, or a list of them."""
        parts, words = parts_of(kind), array("q", packed)
        before = list(parts.values())[: list(parts).index(name)]
        start, form = sum(words_in(part, self.wide_words) for part in before), parts[name]
        if form is Wide:
            return int.from_bytes(words[start : start + self.wide_words].tobytes(), "little")
        return (
            words[start : start + form.room].tolist() if isinstance(form, Listed) else words[start]
        )
