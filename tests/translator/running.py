"""Running a translated function on plain data."""

from array import array
from copy import deepcopy

import wasmtime

from monojr_widget.core.plain import Listed, Wide, parts_of
from monojr_widget.simulation import wasm
from monojr_widget.simulation.packing import WORD, pack, words_in
from translator.build import build
from translator.program import Program


class Checked:
    """A build with checks. It raises what they find, as Python would."""

    def __init__(self, entry, wide_words=2, checked=True, **arguments):
        self._program, self._wide_words = Program(entry, arguments, checked), wide_words
        self._classes = {name: each for name, each in arguments.items() if isinstance(each, type)}
        self._new_instance = wasm.load(build(self._program, wide_words))
        self._instance = self._new_instance()

    def pack(self, data):
        return pack(data, self._wide_words)

    def run(self, **packed):
        """Returns each slot as it was left, packed."""
        for slot, data in packed.items():
            self._instance.write(slot, data)
        try:
            self._instance.call("run")
        except wasmtime.Trap:
            fault, self._instance = self._instance.call("fault"), self._new_instance()
            if not fault:
                raise
            raise deepcopy(self._program.faults[fault - 1]) from None
        return {
            slot: self._instance.read(slot, WORD * words_in(kind, self._wide_words))
            for slot, kind in self._classes.items()
        }

    def field(self, kind, packed, name):
        """An integer, or a list of them."""
        parts, words = parts_of(kind), array("q", packed)
        before = list(parts.values())[: list(parts).index(name)]
        start, form = sum(words_in(part, self._wide_words) for part in before), parts[name]
        if form is Wide:
            return int.from_bytes(words[start : start + self._wide_words].tobytes(), "little")
        return (
            words[start : start + form.room].tolist() if isinstance(form, Listed) else words[start]
        )
