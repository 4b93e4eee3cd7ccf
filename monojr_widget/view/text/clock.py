"""What simulated games assume about a clock."""

from ...play.timed import Timed


def about_the_clock(timed: Timed | None) -> str:
    """A sentence, with a space before it; or nothing, if the game has no clock."""
    if timed is None:
        return ""
    if timed.last_round is None:
        return " Simulated games go on as if there were no clock."
    if not timed.last_round:
        return " Time is up, so simulated games end before the first round."
    return f" Time is up, so simulated games end with round {timed.last_round:,}."
