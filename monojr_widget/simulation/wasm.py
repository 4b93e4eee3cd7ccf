"""Running a module that the translator made: with wasmtime, or in a browser with its own engine."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

# A module with a memory of its own, for one thread. A slot is named after an entry's parameter.
Instance: TypeAlias = "_InWasmtime | _InBrowser"


def load(code: bytes) -> Callable[[], Instance]:
    """Turns it into machine code once, and gives a way to make instances."""
    if sys.platform == "emscripten":
        js = import_module("js")
        compiled = js.WebAssembly.Module.new(import_module("pyodide.ffi").to_js(code))
        return lambda: _InBrowser(js, compiled)
    import wasmtime

    module = wasmtime.Module(engine(), code)
    return lambda: _InWasmtime(module)


@cache
def engine() -> Any:
    import wasmtime

    config = wasmtime.Config()
    config.parallel_compilation = False  # a forked process would wait for threads that it lacks
    if _address_space_is_limited():
        # Each instance would reserve 4 GiB, which saves the code from checking its addresses.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = 2**16
    return wasmtime.Engine(config)


def _address_space_is_limited() -> bool:
    """As by `ulimit -v`, on a shared server."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


class _InWasmtime:
    """Other threads run while it does."""

    def __init__(self, module: Any) -> None:
        import wasmtime

        store = self._store = wasmtime.Store(engine())
        try:
            exports: Any = wasmtime.Instance(store, module, []).exports(store)
        except wasmtime.WasmtimeError as error:  # it imports nothing, so only memory can be short
            raise MemoryError("There is too little memory. Try fewer workers.") from error
        self._exports = exports
        # The memory never grows, so it stays where it is for as long as the store lives.
        self._memory = memoryview(exports["memory"].get_buffer_ptr(store)).cast("B")
        self._address = cache(lambda slot: exports[f"address_of_{slot}"](store))

    def write(self, slot: str, data: bytes) -> None:
        start = self._address(slot)
        self._memory[start : start + len(data)] = data

    def read(self, slot: str, size: int) -> bytes:
        start = self._address(slot)
        return bytes(self._memory[start : start + size])

    def call(self, name: str) -> Any:
        return self._exports[name](self._store)


class _InBrowser:
    def __init__(self, js: Any, module: Any) -> None:
        self._exports, self._bytes = js.WebAssembly.Instance.new(module).exports, js.Uint8Array

    def write(self, slot: str, data: bytes) -> None:
        self._view(slot, len(data)).assign(data)

    def read(self, slot: str, size: int) -> bytes:
        data: bytes = self._view(slot, size).to_bytes()
        return data

    def call(self, name: str) -> Any:
        return getattr(self._exports, name)()

    def _view(self, slot: str, size: int) -> Any:
        return self._bytes.new(self._exports.memory.buffer, self.call(f"address_of_{slot}"), size)
