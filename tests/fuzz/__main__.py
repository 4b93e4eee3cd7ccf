"""Fuzz the three parsers for a bounded time: python -m tests.fuzz [seconds for each]"""

import sys
from itertools import count
from time import monotonic

from tests.fuzz.targets import TARGETS

for name, attempt in TARGETS.items():
    deadline, faults = monotonic() + float(sys.argv[1] if sys.argv[1:] else 60), 0
    for seed in count(10_000):
        if monotonic() > deadline:
            break
        try:
            attempt(seed)
        except Exception as error:
            faults += 1
            print(f"{name}, seed {seed}: {error!r:.300}")
    print(f"{name}: {seed - 10_000:,} inputs, {faults} faults", flush=True)
