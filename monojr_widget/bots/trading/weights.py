"""What each thing adds to a player's worth. `python -m scripts.fit_bots` finds the numbers."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Cash counts in full, and so does what mortgaging spare deeds would raise."""

    # Percentages:
    salary: int  # of one salary, for all that is still to come
    buildings: int  # of what those standing cost
    # Rounds of rent from each rival:
    affordable: int  # once the player has built what they can afford
    fully_built: int  # from whole groups, with all that they can hold
    open_group: int  # from a share of a group, well built, if the bank has the rest
    split_group: int  # and if a rival has some
    railroads: int  # and utilities: their rent, and as much again for each that the bank still has


class Fitted(NamedTuple):
    usual: Weights  # for any number of players
    duel: Weights  # those with which the hard bot wins most against one rival


FITTED = Fitted(
    usual=Weights(207, 108, 26, 5, 9, 9, 16),
    duel=Weights(207, 108, 26, 3, 7, 8, 30),
)
