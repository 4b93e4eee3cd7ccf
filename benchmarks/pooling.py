"""How long a class's rolls take to read, as the sheet grows."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import perf_counter
from typing import Literal

import monojr_widget as mj

SIZES = (20_000, 40_000, 80_000)
LAYOUTS: dict[str, Callable[[int, int, int], str]] = {
    "Totals": lambda n, a, b: f"{a + b}",
    "Numbered dice and their sum": lambda n, a, b: f"{n + 1},{a},{b},{a + b}",
    "Named dice, with a slip in 100": lambda n, a, b: f"Team {n // 200},{a if n % 100 else 7},{b}",
}


def seconds(row: Callable[[int, int, int], str], size: int) -> float:
    luck, times = Random(1), []
    text = "\n".join(row(n, luck.randint(1, 6), luck.randint(1, 6)) for n in range(size))
    layout: Literal["dice"] | None = "dice" if "Team" in text else None  # its slips would ask
    for _ in range(3):
        started = perf_counter()
        mj.read_rolls(text, layout=layout)
        times.append(perf_counter() - started)
    return median(times)


def main() -> None:
    print("| Rows |", " | ".join(f"{size:,}" for size in SIZES), "|\n|---|---|---|---|")
    for name, row in LAYOUTS.items():
        print(f"| {name} |", " | ".join(f"{seconds(row, size):.2f} s" for size in SIZES), "|")


if __name__ == "__main__":
    main()
