"""How far the default trading bot can be believed, with two players in `classic`.

`sweep` gives a player more cash, or a deed, in random positions, and sees whether their chance of
winning falls. `loss` has the bot review its own games. Both use only the public API, so they can be
run on any release.
"""

import argparse
from random import Random
from statistics import mean, stdev

import monojr_widget as mj

GIFT = 250
TOO_FAR = 0.04  # for a chance to fall


def sweep(positions: int, games: int) -> None:
    deeds = [n for n, square in enumerate(mj.Game("classic").position.board) if square.rents]
    changes: dict[str, list[float]] = {"More cash": [], "A bank's deed": [], "A rival's deed": []}

    def chance(owners: dict[int, int], cash: list[int]) -> float:
        game = mj.Game("classic", 2, first=0, seed=1, start={"owners": owners, "cash": cash})
        return float(game.win_chances(games=games).wins[0])

    for seed in range(positions):
        random = Random(seed)
        sold = random.choice([0.3, 0.5, 0.7, 0.9, 1, 1])
        owners = {deed: random.randrange(2) for deed in deeds if random.random() < sold}
        mine, theirs = (random.randrange(100, 1_500, 50) for _ in range(2))
        before = chance(owners, [mine, theirs])
        changes["More cash"].append(chance(owners, [mine + GIFT, theirs]) - before)
        unsold = [deed for deed in deeds if deed not in owners]
        deed = random.choice(unsold or [deed for deed in deeds if owners[deed] == 1])
        gift = "A bank's deed" if unsold else "A rival's deed"
        changes[gift].append(chance(owners | {deed: 0}, [mine, theirs]) - before)
    for gift, each in changes.items():
        falls = sum(change < -TOO_FAR for change in each)
        print(f"{gift}: {falls} of {len(each)} fell over 4 points; worst {100 * min(each):+.1f}")


def loss(reviews: int, games: int | None) -> None:
    lost = []
    for seed in range(reviews):
        game = mj.Game("classic", [mj.Bot("Ana"), mj.Bot("Ben")], seed=seed)
        game.advance(turns=300)
        lost.append(-100 * mean(each.choices.value for each in game.review(games=games).players))
    error = stdev(lost) / len(lost) ** 0.5
    print(f"Points lost by a player in a game: {mean(lost):.1f}, standard error {error:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["sweep", "loss"])
    parser.add_argument("--cases", type=int, help="480 positions, or 40 reviews, unless given")
    parser.add_argument("--games", type=int, help="from each position")
    given = parser.parse_args()
    if given.what == "sweep":
        sweep(given.cases or 480, given.games or 2_000)
    else:
        loss(given.cases or 40, given.games)


if __name__ == "__main__":
    main()
