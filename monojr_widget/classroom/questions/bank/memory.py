"""Is a six due? Dice forget, and decks remember."""

from fractions import Fraction
from functools import cache

from ...events import chance
from ..exercise import Exercise, ask
from ..variants import Pick
from .engine import dice, edition, next_card

WANTED, OTHER = 0, 1


def die_after_misses(pick: Pick) -> Exercise:
    misses, face = pick([4, 2, 3]), pick([6, 1, 2, 3, 4, 5])
    next_roll, whole_run = _die_after(misses, face)
    return ask(
        f"A fair die has not shown a {face} for {misses} rolls. "
        f"What is the chance of a {face} on the next roll?",
        next_roll,
        slips=[
            (_after(1, 5, misses), "That would be right for cards. Has the die lost any faces?"),
            (whole_run, "That is the chance of the whole run. The misses have already happened."),
        ],
        hint="Pick up the die and look at it. What has changed?",
    )


def cards_after_misses(pick: Pick) -> Exercise:
    size, misses = pick([6, 8, 10, 12]), pick([4, 2, 3])
    return ask(
        f"Cards numbered 1 to {size} are shuffled. You turn over {misses}, and none is the 6. "
        "What is the chance that the next card is the 6?",
        _after(1, size - 1, misses),
        slips=[(_after(1, size - 1, 0), "That was true at the start. How many are left now?")],
        hint="How many cards are still face down, and how many of those are the 6?",
    )


def chance_deck(pick: Pick) -> Exercise:
    deck = edition().cards
    size = sum(card.copies for card in deck)
    booths = sum(card.copies for card in deck if card.effect == "free-booth")
    hits, misses = pick([2, 1, 3, 4]), pick([7, 5, 6, 8, 9])
    return ask(
        f"Junior's Chance deck has {size} cards, and {booths} give a free booth. "
        f"So far {hits + misses} have been drawn and put at the bottom, and {hits} of those "
        "gave a booth. What is the chance that the next card gives one?",
        next_card([booths, size - booths], [WANTED] * hits + [OTHER] * misses)[WANTED],
        slips=[
            (Fraction(booths, size), "That was true at the start. This deck remembers."),
            (Fraction(booths - hits, size), "The top is right. How many cards could be next?"),
            (Fraction(booths, size - hits - misses), "Some of the booth cards have gone, too."),
        ],
        hint="Think only about the cards that nobody has seen yet.",
    )


@cache  # it tries every throw
def _die_after(misses: int, face: int) -> tuple[Fraction, Fraction]:
    """The chance of the face given the misses, and that of both."""
    rolls = dice(misses + 1)

    def missed(*faces: int) -> bool:
        return face not in faces[:-1]

    return (
        chance(rolls, lambda *faces: faces[-1] == face, given=missed),
        chance(rolls, lambda *faces: missed(*faces) and faces[-1] == face),
    )


def _after(wanted: int, others: int, misses: int) -> Fraction:
    return next_card([wanted, others], [OTHER] * misses)[WANTED]


QUESTIONS = (die_after_misses, cards_after_misses, chance_deck)
