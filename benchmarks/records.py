"""Loading, seeking and exporting, for games of several lengths."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import monojr_widget as mj

SEEKS = 200
LONGEST_EXPORT = 600  # turns; 5,000 would take minutes


def timed(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def game_of(edition: str, turns: int) -> mj.Game:
    """Four bots, who are rich if they could not otherwise last so long."""
    for seed in range(1_000):
        rules = mj.edition(edition, start_cash=10_000_000) if turns > 300 else edition
        game = mj.Game(rules, [mj.Bot()] * 4, seed=seed)
        game.advance(turns=turns)
        if game.position.waiting_for:
            return game
    raise RuntimeError(f"No game lasted {turns} turns.")


def report(edition: str, turns: int, folder: Path) -> None:
    game = game_of(edition, turns)
    moves, record, page = game.node, folder / "game.json", folder / "game.html"
    game.save(record)
    loading = timed(lambda: mj.load(record))
    game.widget.speed = "instant"  # so that each seek also builds its frame
    nodes = random.Random(1).choices(range(moves), k=SEEKS)
    seeking = max(timed(partial(game.goto, node)) for node in nodes)
    cells = [f"{moves:,}", f"{record.stat().st_size / 1e6:.2f} MB", f"{loading:.2f} s"]
    cells.append(f"{1000 * seeking:.0f} ms")
    if turns <= LONGEST_EXPORT:
        exporting = timed(partial(game.export_html, page))
        cells += [f"{page.stat().st_size / 1e6:.2f} MB", f"{exporting:.1f} s"]
    print(f"| `{edition}`, {turns:,} turns | {' | '.join(cells)} |", flush=True)


def main() -> None:
    print("| Game | Moves | Record | Load | Slowest seek | Page | Export |")
    with TemporaryDirectory() as folder:
        for edition, lengths in {"junior": (75, 600, 5_000), "classic": (150, 600, 5_000)}.items():
            for turns in lengths:
                report(edition, turns, Path(folder))


if __name__ == "__main__":
    main()
