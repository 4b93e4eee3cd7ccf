"""The conformance suite at length, with checks: `python -m tests.conformance`."""

import argparse
import time
from collections import Counter
from itertools import count, islice

from tests.conformance.cases import EDITIONS
from tests.conformance.suite import check_case

GAMES_IN_A_CASE = 250
TURNS = 200


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=400, help=f"of {GAMES_IN_A_CASE} games each")
    cases = parser.parse_args().cases

    began, tally = time.perf_counter(), Counter()
    for name, number in islice(((name, n) for n in count() for name in EDITIONS), cases):
        tally.update(check_case(name, number, GAMES_IN_A_CASE, TURNS))
    for what, times in tally.items():
        print(f"{times:>12,}  {what}")
    print(
        f"No fault in {tally['games']:,} compiled games, with checks on. {cases:,} of them "
        f"were also interpreted, replayed and saved. {time.perf_counter() - began:.0f} s."
    )


if __name__ == "__main__":
    main()
