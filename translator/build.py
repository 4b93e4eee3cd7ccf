"""From C to WebAssembly, with the clang that the `ziglang` package holds."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .program import Program

FLAGS = [
    *("--target=wasm32-freestanding", "-mcpu=mvp+bulk_memory+sign_ext"),
    *("-Wl,--no-entry", "-s", "-std=gnu23", "-fwrapv", "-fno-sanitize=all", "-Werror"),
    "-fno-strict-aliasing",
    # Python allows these, and the checks stop a shift that is really out of range.
    *("-Wno-tautological-compare", "-Wno-shift-count-overflow", "-Wno-shift-count-negative"),
]
# Loops are over a few seats or deeds, and most time goes on branches that cannot be foreseen.
FAST = [
    *("-O2", "-fno-unroll-loops", "-fno-jump-tables"),
    # Values that are loaded ahead of the one long loop would only be spilled.
    *("-mllvm", "-licm-mssa-optimization-cap=0"),
    *("-mllvm", "-phi-node-folding-threshold=8"),
    *("-mllvm", "-two-entry-phi-node-folding-threshold=16"),
]
CHECKED = ["-O1"]  # quick to build


def build(program: Program, wide_words: int = 2) -> bytes:
    """With one word to a wide integer, it is only right for as long as they all fit in that."""
    with TemporaryDirectory() as folder:
        Path(folder, "rules.c").write_text(program.source, encoding="utf-8")
        flags = [*FLAGS, *(CHECKED if program.checked else FAST), f"-DWIDE_WORDS={wide_words}"]
        command = [sys.executable, "-m", "ziglang", "cc", *flags, "rules.c", "-o", "rules.wasm"]
        subprocess.run(command, cwd=folder, check=True)
        return Path(folder, "rules.wasm").read_bytes()
