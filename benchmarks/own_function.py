"""Times a `classic` game in which one seat is a learner's function.

python benchmarks/own_function.py [PYTHON]   another release's interpreter, to take turns with
"""

import statistics
import subprocess
import sys
from time import process_time

import monojr_widget as mj

ROUNDS, GAMES = 7, 40


def builder(position: object, moves: list[str]) -> str:
    """It makes every decision itself, as any release allows."""
    wanted = (
        move
        for verb in ("build", "buy", "pass", "reject")
        for move in moves
        if move.startswith(verb)
    )
    return next(wanted, moves[0])


def seconds_for_a_game(rivals: int) -> float:
    players = [mj.Bot("Mine", builder), *[mj.Bot()] * rivals]
    mj.simulate("classic", players, games=1, seed=0)
    started = process_time()
    mj.simulate("classic", players, games=GAMES, seed=1)
    return (process_time() - started) / GAMES


def timed_by(python: str, rivals: int) -> float:
    return float(
        subprocess.check_output([python, __file__, str(rivals)], stderr=subprocess.DEVNULL)
    )


def main(pythons: list[str]) -> None:
    for rivals in (1, 3):
        rounds = [[timed_by(python, rivals) for python in pythons] for _ in range(ROUNDS)]
        times = (f"{1_000 * statistics.median(each):.1f} ms" for each in zip(*rounds, strict=True))
        ratio = statistics.median(each[-1] / each[0] for each in rounds)
        change = f", {ratio:.1f} times" if len(pythons) > 1 else ""
        print(f"{rivals + 1} players: {' against '.join(times)}{change}")


if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1].isdigit():
        print(seconds_for_a_game(int(sys.argv[1])))
    else:
        main([sys.executable, *sys.argv[1:]])
