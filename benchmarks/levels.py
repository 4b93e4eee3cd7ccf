"""How often each level of bot wins, with 95% intervals.

    python benchmarks/levels.py [EDITION ...] [--deals N]

A deal is one game's dice and cards. The bot plays each deal from every seat, while the first seat
always starts, so neither its seat nor the first move can favour it. It is the deals that are
independent, so the intervals count those. A shared win is split, and an unfinished game is no win.
"""

import argparse

import numpy as np

from monojr_widget import Bot
from monojr_widget.bots.strategies import STRATEGIES
from monojr_widget.editions.edition import Edition
from monojr_widget.editions.loader import BUILT_IN, load_edition
from monojr_widget.play.bot import as_level
from monojr_widget.play.seats import read_seats
from monojr_widget.play.setup import read_setup
from monojr_widget.simulation.engines import play
from monojr_widget.simulation.estimates import Sums, mean
from monojr_widget.simulation.outcomes import WIN, parts_won
from monojr_widget.simulation.series import from_the_start

LEVELS = ("easy", "normal", "hard")
DEALS = {"junior": 50_000, "trading": 2_000}
SEED = 1


def share_of_wins(edition: Edition, level: str, rivals: list[str], deals: int) -> str:
    players, won = len(rivals) + 1, np.zeros(deals, np.int64)
    for seat in range(players):
        bots = [Bot(kind, kind) for kind in (*rivals[:seat], level, *rivals[seat:])]
        series = from_the_start(read_setup(edition, read_seats(edition, bots), seed=SEED, first=0))
        won += parts_won(play(series, 0, deals, "compiled").winners, players)[seat]
    share, _, high = mean(Sums(deals, int(won.sum()), int((won * won).sum())), WIN * players)
    return f"{share:.1%} ± {100 * (high - share):.1f}"


def line_ups(game: str) -> list[list[str]]:
    """Junior's levels meet the default and `random`. The trading game's meet every bot."""
    if game == "junior":
        return [[kind] * count for count in (1, 3) for kind in ("normal", "random")]
    return [*([as_level(kind)] for kind in STRATEGIES[game].kinds), ["normal"] * 3]


def main() -> None:
    junior = [name for name in BUILT_IN if load_edition(name).game == "junior"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("editions", nargs="*", default=[*junior, "classic"])
    parser.add_argument("--deals", type=int)
    asked = parser.parse_args()
    print(f"| Edition | Against | {' | '.join(LEVELS)} |\n|---|---|---|---|---|")
    for name in asked.editions:
        edition = load_edition(name)
        deals = asked.deals or DEALS[edition.game]
        for rivals in line_ups(edition.game):
            cells = " | ".join(share_of_wins(edition, level, rivals, deals) for level in LEVELS)
            print(f"| `{name}` | {len(rivals)} {rivals[0]} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
