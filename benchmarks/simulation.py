"""Player-turns a second in each engine, on one core, and wins by seat."""

from time import perf_counter
from typing import Literal

import monojr_widget as mj


def timed(edition: str, games: int, engine: Literal["python", "compiled"]) -> tuple[float, int]:
    started = perf_counter()
    runs = mj.simulate(edition, 4, games=games, seed=1, engine=engine)
    return perf_counter() - started, int(runs.turns.sum())


def speed(edition: str, interpreted_games: int, compiled_games: int) -> None:
    seconds, turns = timed(edition, interpreted_games, "python")
    print(f"{edition}, python: {turns / seconds:,.0f} turns/s")
    print(f"{edition}, first compile: {timed(edition, 1, 'compiled')[0]:.1f} s")
    seconds, turns = timed(edition, compiled_games, "compiled")
    print(f"{edition}, compiled: {turns / seconds:,.0f} turns/s")


def main() -> None:
    speed("junior", 2_000, 500_000)
    speed("classic", 100, 20_000)
    print(mj.simulate("classic", 4, games=20_000, seed=1))
    print(mj.simulate("classic", [mj.Bot(), mj.Bot("Random", "random")], games=5_000, seed=1))
    for players in (2, 3, 4):
        print(mj.simulate("junior", players, games=100_000, seed=1, first=0))


if __name__ == "__main__":
    main()
